solve:
  heading: '{first} v {second}, {first} moving first'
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
  demo: Training a new agent by MaskablePPO, on the shipped fighters, in {folder}
  checkpoint: '{steps} steps, {seconds} s: {score:score} ± {margin:points} against the bots'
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
    minutes: minutes of training on one core
    points: points
forecast:
  sampled:
    one: Sampled from {n:number} fight, with 95% intervals.
    other: Sampled from {n:number} fights, with 95% intervals.
  draw: 'nobody: a draw'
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
    scene: scene
    size: size
    notes: what happens
    copies: copies
    win: win, %
    loss: lose, %
    rounds: rounds
  notes:
    ambush: Bandits spring on three travellers, and all move before them.
    arrest: Two of the watch come for a deserter who still has his knife.
    assassins: Two knives come at night for an old teacher, who has only his hands.
    bathhouse: Two thugs corner an oiled wrestler in the baths.
    bouncer: A doorman throws out three drunks.
    caravan: Four armed robbers fall on a caravan's escort.
    city-gate: Two heroes force a gate held by two guards and their hired help.
    dark-alley: Two unarmed friends meet two knives.
    jailbreak: A master and his cellmate walk out past four warders.
    last-stand: The end of a long fight, with everyone hurt. Small enough to solve exactly.
    night-watch: The watch surprises a gang at a warehouse.
    prize-ring: Two pairs fight bare-handed for a purse.
    smugglers: A patrol catches two armed smugglers at the landing.
    tavern-brawl: Four against four with fists, and no steel drawn.
    uprising: Four unarmed prisoners rush their guards.
