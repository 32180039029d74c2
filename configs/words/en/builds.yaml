builds:
  title.all:
    one: Builds for {n} point
    other: Builds for {n} points
  title.next:
    one: The best use of {n} more point
    other: The best use of {n} more points
  title.mix: What to build, and how it plays
  title.table: Who beats whom
  title.others: The next best
  lede: 'Exact, for perfect play. Builds: {builds:number}. Duels solved: {duels:number}.'
  notation: A build is written {skills}.
  common: 'Each has: {traits}.'
  verdict.best: 'One build beats all the others: {build}. The closest, {rival}, scores {score}
    against it.'
  verdict.tied: No build beats {build}.
  verdict.alone: 'There is only one build: {build}.'
  verdict.mix: 'No single build is best: {n} builds counter each other. The most chosen is {build},
    at {share:%}.'
  verdict.against: The best build against {foes} is {build}, which scores {score:score}.
  verdict.next: Buy {bought:and}, for {build}. Against {foes} the score goes from {before:score}
    to {score:score}.
  nothing: nothing, since the points are too few
  enemies:
    one: '{n} fighter'
    other: '{n} fighters'
  proof: 'Proved against every build: none scores more than {score:score} against this mix.'
  ignored: Next to nothing is spent on {skills:or}.
  all_used: No skill is ignored.
  table: The score of the column's build against the row, over both orders of turns.
  others.mix: What they score against the mix.
  others.enemies: What they score against the same enemies.
  stage.replies: 'Looking for a reply (builds so far: {n})'
  stage.climb: Looking for a good build
  stage.proof: Checking every build ({n:number})
  stage.manners: Watching the best builds fight
  takes: A search of {n:number} builds will take roughly {time}, less if cached.
  no_points: Give the budget, as in --points 24, or a sheet to improve, as in --next abel.
  bad_cost: The cost {text} needs a name and a number of points, as in melee=2 or health=0.5.
  not_for_sale: '{name} is not a skill, health, a weapon, a clothing or a trained technique. {hint}'
  ambiguous: '{name} names several things. Write {spellings:or}.'
  no_skill: These rules have no skill {name}. {hint}
  nothing_for_sale: These rules have no skills to buy. Put something up for sale, as with --cost health=1.
  cost_twice: The cost of {name} is given twice.
  free: '{name} must cost more than 0, or everyone would take all there is.'
  bad_range: Skills cannot run from {low} to {high} dice. Give a rising range within 0 to {most}.
  unspendable: 'A budget of {points} cannot be spent: within these limits a build costs from {least}
    to {most}. Change the budget, or the least and the most dice of a skill.'
  too_many: That makes over {most:number} builds. Narrow the range of the skills or of health,
    or put less up for sale.
  unsold: 'Not for sale until given a cost: {things:and}.'
  earlier: 'Under those rules: {verdict}'
  ties.one:
    one: '{builds:and} ties with it.'
    other: '{builds:and} tie with it.'
  ties.mix:
    one: '{builds:and} does as well against the mix.'
    other: '{builds:and} do as well against the mix.'
  ties.more: '{n} more'
  ties.skills: They differ only in how they share dice among {skills:and}.
  unread: 'Nothing in these rules rolls {skills:or}: a die there changes no fight.'
teams:
  title: 'Team tactics: {scene}'
  verdict: With both sides free, the first side scores {score}.
  method.exact: 'Exact: the scene is solved, and the other side plays its best against each tactic.'
  method.mixed: The scene is solved, so the bans are exact. Figures with a 95% interval in brackets
    are sampled, from {fights:fight} each with the solver's moves.
  method.learned: 'Sampled: a judgement of the learned agent''s play, not of perfect play. Each
    figure is from {fights:fight}, with its 95% interval in brackets. The other side does not
    adapt to the tactic.'
  side.0: 'The first side: {names:and}'
  side.1: 'The second side: {names:and}'
  tactic.hold: '{what} holds, the others strike'
  tactic.focus: everyone on one target, {what} first
  tactic.ban: without “{what}”
  best: 'The best of the set tactics is this: {tactic}. It costs {cost} points against free play.'
  needs: This side needs {actions:and}.
  no_needs: No single ban was seen to hurt this side.
  terms: >-
    A score is the side's chance to win plus half its chance to draw. A cost is what the side
    loses by keeping to the tactic; near zero, the tactic is as good as free play. Under a tactic
    each fighter makes the allowed move that would be best in free play, and breaks the tactic
    only when no move is allowed.
  terms.hold: >-
    The holder only grabs and chokes, and the others strike whom it holds.
  stage.solving: Trying to solve the scene
  stage.tactics: Weighing the tactics
  few_fights: A sample needs at least 2 fights.
  tactic.seize: 'everyone grabs and chokes, nobody strikes'
