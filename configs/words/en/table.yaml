table:
  nothing_to_decide: "The autopilot has nothing to decide now."
  no_own_roll: "This move rolls no dice, so it takes no successes. The soak roll is asked for next."
  over: "The fight is over."
  called_off: "the fight ends as a draw"
  not_one_of: "cannot be {name}. {hint}"

offer:
  lost:
    foe: "The foe has all but lost."
    foes: "The foes have all but lost."
    party: "The party has all but lost."
  flee: {sole: "{names:and} flees.", some: "{names:and} flee."}
  yield: {sole: "{names:and} yields.", some: "{names:and} yield."}
  nowhere: "This fight is going nowhere: nobody has been badly hurt in the last {rounds:round}."
  end: "It ends here, as a draw."

refusal:
  no_offer: "The autopilot offers nothing now, so there is nothing to answer."
  not_leaving: "Only those whom the offer names can leave by it. Give one or more of their rows."
  fight_busy: "Another Randori is busy with this fight, so nothing was changed. Try again."
  not_broken: "“{name}” has not fled or yielded, so there is nothing to overrule."
  empty_ruling: "A ruling needs a change or a note."
  hidden_player: "“{name}” is a player's own fighter, and cannot be hidden from the players."
  entered: "“{name}” has entered the fight, so the players have seen it. It can go by another name."
  all_hidden: "The players must be shown at least one fighter."
