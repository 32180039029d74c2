# Short names, for tables.
ending:
  beaten: beaten
  draw: out of rounds
  ruling: GM’s ruling
  nerve_broke: nerve broke
  ward_out: ward lost
  captured: captured
  captive_killed: captive killed
  escaped: escaped
  held_out: held out

# The ways of being out of a fight.
out:
  beaten: beaten
  choked: choked out
  knocked_out: knocked out
  fled: fled
  yielded: yielded

ended:
  nerve_broke: "The losers’ nerve has broken."
  ward_out: "{name}, who had to be protected, is out."
  captured: "{name} is taken alive."
  captive_killed: "{name} was wanted alive, so nobody wins."
  escaped: "{name} gets away."
  called_off: "The two sides break off the fight."
  held_out: "Time is up, and the defence has held."

objective:
  protect: "{name} must be protected."
  capture: "{name} is to be taken alive: held by {done} of 2."
  escape: "{name} must get away: {done} of {needed} runs made."
  hold_out: "{name}’s side must hold out: {done} of {needed} rounds done."
  hold_alone: "{name} must hold out: {done} of {needed} rounds done."

part:
  leader: leader
  morale: "breaks at {n}% of health"
  follower: breaks without a leader
  behind: "behind {names:and}"
