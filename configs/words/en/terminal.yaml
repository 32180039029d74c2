terminal:
  health: health
  breath: breath
  versus: against
  opponent: "The opponent plays as: {agent}. Seed {seed}."
  order: "Turn order: {names}."
  heading: "Round {round} · {name}"
  keys: "Type a number or a move’s name. h hint · u undo · w why not · ? help · q quit"
  help: |-
    2, strike   make a move; in a group, add the target’s name
    h           a hint, with the reasons
    u           undo your last decision
    y           accept the opponent’s offer to give up, or of a draw
    w           why the other moves are unavailable
    s           the fighters’ sheets
    p           this position as text, for `randori advise --position`
    q           quit; the fight is saved after every step
    A score is your chance to win plus half your chance to draw, from 0 to 100 points.
  command:
    hint: h hint
    undo: u undo
    why: w why
    sheets: s sheets
    position: p position
    help: "? help"
    accept: y yes
    quit: q quit exit
  offer: "The opponent offers: {text} Type y to accept, or play on."
  choose: "Your move"
  choose_only: "Your move (Enter: {move})"
  rethink: "Think again, or press Enter for {move} anyway"
  unknown: "{text} is not a move here. Type a number from 1 to {count}, or ? for help."
  unknown_answer: "{text} is not a move here. Type a number from 1 to {count}, or q to quit."
  ambiguous: "Which one: {moves}?"
  successes: "{name} rolls {dice:die}. Successes (Enter: roll for me)"
  bad_successes: "Type a number from 0 to {dice}, u to undo or q to quit."
  all_open: "Every move is available."
  undone: "Taken back."
  nothing_to_undo: "There is nothing of yours to undo."
  saved: "The fight is saved. To go on:"
  saved_as: "Saved as {path}"
  review: "Review: {names}"
  graph: "The score through the fight (^ marks a costly move)"
  costliest: "Costliest moves"
  retry: "Try again from here:"
  practise: "Practise these positions:"
  move: move
  pool: pool
  chance: chance
  score: score
  loss: loss
  drill: "Drill {number} of {count}"
  answer: "Your answer"
  tally: "{right} of {tried} right."
  no_mistakes: "No mistakes are waiting. Play a fight, or pick a theme."
  set_aside: "Your old progress is now in {path}."
  fights: "Latest fights"
  date: date
  fight: fight
  result: result
  per_decision: lost per decision
  retried: second try
  weak: "Where you lose most"
  theme: theme
  lost: points lost
  decisions: decisions
  drill_it: "Drill it:"
  add_rules: "To drill under this fight’s rules, add --rules and their file to:"
  both_given: "Give two fighters or --scene, not both."
  none_given: "Name two fighters, such as 'guard thug', or give --scene."
  step_alone: "--step needs a saved fight: add --resume RECORD."
  own_fighters: "A saved fight brings its own fighters, rules and position."
  own_seed: "A saved fight keeps its seed. For new dice add --step N."
  exists: "{path}: there is already such a file. Choose another name, or go on with that fight: {command}"
  unwritable: "{path}: cannot be written. {reason} Keep the fight elsewhere with --save FILE, or name another data folder in RANDORI_DATA."
  no_fights: "{path} holds no saved fight yet. Start one: randori play guard thug"

help:
  shared:
    position: "A moment such as 'r3 A12 B9t1 A:body:B'."
    side: "Yours: 1 for A or a scene's first side, or 2."
  play:
    about: Practise against a bot, with a coach. You play A.
    bot: "The opponent: a level (novice, trained, veteran, master, perfect), LEVEL:STYLE or any agent.  [default: trained]"
    coach: Grade each move before the dice fall.
    real_dice: Type in each roll's successes.
    auto_defence: Let obvious defences play themselves.
    save: Keep the record here, in a new file.
    resume: Go on with a saved fight, or with 'last'.
    step: "With --resume: try again from here, as a new fight."
  review:
    about: "Review a saved fight: the costliest moves, skill against luck, a check of the dice, and a rule of thumb."
    record: "A saved fight: a file, its name, or 'last'."
    log: List every step and roll first.
  drill:
    about: Find the best move in positions from your own mistakes and from themes.
    theme: "mistakes (your own), closing, keeping_distance, escaping_choke, breaking_free, using_grip, on_the_ground, pressing, defending, goal, spending or techniques, as far as the rules have them. Without it, a mix that leans to where you lose most."
    count: How many positions.
    roster: Your own fighters, to deal under a blank book.
    today: "Today’s practice, of about ten minutes: the drills that are due, then a duel."
    progress: Show your progress over time instead.
    reset: Set the progress file aside and start afresh.
  tactics:
    about: Distil an agent's play in one pairing into a few if-then lines, with their exact gap.
    fighter: "Whom the sheet is for: a built-in name, a file, or FILE:NAME."
    agent: Whose play to describe. By default learned.
    lines: The most lines to use.
    save: Save it as a bot, in YAML or JSON.
