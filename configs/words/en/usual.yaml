usual:
  title: What it has learned (shares of its choices against itself, sampled)
  line: '{when}: {moves}.'
  move: '{order} ({share})'
  when:
    apart: From a distance
    contact: In contact
    closed_in: Having just closed in
    over_prone: Over a prone foe
    prone: Prone
    holding: Holding the foe
    held: Held
    both_hold: Holding and held
    holding_throat: Holding the throat
    throat_held: Held by the throat
    approached: When the foe comes in
