compiling: Compiling for this machine, which usually takes from 15 seconds to two minutes. Later runs reuse the result.
term:
  technique: technique
  weapon: weapon
  parry: weapon
  wounded: wounds
game:
  rows: Every fighter needs one side and one modifier.
  sides: A fight has two sides, 0 and 1, of 1 to {most} fighters each.
  order: The order must list every fighter once.
  modifier: A modifier must be from -{most} to {most} dice.
  no_row: 'There is no fighter {row}: rows run from 0 to {last}.'
  no_initiative: This fight has a fixed order, and no initiative to roll.
  initiative: Initiative needs the successes of each of the {count} fighters.
play:
  over: The fight is over.
  dice_due: Dice are due before the next move.
  move_due: 'No dice are due: move first.'
  no_action: '''{word}'' is not an action. {hint}'
  name_a_target: 'More than one enemy can be the target of {action}: name one.'
  not_among: it is not among the moves
  closed: '{name} cannot {action} now: {why}. Open: {open}.'
  not_successes: Successes are a whole number, not {found}.
  successes: A pool of {dice} gives 0 to {most} successes, not {found}.
  brings_its_own: A scene, game or position brings its own fighters and rules.
  two_fighters: A duel needs two fighters.
  seed: A seed is a whole number from 0 up, not {seed}.
  cannot_undo: Cannot undo {count} of {steps} steps.
  cannot_redo: Cannot redo {count} of {steps} steps.
record:
  one_thing: an event has exactly one of move, roll and edit
  at_start: '{source}, game: {fault}'
  at_event: '{source}, event {number}: {fault}'
  changes: Its changes do not fit the game.
ruling:
  nobody_left: That would leave nobody in the fight.
  range:
    counter: “{counter}” must be from 0 to {most}, not {found}.
    health: Health must be from 0 to {most}, not {found}.
    breath: Breath must be from 0 to {most}, not {found}.
    tokens: Tokens must be from 0 to {most}, not {found}.
  already_out: '{name} is already out.'
  not_away: '{name} has not fled, yielded or been knocked out. One who is down needs health or breath.'
  only_while_held: “{condition}” lasts only while its bearer is held. Set the grip first.
  between_actions: A contest can be called only when a fighter is about to choose its action.
  needs_skill: A contest needs a skill to roll.
  no_price: 'An improvised contest is the whole action of a turn, and has no price: leave out spend and quick. To charge for it, set the counter by a ruling.'
  out_of_reach: It needs {n:success}, which {dice:die} cannot give.
  unlisted: “{defence}” answers no technique in these rules, so a contest cannot offer it.
  idle_effect: As the fighters stand, “{effect}” would change nothing. Remove that effect, or put one before
    it that makes it possible.
notation:
  at: 'In the position, at ''{word}'': {fault}'
  no_word: 'it is not a word of a position. One looks like this: {example}'
  twice: '{what} is given twice.'
  letters: the fighters here are {letters}.
  most: the number can be {most} at most.
  no_action: there is no such action. {hint}
  no_counter: there is no such counter. {hint}
  soak: In the position, soak needs the action that has landed, as in strike:B:3 soak.
  no_condition: there is no such condition. {hint}
  part:
    round: the round
    turn: the turn
    acted: who has acted
    pending: what is pending
    fighter: fighter {letter}
    grip: the grip of {letter}
    weapon: the weapon of {letter}
    mark: '''{mark}'' for {letter}'
flaw:
  position: 'That position cannot be: {flaw}.'
  round: the round must be from 1 to {last}
  all_out: every fighter is out
  not_over: 'the fight is not over: both sides have a fighter in'
  over: 'the fight is over: one side has no fighter in, or a goal is reached'
  turn: it cannot be the turn of {name}, who is out
  acted: it cannot be the turn of {name}, who has acted in this round
  health: the health of {name} must be from 0 to {most}
  breath: '{name} can lose from 0 to {most} breath'
  down: '{name} is down exactly when it has no health or no breath'
  breathless: '{name} has lost breath, but nobody holds its throat'
  contact: '{name} and {other} cannot be in contact: only enemies who are in can'
  grip: '{name} holds {other} without contact'
  throat: only one fighter can hold the throat of {name}
  runs: '{name} can have run at most {most} times'
  weapon: only one fighter can hold the weapon of {name}
  no_weapon: '{name} has no weapon for anyone to hold'
  out_keeps: '{name} is out, and so has no weapon and no conditions'
  unaimed: '{action} names no enemy'
  target: '{other} is not an enemy whom {name} can name'
  approach: '{name} cannot approach {other} here'
  intercept: '{name} cannot intercept here'
  rolling: '{name} cannot be rolling for {action} here'
  no_dice: '{action} has no dice here'
  no_soak: no soak roll follows {action} here
  quick: these rules have no quick technique
  no_defence: there is no defence against {action}
  successes: a defence follows from {least} to {most} successes on this {action}
  defence: '{action} is not an open defence here'
lacks:
  outnumbered: only in contact with two or more enemies
  not_outnumbered: not while in contact with two or more enemies
  target_outnumbered: the target is not outnumbered
  not_target_outnumbered: the target is outnumbered
  spend: 'costs {price} of “{counter}”, with {left} left'
  untrained: not trained in it
  beast: a beast has not been given it
  non_combatant: not for a non-combatant
  not_reach: only out of reach
  not_throat_grip: not while holding that throat
  not_held_by_target: not while the target holds the fighter
  not_engaged: not while in contact
  approached: only after an approach in the same turn
  weapon_on_floor: no weapon lies on the floor
  not_weapon_on_floor: not while a weapon lies on the floor
  armed: needs a weapon in hand
  not_armed: needs empty hands
  held: only while held
  throat_held: only while held by the throat
  not_throat_held: not while held by the throat
  holding: only while holding someone
  target_prone: the target is standing
  target_armed: the target is unarmed
  not_target_armed: the target is armed
  target_held: the target is not held
  not_target_held: the target is held
  target_throat_held: nobody holds the target's throat
  target_holding: the target holds nobody
  not_target_holding: the target is holding someone
  not_covered: not from behind cover
  not_target_covered: the target is behind cover
  condition: only while “{condition}”
  not_condition: not while “{condition}”
  target_condition: the target is not “{condition}”
  not_target_condition: the target is “{condition}”
