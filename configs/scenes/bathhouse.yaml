format: 1
notes: Two thugs corner an oiled wrestler in the baths.
sides:
  - [wrestler]
  - [thug, thug]
