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
