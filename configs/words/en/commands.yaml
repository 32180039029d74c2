solve:
  heading: '{first} v {second}, {opener} moving first'
  heading_rolled: '{first} v {second}, rolling {skill} for initiative'
  whom: Name two fighters, or give a scene with --scene.
  value_only: 'Only the score fits in memory. For the chances, endings and length: {why}'
  draws: 'Draws: {ways}.'
  fates: What becomes of each fighter
  heading_from: '{first} v {second}, from {start}'
  exact: Perfect play, exact over {n:number} positions.
  banned: 'Banned for {name}: {actions}.'
  chances: '{first} wins {win}, {second} wins {loss}, and {draw} are draws.'
  nearly_never: under 0.01%
  nearly_always: over 99.99%
  score: '{name} scores {score}.'
  score_banned: '{name} scores {score}, against {free} with nothing banned ({change}).'
  length: 'The fight ends in round {rounds:points} on average: half are over by round {half}, and
    nine in ten by round {most}.'
  endings:
    title: How it ends
    heading: won by
  uses:
    title: Actions taken in a fight
    heading: action
  defences: A defence counts only where the choice of it changes the odds.
  bad_ban: --ban {text} must name a side and an action, as in first:throw. The side is first, second
    or both.
advise:
  over: That fight is over, so there is no move to advise.
  dice_due: 'Dice are due in that position, not a move. Give the one after the roll: ''strike:B:3''
    is a strike at B that has rolled 3 successes.'
train:
  stage: Training
  demo: Training a new agent by MaskablePPO, on the built-in fighters, in {folder}
  ceiling: "For scale: perfect play scores {score:score} against the tactician over these fighters (exact)."
  ceiling_stage: Scoring perfect play
  checkpoint: '{steps} steps, {seconds} s: {score:score} ± {margin:points} against the bots'
  value_checkpoint: '{steps} steps, {seconds} s: its estimates are {error} points off'
  sharpened: 'Looking one turn ahead changed its estimates by {before} points before, and changes them
    by {after} now. Less is better.'
  with_gap: '{line}, gap {gap}'
  done: Trained for {n:number} steps. It scores {score:score} ± {margin:points} against the scripted
    bots on its training sheets (sampled, 95% interval).
  files: 'Model: {model}

    Learning curve: {curve}'
  next: 'Compare it with: {command}'
  stopped: 'Stopped. To go on: {command}'
  differs: The run in {folder} has another {keys}. Resume it with only --out and --resume, or start
    a new run in another folder.
  curve:
    score: Score against the scripted bots (sampled, 95% interval)
    gap: Mean gap to perfect play (exact)
    error: Error of the estimates, by a look one turn ahead
    minutes: minutes of processor time
    points: points
forecast:
  sampled:
    one: Sampled from {n:number} fight, with 95% intervals.
    other: Sampled from {n:number} fights, with 95% intervals.
  draw: 'nobody: a draw'
  side.0: the first side
  side.1: the second side
  beside: ', with {names:and}'
  length: On average the fight ends in round {rounds}.
  size: '{first} v {second}'
  copies: '{party} against copies of {foe}'
  nearest: 'Nearest to even: {n} × {foe}, for a score of {score}.'
  try_stronger: That is still far from even. Try that many of a stronger foe, or a mixed side.
  try_weaker: That is still far from even. Try that many of a weaker foe, or a mixed side.
  even_with_position: --even starts each fight afresh, so it cannot take --position.
  stage: Trying each number of foes
  heading:
    winner: winner
    agent: played by
    chance: chance, %
    fighter: fighter
    down: goes down, %
    fled: flees, %
    yielded: yields, %
    ending: how it ends
    scene: scene
    size: size
    notes: what happens
    copies: copies
    win: win, %
    loss: lose, %
    rounds: rounds
