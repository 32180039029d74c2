rule_text:
  trained: Only for those who have learnt it.
  needs: Possible when {needs:and}.
  rolls: The fighter rolls {pool}.
  rolls_with: The fighter rolls {pool}, counting {terms:and}.
  defended: The opponent may defend with {defences:or}.
  undefended: There is no defence.
  lands: If it succeeds, {effects:and}.
  no_roll: Without a roll, {effects:and}.
  fails: If it fails, {effects:and}.
  pierces: Armour does not soak it.
  costs: It costs {costs:and}.
  cost: "{amount} from {counter}"
  free: It costs nothing.
  quick: It is quick, so the turn goes on.
  threshold: "Successes needed: {least}."
  critical: With {least} or more successes, also {effects:and}.
  holds: If the defence holds, {effects:and}.
  gives_way: If the defence fails, {effects:and}.
  intercept: It meets an opponent who approaches, and gives the fighter a token.
  no_zone: It is not offered while the control zone is off.
  intercept_lands: An intercept that succeeds ends the opponent's turn.
  part:
    target: the opponent's {skill}
    throw_damage: a throw's damage
    successes: successes
    weapon_damage: weapon damage
  actor: the fighter
  target: the opponent
  is:
    contact: the two are in contact
    reach: the opponent is within reach
    grip: the fighter holds the opponent
    throat_grip: the fighter holds the opponent's throat
    held_by_target: the opponent holds the fighter
    engaged: the fighter is in contact with some enemy
    approached: the fighter has approached in this turn
    weapon_on_floor: a weapon lies on the floor
    prone: "{who} is prone"
    armed: "{who} is armed"
    held: "{who} is held"
    throat_held: "{who} is held by the throat"
    holding: "{who} holds someone"
    outnumbered: "{who} is outnumbered"
    condition: "{who} has the condition {condition}"
  is_not:
    contact: the two are apart
    reach: the opponent is out of reach
    grip: the fighter does not hold the opponent
    throat_grip: the fighter does not hold the opponent's throat
    held_by_target: the opponent does not hold the fighter
    engaged: the fighter is in contact with nobody
    approached: the fighter has not approached in this turn
    weapon_on_floor: no weapon lies on the floor
    prone: "{who} is standing"
    armed: "{who} is unarmed"
    held: "{who} is not held"
    throat_held: "{who} is not held by the throat"
    holding: "{who} holds nobody"
    outnumbered: "{who} is not outnumbered"
    condition: "{who} does not have the condition {condition}"
  term:
    held: the penalty for being held
    close: the weapon's penalty in contact
    weapon: the weapon's dice
    clothing: the penalty of the opponent's clothing
    throat: the penalty for the throat
    throat_clothing: the clothing's extra for the throat
    shift: the bonus for holding the body
    weapon_block: the weapon's dice to block
    bare_hands: the penalty for bare hands against a weapon
  effect:
    wound: the opponent loses health (successes{more})
    weapon_wound: the opponent loses health (successes + weapon damage{more})
    hurt: the opponent loses {amount} health
    choke: the opponent, held by the throat, loses a breath per success
    knock_out: the opponent is knocked out
    grip_body: the fighter grips the opponent's body
    grip_throat: the fighter grips the opponent's throat
    get_free: the fighter gets free of the opponent's grip
    topple: the opponent falls
    push: the opponent is pushed away
    disarm: the opponent drops its weapon
    seize: the fighter takes the opponent's weapon
    give: the opponent gains the condition {condition}
    release: the fighter lets go
    fall: the fighter falls
    rise: the fighter stands up
    withdraw: the fighter gets clear of everyone
    pick_up: the fighter picks up a weapon
    take: the fighter gains the condition {condition}
    clear: the fighter loses the condition {condition}
    gain: the fighter's {counter} rises by {amount}
    drain: the opponent's {counter} falls by {amount}
  condition:
    actions: Its bearer has {dice} on techniques and intercepts.
    defences: Its bearer has {dice} on defences.
    bars: It rules out {actions:and}.
    mark: By itself it changes nothing.
    ends: It ends {when}.
  until:
    turn_start: when its bearer's next turn begins
    turn_end: when its bearer's turn ends
    defence: after its bearer's next defence
    free: once its bearer is not held
    cleared: only when a technique or the GM removes it
    action: after its bearer's next roll for a technique or an intercept
  counter:
    full: Each fighter starts with {full}, and never has more.
    refills: It is refilled {when}.
    knocks_out: At 0 the fighter is out.
  refill:
    never: only by a technique, a defence or the GM
    turn_start: as the fighter's turn begins
    round: as each round begins
  modifier:
    to: "{dice} to {actions:and}"
    against: " against {actions:or}"
    when: ", when {needs:and}"
  weapon:
    damage: It adds {amount} to the damage.
    reach: It reaches from apart.
    no_reach: It needs contact.
    dice: It gives {dice} to attack.
    block: It gives {dice} to block.
    close: In contact it gives {dice}.
  clothing:
    plain: It changes nothing.
    soak: It stops {amount} of the damage from each blow.
    soak_dice: It gives {dice} to the soak roll.
    body: A grab of the body has {dice}.
    throat: A grab of the throat has a further {dice}.
  soak_roll:
    set: A fighter who is hit rolls {amount}, with its armour's dice, and each success stops 1 damage.
    unset: A fighter who is hit rolls only its armour's dice, if it has any, and each success stops 1 damage.
  wound_step:
    set: A fighter loses a die on every roll for each {amount} health lost.
    unset: No dice are lost step by step.
page:
  effects.add: Add an effect…
  effects.amount: How much
  effects.conditions: Which condition
  effects.counters: Which counter
