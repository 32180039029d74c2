finding:
  dominant.headline: 'The {plan} plan is dominant: players need no other.'
  dominant.detail: A fighter who attacks only with {attacks:and} gives up less than {limit} points
    in {enough} of {pairings} ({share}), even when the opponent knows it. {answer}
  dominant.counter: It fails worst against {opponent}, where it costs up to {cost:points} points.
  weak.headline: 'The {plan} plan is weak: a fighter cannot rely on it alone.'
  weak.detail: A fighter who attacks only with {attacks:and} gives up {cost:points} points on average,
    and {least:points} at best.
  standoff.waiting: 'Standoff: {one} and {other} both wait rather than start the fight.'
  standoff.drawn: 'Standoff: {one} and {other} mostly fight to a draw.'
  standoff.detail: With {first} moving first, {draws}% of the fights reach the limit of {last:round}
    with no winner.
  standoff.idle:
    one: With {first} moving first, neither perfect player attacks in the first round, and {draws}%
      of the fights reach the limit of {last:round} with no winner.
    other: With {first} moving first, neither perfect player attacks in the first {n} rounds,
      and {draws}% of the fights reach the limit of {last:round} with no winner.
  first_move.headline: 'The order of turns decides too much: it pays to move {order}.'
  first_move.detail: Moving {order} is worth {edge:points} points, the average of {pairings}.
    Against {opponent}, {fighter} scores {first:score} moving first and {second:score} moving
    second.
  lopsided.headline: 'No fight is in doubt: the winner is known before the dice are rolled.'
  lopsided.detail: 'In each of {pairings} one fighter scores under {limit}, so plans cannot be
    judged. The closest is {example}: {score}.'
  dead.never_legal: 'The action “{action}” is dead: nobody can ever take it.'
  dead.worthless: 'The action “{action}” is dead: nobody would miss it.'
  dead.nowhere: “{action}” is legal in none of {pairings}.
  dead.cheap: Banning “{action}” costs less than {limit} points in each of {pairings}.
  no_choice.headline: 'There is no real choice of {options:or}: “{right}” is always right.'
  no_choice.detail: A fighter who always picks “{right}” loses less than {limit} points in each
    of {pairings}.
  best_fighter.headline: '{fighter} beats every other fighter.'
  best_fighter.detail: It scores {average:score} on average against the others, and {least} even
    against the toughest, {rival}, though it has no more dice in its skills than some of them.
  best_fighter.stronger: It scores {average:score} on average against the others, and {least} even
    against the toughest, {rival}. It has the most dice in its skills, so this may be intended.
  best_skill.headline: 'One skill outweighs the rest: {skill}.'
  best_skill.detail: One more die of it adds {worth:points} points, the average of {pairings}.
    A die adds {others:and}.
  best_skill.other: '{worth:points} in {skill}'
  dump_skill.headline: 'Dice spent on {skill} are wasted: it is a dump skill.'
  dump_skill.detail: One more die of it adds {worth:points} points, the average of {pairings},
    and {most:points} at most. A die of {best} adds {best_worth:points}.
  best_equipment.weapon: 'One weapon is the right one for nearly everyone: {item}.'
  best_equipment.clothing: 'One way to dress is the right one for nearly everyone: {item}.'
  best_equipment.detail: 'It is worth {worth:points} points on average, and leads every alternative
    by up to {lead:points} ({example}). Unless it has a price outside the fight, there is nothing
    to choose.'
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
  dead.untaught: List {name} under a sheet’s techniques to have it judged.
  dead.together: 'The actions {actions:and} are dead: nobody would miss them.'
  title.with_it: 'Of the same cause:'
  title.why: 'Why:'
  title.remedy: 'What would change it:'
  title.support: 'Support:'
  title.checks: Check it yourself
  new: 'new, {severity}'
  play: Play it as {fighter}
  compare: 'To see all that the change does:'
  fault.weak.lands: “{action}” lands too seldom.
  fault.weak.holds: “{action}” holds too seldom.
  fault.weak.does: “{action}” does too little.
  fault.weak.costs: “{action}” costs too much.
  fault.strong.lands: “{action}” lands too easily.
  fault.strong.holds: “{action}” holds too easily.
  fault.strong.does: “{action}” does too much.
  fault.strong.costs: “{action}” costs too little.
  why.move: For {fighter} against {opponent}, “{action}” {facts:and}.
  why.no_dice: 'For {fighter} against {opponent}, “{action}” has no dice: {reason}.'
  why.closed: 'Even where {fighter} comes nearest to it against {opponent}, “{action}” is closed:
    {reason}.'
  why.scores: Choosing “{action}” there scores {own:score}, against {theirs:score} for “{rival}”.
  why.scores_and_facts: Choosing “{action}” there scores {own:score}, against {theirs:score} for
    “{rival}”, which {facts:and}.
  why.costs: costs {price} of “{counter}”
  why.rolls: rolls {pool}
  why.threshold:
    one: needs {n} success
    other: needs {n} successes
  why.lands: lands {probability:%} of the time
  why.holds: holds {probability:%} of the time
  why.injures: deals {damage:points} damage on average
  why.suffers: takes {damage:points} damage in return
  why.finishes: ends the fight {probability:%} of the time
  why.effects: If “{action}” works, {effects:and}.
  why.limit: That is too slow for a limit of {last:round}.
  why.gear: '{item}: {rule}'
  why.advantages: 'By the prices, {fighter} owes most to {advantages:and}.'
  why.item: '{item} (about {points:points} points)'
  why.trait: '{trait} {own} to the others’ {usual:points} (about {points:points} points)'
  why.readers: '{skill} counts for {readers:and}.'
  why.used: '“{action}” ({uses:points} a fight)'
  why.unread: Nothing in these rules rolls or reads {skill}.
  why.sure_effects: With “{action}”, {effects:and}, and no dice are rolled.
  why.lets_by: lets {damage:points} damage through on average
  why.token: Whoever attacks first takes a token, and then defends with {dice:die} fewer.
  why.rule: 'The rule for “{action}”: {rule}'
  why.only_after: It can come only after {actions:or}.
  why.no_way: Nothing in these rules brings about what it needs.
  would.pay: 'Then it pays: without {actions:or}, {example}, would lose {worth:points} points.'
  would.viable:
    one: Then the plan is enough for {example}, and is no longer weak.
    other: Then the plan is enough in at least {n} pairings, as for {example}, and is no longer weak.
  would.fall_short:
    one: Then the plan falls short for {example}, and is no longer dominant.
    other: Then the plan falls short in at least {n} pairings, as for {example}, and is no longer
      dominant.
  would.be_fair: Then moving first is worth {edge} points on average.
  would.fight.all:
    one: Then this pair no longer stalls.
    other: Then none of these {n} pairs stalls.
  would.fight.worst: Then none of the {n} worst pairs stalls.
  would.be_beatable: Then {fighter} scores {average} on average, and {least:score} against its toughest
    rival.
  would.be_in_doubt: Then {example}, scores {score:score}.
  would.have_rivals:
    one: Then its lead is {lead} points where it is widest now.
    other: Then its lead is at most {lead} points in the {n} pairings where it is widest now.
  would.share_out: Then for {example}, a die adds {own:points} points in {skill} and {theirs:points}
    in {rival}.
  would.be_no_mistake: Then “{action}” loses {loss:points} points in that position.
  remedy.also: 'an added effect of “{action}”: {effect}'
  remedy.in_vain: 'None of these was enough alone in the duels tried: {turns}.'
  remedy.training: Training a fighter in it would add {mean:points} points on average, and up to
    {most:points}.
  remedy.need: No number does. It takes a fighter or a rule that meets the need.
  remedy.no_number: It has no number to turn. It needs another effect, or removing.
  remedy.too_little: 'Not enough in the duels tried: {turns}.'
  remedy.rewrite: It may need another effect, several changes at once, or removing.
  remedy.price: By the prices, a die of {skill} is a fair buy at {times:points} times the cost of
    a die of {other}.
  support.shows: It shows in {shown} of {pairings}, for {fighters} of the {all} fighters.
  support.open: The choice comes up in {shown} of {pairings}, for {fighters} of the {all} fighters.
  support.wins: It is the favourite in {shown} of {pairings} in which it meets another fighter.
  support.none: No fighter here gets to use it, so this may say more of the roster than of the rules.
  support.thin:
    one: With {n} fighter, that may be a quirk of its sheet.
    other: With only {n} fighters, that may be a quirk of their sheets.
  support.partial: So it concerns some fighters, and not the whole roster.
  support.broad: So the roster supports it well.
