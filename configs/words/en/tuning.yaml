sweep:
  title: A sweep of {settings:and}
  lede: '{who}, under {rules}.'
  all_duels: All the duels of {roster}
  one_or_two: A sweep varies one or two things. To search more, use `randori tune`.
  too_many: 'That is {points} combinations, and a sweep takes at most {most}. Narrow a range,
    or take longer steps: 4..40:4.'
  score_of: Score of {name}
  scores: Scores
  plan_costs: What keeping to a plan costs {name}
  plan_shares: Where a plan is enough
  contested: '% of contested pairings'
  draws: Draws
  column.score: '{name} score'
  everywhere: at every value
  at: ({place})
  at_and_others:
    one: ({place}; and {n} other combination)
    other: ({place}; and {n} other combinations)
  flat: No score changes over this range.
  range: The score of {name} goes from {low} to {high}.
  widest_range: 'The score of {name} moves most: it goes from {low} to {high}.'
  even: The fight is closest to even with {score}.
  dominant: The {plan} plan is dominant {where}.
  no_dominant: No plan is dominant at any value.
  standoff: There is a standoff {where}.
  now: '{name} is now {value}.'
  default: Its default is {value}.
  band: A grey band marks the present value.
  score_means: A score is the chance to win plus half the chance to draw, over both orders of
    turns.
  axes: 'Rows: {rows}. Columns: {columns}.'
  figures: The figures
tune:
  goal.even: '{one} against {other} within {within} points of 50'
  goal.length: fights of {low} to {high} rounds on average
  goal.no_standoff: no standoff
  goal.no_dominant: no dominant plan
  goal.viable: '{plan} is not a weak plan'
  goal.useful: “{action}” is not dead
  goal.no_build: no single build dominates on a budget of {points}
  is.even: '{one} scores {score} against {other}'
  is.length: a fight lasts {rounds} rounds on average
  is.standoffs: 'standoffs: {n}'
  is.plan: '{plan} is enough in {share}% of the contested pairings (average cost {cost:points})'
  is.dead: “{action}” is worth at most {worth} points
  is.used: “{action}” is in use
  is.build: '{build} is {share}% of the equilibrium mix'
  no_contest: no pairing is contested
  already: The rules already meet every goal, so nothing needs to change.
  found: The smallest change that meets every goal is {changes}.
  none: 'No change was found: none of the {n:number} combinations meets every goal. Widen the
    ranges, name more settings or ease a goal.'
  none_yet: No change was found among the smallest {tried} of the {n:number} combinations. Raise
    --tries to go on; what was tried is cached.
  tried: tried
  result: result
  closest: The closest was {changes}.
  goal_line: 'Goal: {goal}'
  written: 'The rules are in {file}. To see what else they change:'
  impossible: not allowed, or too large to solve
  meets_all: meets every goal
  met: 'met: {how}'
  missed: 'missed: {how}'
  whose.book: its default is the rulebook's
  whose.reading: a matter of how the rulebook is read
  whose.house: a house rule
  whose.yours: a rule of your own
  on_a_sheet: '{name} is on a sheet, and tune writes a rules file. Use `randori sweep`.'
  no_plan: There is no plan {name}. {hint}
  no_action: There is no action {name}. {hint}
  no_goal: 'Name a goal: --no-dominant, --no-dominant-build POINTS, --even A B, --rounds 5..8,
    --no-standoff, --viable PLAN or --useful ACTION.'
  bad_within: --within must be from 0 to 50 points, but is {given}.
  bad_rounds: --rounds takes a rising range such as 5..8, not {text}.
  same_file: '{file} holds the rules being tuned. Give --out another name.'
