report:
  made_with: Made with Randori {version}.
  styled: '{level}:{style}'
compare:
  versus: '{first} v {second}'
  report: 'Report: {path}'
  'on':
    shipped: the built-in roster
    fighters:
      one: '{n} fighter'
      other: '{n} fighters'
    drawn: '{n} pairs drawn from {title}'
    first: the first {n} of {title}
    mirrors: mirror matches of {title}
    most_even: the most even in {title}
    random:
      one: '{n} contested pair of random sheets'
      other: '{n} contested pairs of random sheets'
    scene: scene {n}
    scenes:
      one: '{n} scene'
      other: '{n} scenes'
    shipped_scenes:
      one: '{n} built-in scene'
      other: '{n} built-in scenes'
  case:
    neither: unarmed v unarmed
    other: unarmed v armed
    own: armed v unarmed
    both: armed v armed
  order:
    first: moving first
    second: moving second
  stage:
    finding: Finding pairings
    fighting: Fighting
    solving: Solving
    matches: Solving matches
  error:
    fights: The number of fights must be 1 or more, not {n}.
    lopsided: Only {found} of {tried} random pairings are contested under these rules. Compare on
      a roster or on two fighters.
    no_agents: A comparison needs at least one agent and one opponent.
    namesakes: Two different agents are named '{name}'. Rename one.
    nothing: 'There is nothing to play: give at least one pairing or scene.'
    two_schedules: '{options:and} each choose the fights. Give only one.'
  sampling: A score is the chance to win plus half the chance to draw. Each agent fought {n:number}
    times against each opponent, {seats}, with seed {seed}. Sampled figures carry their 95% intervals.
  both_sides: from both sides
  both_orders: in both turn orders
  scope:
    solved: 'A gap is the points lost to the best counter-strategy; 0 is perfect. Solved: {scope}.'
    several:
      one: '{n} pairing, from {title}'
      other: '{n} pairings, from {title}'
    lopsided: 'Left out as lopsided, with a perfect score outside {low} to {high}: {n}.'
    too_large: 'Left out as too large to solve: {names}.'
    more: '{names} and {n} more'
  wins_by: wins by {action}
  loses_to: loses to {action}
  draws: draws
  title:
    overall: Overall (sampled)
    overall_with_gap: Overall (sampled, but for the gap)
    opponents: Score against each opponent (sampled)
    cases: Score by who is armed, the agent first (sampled)
    orders: Score by turn order (sampled)
    endings: How fights end, in % (sampled)
    uses: Actions taken in a fight (sampled)
    by_pairing: Score by pairing (sampled)
    by_scene: Score by scene (sampled)
    table: Each row's score against the other agents (sampled)
    exact_table: Each row's score against the other agents (exact)
    gaps: Gap to perfect play, in points (exact)
    gaps_by_pairing: Gap by pairing (exact)
  heading:
    agent: agent
    score: score
    win: win %
    draw: draw %
    rounds: rounds
    exact_gap: exact gap
    gap: gap
    perfect: score of perfect play
    mean: mean
    worst: worst
    worst_in: in
    pairing: pairing
    scene: scene
    action: action
    ending: ending
  mistakes:
    title: The dearest mistakes, in points a fight (exact)
    line: '{habit}: {points:points} points'
    none: none worth 0.05 points
  chart:
    everyone: all opponents
    opponents: Each agent's score against each opponent
    cases: Each agent's score by who is armed
    score: score, with its 95% interval
    below: points below perfect play
    gaps: Each agent's gap to perfect play
    wins_by: Wins by
    losses_by: Loses to
    share: '% of fights'
    endings: The actions that end each agent's fights
    round: the round in which the fight ends
    lengths: How long each agent's fights last
    own_moves: '% of the moves in its own turns'
    uses: Each agent's mix of actions
  page:
    title: Agents compared
    lede: On {title}, against {opponents}.
    opponents: Against each opponent
    cases: Armed and unarmed
    cases_note: The agent's side is named first. The sheets set the level of each case, so compare
      agents within one.
    each_other: Against each other
    gaps: How far from perfect
    gaps_note: A bar is the mean, and each tick is one pairing. Exact.
    mistakes_note: Exact points given away in a fight against the best counter-strategy. They can
      add up to more than the gap, since that opponent gives up points of its own to bring them about.
    endings: How fights end
    endings_note: Sampled. The rest are draws.
    lengths_note: Sampled. A draw counts in the last round.
    uses: What each agent does
    uses_note: Sampled. The table adds intercepts and defences.
    footer: The same figures are in eval.json and figures.csv, beside this page.
  ends.wins_by: 'wins: {action}'
  ends.draws_by: 'draws: {action}'
  ends.losses_by: 'loses: {action}'
  fate: {down: goes down, fled: flees, yielded: yields}
  title.fates: What becomes of the fighters that each agent plays, in % (sampled)
  heading.fighter: fighter
  heading.fate: fate
  scope.initiative: 'Left out as groups that roll initiative: {names}.'
  too_long: '{title}: too long to show here. It is in the report that --out writes.'
