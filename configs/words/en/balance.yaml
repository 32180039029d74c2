balance:
  decimal: '{whole}.{part}'
  interval: '{figure} ({low} to {high})'
  percent: '{share}%'
  percent_within: '{share}, 95% interval {low:number} to {high:number}'
  list: '{items}'
  set: '{name}: {to}'
  part_of: '{owner} ({part})'
  together: '{parts:and}'
  versus: '{one} against {other}'
  and_more: And {n} more.
  no_change: no change
  double: a double
  draw: draw
  nobody_at_all: nobody
  one_more: +1 {trait}
  corner.0: '{fighter}, moving first, against {opponent}'
  corner.1: '{fighter}, moving second, against {opponent}'
  moving.first: first
  moving.second: second
  of.pairings:
    one: the {n:number} pairing
    other: the {n:number} pairings
  of.contested:
    one: the {n:number} contested pairing
    other: the {n:number} contested pairings
  of.sampled_pairings:
    one: the {n:number} sampled pairing
    other: the {n:number} sampled pairings
  of.sampled_contested:
    one: the {n:number} sampled contested pairing
    other: the {n:number} sampled contested pairings
  value.true: 'on'
  value.false: 'off'
  value.none: none
  plan.striking: striking
  plan.choking: choking
  plan.throwing: throwing
  reading.reaction: tokens for defences
  reading.not_reaction: tokens for actions
  reading.last_die: a defence keeps its last die
  reading.not_last_die: a defence can lose every die
  reading.no_melee_escape: no escape by melee
  reading.not_no_melee_escape: escape by melee
  setting.sides: sides of a die
  setting.success_on: lowest success
  setting.explode_on: a die explodes from
  setting.double_on: double success from
  setting.cancel_on: a success is cancelled up to
  setting.contest: kind of contest
  setting.min_defence_dice: fewest dice of a defence
  setting.token_penalty: token penalty
  setting.action_gives_token: token for an action
  setting.defence_gives_token: token for a defence
  setting.round_limit: round limit
  setting.control_zone: control zone
  setting.throat_penalty: throat penalty
  setting.shift_bonus: bonus to shift a grip
  setting.throw_damage: throw damage
  setting.melee_escape: escape by melee
  setting.allow_wait: waiting at will
  setting.held_penalty: penalty while held
  setting.prone_penalty: penalty while prone
  setting.bare_block_penalty: bare-handed block penalty
  setting.breath: breath
  setting.damage: damage
  setting.close_penalty: close penalty
  setting.body: penalty to grab the body
  setting.throat: penalty to grab the throat
  setting.soak: damage soaked
  setting.dice: dice
  setting.block: bonus to block
  setting.reach: reach
  severity.serious: serious
  severity.notable: notable
  severity.minor: minor
  state.forced: only when forced
  state.never_legal: 'dead: never legal'
  state.worthless: dead
  overall.mean_rounds: rounds
  overall.draws: draws, %
  overall.first_move_edge: first mover's edge
  plan_enough: '{plan} is enough in, %'
  stage.duels: Solving the duels
  stage.other_rules: Solving the other rules
  stage.prices: Pricing skills and equipment
  stage.reading: 'Reading: {reading}'
  stage.level: Playing at the level “{level}”
  stage.traps: Looking for traps
  stage.sweep: Sweeping
  stage.present: Judging the present rules
  stage.trying: Trying {changes}
  title.report: 'Balance: {roster}'
  title.change: Changing to {rules}
  title.every_figure: Every number, before and after
  title.plans: Plans
  title.actions: Actions
  title.matchups: Matchups
  title.lengths: How long fights last
  title.endings: How they end
  title.level: Ordinary players
  title.prices: Prices
  title.terms: How to read this
  title.edits: Where these rules differ from the defaults
  title.fighters: The fighters ({shown} of {all:number})
  column.action: action
  column.after: after
  column.at_level: score at this level
  column.attacks: attacks in a fight
  column.before: before
  column.build: build
  column.change: change
  column.cost: cost
  column.counter: counter
  column.default: default
  column.enough: enough in, %
  column.fighter: fighter
  column.fights: fights
  column.greatest: greatest
  column.least: least
  column.mean: average
  column.mean_cost: average cost
  column.mean_score: average score
  column.mean_worth: average worth
  column.opponent: opponent
  column.perfect: with perfect play
  column.plan: plan
  column.plan_enough: plan is enough in, %
  column.points: points
  column.purchase: purchase
  column.rounds: rounds
  column.score: score
  column.setting: setting
  column.share: share
  column.source: source of its default
  column.tactic: tactic
  column.these_rules: these rules
  column.uses: uses a fight
  column.wins_by: wins by
  column.plan_attacks: attacks
  axis.added: points added, on average
  axis.endings: '% of fights ended by each'
  axis.enough: '% of contested pairings in which it is enough'
  axis.fights: '% of fights'
  axis.last_round: the round in which a fight ends
  axis.score_change: change in each fighter's score
  axis.worth: points lost without it, on average
  axis.worth_change: change in each action's worth
  shipped: the built-in fighters
  default_rules: the default rules
  under: Under {rules}.
  basis: 'Fighters: {fighters:number}. Pairings: {pairings:number}, {contested:number} of them
    contested.'
  exact: 'Exact: every duel is solved for perfect play, and no dice are rolled.'
  sampled: 'Sampled: {pairs:number} of the {n:number} pairs, drawn at random. Each duel is exact;
    averages have 95% intervals in brackets, and a flaw or a use for an action may hide in a pair
    that was not drawn.'
  left_out: 'Pairs left out as too large to solve: {pairs:number} ({names}).'
  left_out_warning:
    one: '{n} pair is left out. {why}'
    other: '{n} pairs are left out. {why}'
  verdict.sound: 'Nothing is wrong: no plan, fighter, skill or item dominates, no action is dead,
    no pair stalls.'
  verdict.serious: These rules need attention. {headline}
  verdict.notable: Worth a look. {headline}
  verdict.minor: Only minor flaws. {headline}
  verdict.rest:
    one: There is {n} more finding.
    other: There are {n} more findings.
  verdict.sampled: This is from a sample.
  no_counter: Nobody here has an answer to it.
  more_standoffs: 'Other pairs stall too: {pairs}.'
  check.free: With both free
  check.banned: With the ban on {name}
  check.solved: '{lead}, {first} scores {own} and {second} {theirs}:'
  check.varied: 'The score of {first} against {second}, over both orders of turns, by its {trait}:
    {cases}.'
  check.case: '{score:score} with {value}'
  check.habit: 'Among the level''s mistakes this lists the habit, at {points:points} points:'
  plans.none: No pairing is contested, so plans cannot be judged.
  plans.dominant: 'Dominant: {plans:and}.'
  plans.fair: No plan is dominant.
  plans.strongest: The strongest, {plan}, is enough in {share}% of the contested pairings; the
    line is {line}%.
  plans.enough: A plan is enough where keeping to its attacks costs less than {limit} points against
    an opponent who is free to do anything. One that reaches the dashed line is dominant.
  plans.pure: If both players had to commit to one plan before seeing the sheets, the equilibrium
    is to pick {plan} every time.
  plans.mix: If both players had to commit to one plan before seeing the sheets, the equilibrium
    is to pick {shares:and} of the time.
  actions.brief: The points lost when each is banned.
  actions.lead: An action is worth the points that a fighter loses when it is banned and both
    players adapt. One that is often used can still be worth little, if another would do as well.
  actions.whole: The average is over the contested pairings; the greatest and the uses, over all.
  actions.part: 'Sampled: this quick report weighs actions in {weighed} of the {n:number} pairings,
    so averages have 95% intervals and the greatest worth may be greater still. An action is called
    dead only after a trial in all.'
  matchups.fights: A fight lasts {rounds} rounds on average, {draws} in 100 are drawn, and moving
    first is worth {edge} points.
  matchups.ends: Against the others {best} scores most, {most}, and {worst} least, {least}.
  matchups.scores: The row's score against the column, over both orders of turns. Blue wins, red
    loses.
  matchups.ranking: The best and the worst, against the opponents that they met. Every pairing
    is in pairings.csv.
  level.lead: The same duels with both fighters played at the level “{level}”. The figures are
    exact for that way of playing, which is our model of a person and was not measured on people.
  level.fights: 'A fight lasts {rounds:points} rounds, against {perfect:points} with perfect play,
    and {draws:score} in 100 are drawn. Fights are ended by: {endings}.'
  level.traps:
    one: '{n} habit of such players is a trap: see the findings.'
    other: '{n} habits of such players are traps: see the findings.'
  level.no_traps: No habit of such players costs enough to be called a trap.
  level.plans: 'What such players meet when a good opponent keeps to one plan: that opponent''s
    score, and what the plan costs it.'
  prices.ends: A die buys most in {best}, {most} points, and least in {worst}, {least}.
  prices.useless: 'Never worth having: {things:and}.'
  prices.contested: Over the contested pairings.
  prices.all: Over all pairings.
  prices.baseline.weapon: A weapon is set against having none.
  prices.baseline.clothing: Clothing is set against being plainly clothed.
  prices.baseline.counter: A point of a counter raises its full for one fighter alone.
  readings.depends: 'Depends on the reading: it does not hold under {readings:or}.'
  readings.holds: Holds under every reading.
  change.same: The two sets of rules are the same.
  change.go: 'This ends: {findings}'
  change.appear: 'This brings: {findings}'
  change.no_findings: No finding appears or goes.
  change.fighters.rise: 'Who gains: {names}.'
  change.fighters.fall: 'Who loses: {names}.'
  change.fighters.still: No fighter's score moves by half a point.
  change.actions.rise: 'Actions that rise: {names}.'
  change.actions.fall: 'Actions that fall: {names}.'
  change.actions.still: No action's worth moves by half a point.
  change.sampled: The actions' worths are sampled in a quick report. Their intervals are below.
  change.rest: From here on the report describes {rules}, before the change.
  change.more: and {n} more
  term.score: Score, points
  term.score.means: The chance to win plus half the chance to draw, from 0 to 100, when both fighters
    play perfectly. An even fight is 50. People play worse than that, so a flaw found here is
    one that a good player can find, and not one that every table will.
  term.pairing: Pairing
  term.pairing.means: A fighter, an opponent and who moves first, seen from the fighter's side.
    It is contested when the score is from {low} to {high}.
  term.bans: Bans and plans
  term.bans.means: 'A plan limits only attacks: defences, and whatever else is not aimed at an enemy,
    stay open, and so do escapes. A fighter whose every legal action is banned waits, which can be a small
    gain, so a cost can be below zero. A fighter is never left without a defence, unless it
    may endure.'
  term.rules: Whose rules
  term.rules.means: The rulebook's page covers approaches, grabs and escapes. Damage, throws,
    choking, breath and the round limit are house rules of Randori, so findings describe the two
    together.
  again: 'To make this report again:'
  page_at: 'The page to open in a browser: {path}'
  add_out: Add --out FOLDER to save this as a page, and as data.
  estimate: 'Pairs of fighters: {pairs:number}. Workers: {workers}. With nothing cached the report
    will take roughly {time}.'
  takes:
    one: '{n:number} pair of fighters will take roughly {time}, less if cached.'
    other: '{n:number} pairs of fighters will take roughly {time}, less if cached.'
  sample_takes: A random sample of {n} pairs would take {time}.
  add_yes: '{takes} Add --yes to go ahead, or ask for less.'
  add_sample: '{takes} {offer} Add --sample {sample}, or --yes to solve them all.'
  use_sample: Use the sample?
  time.seconds:
    one: '{n:number} second'
    other: '{n:number} seconds'
  time.minutes:
    one: '{n:number} minute'
    other: '{n:number} minutes'
  time.hours:
    one: '{n:number} hour'
    other: '{n:number} hours'
  time.days:
    one: '{n:number} day'
    other: '{n:number} days'
  cache_size: RANDORI_CACHE_MB must be a whole number of megabytes, not '{text}'.
  cache_off: Solved duels are not being saved in {folder} ({reason}). The results are not affected.
    Set RANDORI_CACHE to use another folder.
  bad_plan: 'The plan {text} needs a name and attacks: mixed=strike,grab,throw.'
  not_an_attack: 'The plan {plan}: {word} is not an attack. {hint} Moving, escaping and defending
    are always open.'
  many_plans: A report compares at most {most} plans, the built-in ones included.
  from_zero: --{option} must be at least 0 and at most {most}, but is {given}.
  above_zero: --{option} must be above 0 and at most {most}, but is {given}.
  namesakes: Every fighter of a roster needs a name of its own.
  nobody: 'There is nobody to fight: give at least two fighters.'
  no_level: There is no level {name}. {hint}
  no_effect: '{option} has no effect beside {beside}. Leave out one of the two.'
  only_with: '{option} has an effect only with {needed}.'
  knob.twice: '{name} is named twice. List all its values once: {name}=1,2,3.'
  knob.whose: 'Say whose {name} it is: {fighter}.{name}'
  knob.unknown: There is no setting {name}. {hint}
  knob.switch: '{name} is true or false, not {text}.'
  knob.range: '{name}: {text} is not a whole number or a rising range. Write {name}=2..6, or {name}=2,4,6.'
  rules.table: the table's rules
  rules.default: the default rules
  rules.previous: the rules before the last edit
  chosen: the chosen fighters
  title.since: Compared with {rules}
  title.findings: Findings
  title.lesser: Lesser findings
  title.every_action: Every action's worth and uses
  stage.drawing: Drawing the charts
  crashed: 'The work ended unexpectedly, perhaps for lack of memory. What was solved is kept:
    try again.'
  plan.the_rest: 'all the other techniques'
  plans.no_attacks: 'These rules have no attacks, so there are no plans.'
  training: 'training in “{action}”'
  wounded: 'dice lost at {share}% of health'
  stand_in: '{skill}, for a sheet without it'
  knob.no_figure: >-
    {name} is a list or a text, not a figure to vary. Put the change in a rules file, and compare
    it with `randori balance --against`.
  setting.needs: 'needs'
  setting.skill: 'skill'
  setting.terms: 'terms of the pool'
  setting.defences: 'defences'
  setting.effects: 'effects'
  setting.on_failure: 'on failure'
  setting.pierces: 'pierces armour'
  setting.trained: 'needs training'
  setting.label: 'label'
  setting.actions: 'dice for actions'
  setting.bars: 'bars'
  setting.until: 'lasts'
  setting.wound: 'added damage'
  setting.weapon_wound: 'damage added to the weapon’s'
  setting.hurt: 'fixed damage'
  setting.base: base
  setting.wound_step: health lost for each die of penalty
  setting.soak_roll: soak roll
  setting.soak_dice: dice to soak
  setting.quick: quick
  setting.threshold: threshold
  setting.critical.at: successes for a critical
  setting.full: full
  setting.refill: refills
  setting.knocks_out: knocks out at 0
  setting.to: applies to
  setting.when: applies when
  setting.against: applies against
  part.spend: 'cost in “{counter}”'
  part.drain: '“{counter}” drained'
  part.gain: '“{counter}” gained'
  part.critical: '{part}, on a critical'
  part.on_failure: '{part}, on failure'
  part.plus: '{part}: the number in the sum'
  sum.plus_first: '{part}'
  sum.minus_first: '−{part}'
  sum.plus: '{sum} + {part}'
  sum.minus: '{sum} − {part}'
  sum.of_target: the opponent’s {skill}
  sum.successes: successes
  sum.weapon_damage: weapon damage
  sum.throw_damage: throw damage
  effect.harm: the opponent loses health ({amount})
  effect.drain: the opponent loses “{counter}” ({amount})
  effect.gain: the fighter gains “{counter}” ({amount})
  one_more_point: +1 {counter} (counter)
  stage.counter: Pricing a point of “{counter}”
  stage.remedies: Looking for causes and cures
  prices.counter: One more point of “{counter}” buys {worth}.
  plans.one_way: Every plan here has all the attacks, so there is nothing to choose between.
  plans.only_defending: no attacks
  plans.same: The {plan} plan is no better than the simpler {simpler}, and counts as that.
  paid.pays: '“{action}” pays for what it spends ({cost}): a fighter who may not use it loses {mean}
    points on average, and up to {most}.'
  paid.at_best: '“{action}” pays for what it spends ({cost}): a fighter who may not use it loses
    up to {most} points.'
  paid.idle: '“{action}” does not pay for what it spends ({cost}): enduring, or another defence,
    always does as well.'
  value.base.standard: the standard game
  value.base.blank: a blank book
  value.refill.never: never
  value.refill.turn_start: as a turn begins
  value.refill.round: as a round begins
  value.until.action: until an action is rolled
  value.contest.book: 'as in the book'
  value.contest.opposed: 'opposed'
  value.until.turn_start: 'until the next turn begins'
  value.until.turn_end: 'until a turn ends'
  value.until.defence: 'until a defence'
  value.until.free: 'until free of grips'
  value.until.cleared: 'until cleared'
  term.yours: Your rules add it, or change it.
  scene_file: save {file}, and run this in its folder
