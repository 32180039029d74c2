finding:
  dominant.count:
    one: '{n} dominant plan'
    other: '{n} dominant plans'
  dominant.headline: 'The {plan} plan is dominant: players need no other.'
  dominant.detail: A fighter who attacks only with {attacks:and} gives up less than {limit} points
    in {enough} of {pairings} ({share}), even when the opponent knows it. For example {example}
    scores {held:score} that way, and {free:score} with every attack. {answer}
  dominant.counter: It fails worst against {opponent}, where it costs up to {cost:points} points.
  weak.count:
    one: '{n} weak plan'
    other: '{n} weak plans'
  weak.headline: 'The {plan} plan is weak: a fighter cannot rely on it alone.'
  weak.detail: 'A fighter who attacks only with {attacks:and} gives up {cost:points} points on
    average, and {limit} or more in {failures} of {pairings}. Its best case is {example}: {held:score}
    that way, and {free:score} with every attack.'
  standoff.count:
    one: '{n} standoff'
    other: '{n} standoffs'
  standoff.waiting: 'Standoff: {one} and {other} both wait rather than start the fight.'
  standoff.drawn: 'Standoff: {one} and {other} mostly fight to a draw.'
  standoff.detail: With {first} moving first, {draws}% of the fights reach the limit of {last:round}
    with no winner.
  standoff.idle:
    one: With {first} moving first, neither perfect player attacks in the first round, and {draws}%
      of the fights reach the limit of {last:round} with no winner.
    other: With {first} moving first, neither perfect player attacks in the first {n} rounds,
      and {draws}% of the fights reach the limit of {last:round} with no winner.
  first_move.count: an unfair order of turns
  first_move.headline: 'The order of turns decides too much: it pays to move {order}.'
  first_move.detail: Moving {order} is worth {edge:points} points, the average of {pairings}.
    Against {opponent}, {fighter} scores {first:score} moving first and {second:score} moving
    second.
  lopsided.count: a roster with no close fight
  lopsided.headline: 'No fight is in doubt: the winner is known before the dice are rolled.'
  lopsided.detail: 'In each of {pairings} one fighter scores under {limit}, so plans cannot be
    judged. The closest is {example}: {score}.'
  dead.count:
    one: '{n} dead action'
    other: '{n} dead actions'
  dead.switched_off: The action “{action}” is switched off.
  dead.never_legal: 'The action “{action}” is dead: nobody can ever take it.'
  dead.worthless: 'The action “{action}” is dead: nobody would miss it.'
  dead.switch: These rules switch off “{setting}”.
  dead.nowhere: It is legal in none of {pairings}. Either its pool never has a die, or these fighters
    never reach a position that calls for it.
  dead.cheap: Banning it costs less than {limit} points in each of {pairings}. {more}
  dead.most: The most is {worth}, for {example}.
  dead.taken: Perfect players do take it, but another move always does as well.
  dead.outdone: Wherever it is legal, something else does as well or better.
  no_choice.count:
    one: '{n} choice that is no choice'
    other: '{n} choices that are no choice'
  no_choice.headline: 'There is no real choice of {options:or}: “{right}” is always right.'
  no_choice.detail: A fighter who always picks “{right}” loses less than {limit} points in each
    of {pairings}. Always picking {others:and}.
  no_choice.other: “{action}” can cost {cost:points}
  best_fighter.count: a fighter who beats all
  best_fighter.headline: '{fighter} beats every other fighter.'
  best_fighter.detail: It scores {average:score} on average against the others, and {least} even
    against the toughest, {rival}. {why}
  best_fighter.peer: 'It has {dice:die} in its skills and {victim} has {theirs}, yet it scores
    {score:score} in that duel: it wins by how it is built.'
  best_fighter.stronger: With {dice:die} in its skills it has more than anyone else, so this may
    be intended. Against {victim}, who has {theirs}, it scores {score:score}.
  best_skill.count: a skill that outweighs the rest
  best_skill.headline: 'One skill outweighs the rest: {skill}.'
  best_skill.detail: One more die of it adds {worth:points} points, the average of {pairings}.
    A die adds {others:and}.
  best_skill.other: '{worth:points} in {skill}'
  dump_skill.count:
    one: '{n} dump skill'
    other: '{n} dump skills'
  dump_skill.headline: 'Dice spent on {skill} are wasted: it is a dump skill.'
  dump_skill.detail: One more die of it adds {worth:points} points, the average of {pairings},
    and {most:points} at most. A die of {best} adds {best_worth:points}.
  best_equipment.count:
    one: '{n} piece of equipment that everyone should take'
    other: '{n} pieces of equipment that everyone should take'
  best_equipment.weapon: 'One weapon is the right one for nearly everyone: {item}.'
  best_equipment.clothing: 'One way to dress is the right one for nearly everyone: {item}.'
  best_equipment.detail: It is worth {worth:points} points on average, and up to {most:points}.
    No alternative is better by {limit} points in {right} of {pairings}, and it leads them all
    by as much as {lead:points}, for {example}. Unless it has a price outside the fight, there
    is nothing to choose.
  trap.count:
    one: '{n} trap'
    other: '{n} traps'
  trap.headline: '“{action}” is a trap {situation}: {better} is better.'
  trap.detail: 'At the level “{level}” the move looks good: such players take “{action}” {uses:points}
    times in a fight, all situations together. This habit alone gives away {cost:points} points
    a fight to an opponent who knows it.'
  trap.other_target: another target
  trap.when_approached: when approached
  trap.while_held_by_the_throat: while held by the throat
  trap.while_holding_a_throat: while holding a throat
  trap.while_both_hold_each_other: while both hold each other
  trap.while_held: while held
  trap.while_holding_a_foe: while holding a foe
  trap.while_prone: while prone
  trap.over_a_prone_foe: over a prone foe
  trap.after_closing_in: after closing in
  trap.in_contact: in contact
  trap.from_a_distance: from a distance
  trap.in_defence: in defence
  dead.unlearnt: 'Nobody here is trained in “{action}”, so it was not tried.'
  dead.untaught: >-
    List {name} under a sheet’s techniques. The prices show what it would add.
