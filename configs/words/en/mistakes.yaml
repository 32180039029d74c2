mistake:
  habit: keeps {doing} {situation}, where {instead} is better
  another_target: another target
  using: using “{action}”
  when:
    approached: when approached
    throat_held: while held by the throat
    holding_throat: while holding a throat
    both_hold: while both hold each other
    held: while held
    holding: while holding a foe
    prone: while prone
    over_prone: over a prone foe
    closed_in: after closing in
    contact: in contact
    apart: from a distance
    defending: in defence
  doing:
    approach: approaching
    strike: striking
    grab: grabbing the body
    grab_throat: going for the throat
    throw: throwing
    choke: choking
    overpower: overpowering the grip
    wriggle: wriggling free
    break_grip: breaking the grip
    retreat: retreating
    stand: standing up
    wait: waiting
    endure: enduring the blow
    intercept: intercepting
    let_in: letting the foe in
    dodge: dodging
    block: blocking
    resist_athletics: resisting with athletics
    resist_acrobatics: resisting with acrobatics
    run: running
crib_error:
  group: A crib sheet covers a duel, not a group fight.
  lines: A crib sheet needs at least one line, not {lines}.
