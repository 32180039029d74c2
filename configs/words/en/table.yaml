table:
  nothing_to_decide: "The autopilot has nothing to decide now."
  no_own_roll: "This move rolls no dice, so it takes no successes. The soak roll is asked for next."
  guessing: "The network has not learned rules like these. Its moves are legal, but they and any estimates are guesses."
  over: "The fight is over."
  called_off: "the fight ends as a draw"
  not_one_of: "cannot be {name}. {hint}"

refusal:
  fight_busy: "Another Randori is busy with this fight, so nothing was changed. Try again."
  not_broken: "“{name}” has not fled or yielded, so there is nothing to overrule."
  empty_ruling: "A ruling needs a change or a note."
  hidden_player: "“{name}” is a player's own fighter, and cannot be hidden from the players."
  entered: "“{name}” has entered the fight, so the players have seen it. It can go by another name."
  all_hidden: "The players must be shown at least one fighter."
