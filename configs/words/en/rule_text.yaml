rule_text:
  trained: Only for those who have learnt it.
  needs: Possible when {needs:and}.
  rolls: The fighter rolls {pool}.
  rolls_with: The fighter rolls {pool}, counting {terms:and}.
  defended: The target may {defences:or}.
  undefended: There is no defence.
  lands: If it succeeds, {effects:and}.
  no_roll: Without a roll, {effects:and}.
  fails: If it fails, {effects:and}.
  pierces: Armour does not soak it.
  actor: the fighter
  target: the target
  is:
    contact: the two are in contact
    reach: the target is within reach
    grip: the fighter holds the target
    throat_grip: the fighter holds the target's throat
    held_by_target: the target holds the fighter
    engaged: the fighter is in contact with some enemy
    approached: the fighter has approached in this turn
    weapon_on_floor: a weapon lies on the floor
    prone: "{who} is prone"
    armed: "{who} is armed"
    held: "{who} is held"
    throat_held: "{who} is held by the throat"
    holding: "{who} holds someone"
    condition: "{who} has the condition {condition}"
  is_not:
    contact: the two are apart
    reach: the target is out of reach
    grip: the fighter does not hold the target
    throat_grip: the fighter does not hold the target's throat
    held_by_target: the target does not hold the fighter
    engaged: the fighter is in contact with nobody
    approached: the fighter has not approached in this turn
    weapon_on_floor: no weapon lies on the floor
    prone: "{who} is standing"
    armed: "{who} is unarmed"
    held: "{who} is not held"
    throat_held: "{who} is not held by the throat"
    holding: "{who} holds nobody"
    condition: "{who} does not have the condition {condition}"
  term:
    held: the penalty for being held
    close: the weapon's penalty in contact
    weapon: the weapon's dice
    clothing: the penalty of the target's clothing
    throat: the penalty for the throat
    throat_clothing: the clothing's extra for the throat
    shift: the bonus for holding the body
  effect:
    wound: the target loses health (successes{more})
    weapon_wound: the target loses health (successes + weapon damage{more})
    hurt: the target loses {amount} health
    choke: the target, held by the throat, loses a breath per success
    knock_out: the target is knocked out
    grip_body: the fighter grips the target's body
    grip_throat: the fighter grips the target's throat
    get_free: the fighter gets free of the target's grip
    topple: the target falls
    push: the target is pushed away
    disarm: the target drops its weapon
    seize: the fighter takes the target's weapon
    give: the target gains the condition {condition}
    release: the fighter lets go
    fall: the fighter falls
    rise: the fighter stands up
    withdraw: the fighter gets clear of everyone
    pick_up: the fighter picks up a weapon
    take: the fighter gains the condition {condition}
    clear: the fighter loses the condition {condition}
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
page:
  effects.add: Add an effect…
  effects.amount: How much
  effects.throw_damage: as a throw's damage
  effects.condition: Which condition
