terminal:
  health: health
  breath: breath
  versus: against
  opponent: "The opponent plays as: {agent}. Seed {seed}."
  heading: "Round {round} · {name}"
  keys: "Type a number or a move’s name. h hint · u undo · w why not · ? help · q quit"
  help: |-
    2, strike   make a move; in a group, add the target’s name
    h           a hint, with the reasons
    u           undo your last decision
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
    quit: q quit exit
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
  graph: "Your score through the fight (^ marks a costly move)"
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
