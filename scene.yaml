format: 2
sides:
- - name: a0
    melee: 2
    dodge: 3
    athletics: 2
    acrobatics: 3
    health: 2
    clothing: clothed
    weapon: baton
    techniques:
    - move0
    - move1
    - lunge
    - intercept
    - dodge
    - parry
    - slip
    conditions:
    - state0
- - name: b0
    melee: 2
    dodge: 3
    athletics: 2
    acrobatics: 1
    lore: 2
    health: 1
    clothing: bare
    weapon: null
    techniques:
    - move0
    - move1
    - strike
    - stand
    - lunge
    - intercept
rules:
  base: blank
  sides: 10
  success_on: 8
  defence_gives_token: true
  round_limit: 1
  throat_penalty: 1
  throw_damage: 2
  melee_escape: false
  allow_wait: true
  breath: 1
  weapons:
    baton:
      damage: 1
      close_penalty: 0
      block: 1
    sabre:
      damage: 0
      close_penalty: 0
      reach: false
  clothing:
    bare:
      body: 1
      throat: 1
      soak: 1
      soak_dice: 1
  explode_on: 10
  cancel_on: 1
  wounded:
    52: 1
    34: 0
  skills:
    will: 1
    lore: 1
    melee: null
    dodge: null
    athletics: null
    acrobatics: null
  techniques:
    move0:
      needs:
      - not throat_grip
      skill: lore
      dice: 1
      terms: []
      effects:
      - release
      - clear: state0
      - give: state1
    move1:
      needs:
      - not state0
      skill: will
      terms:
      - clothing
      - shift
      - held
      effects:
      - hurt: 0
      - knock_out
      - knock_out
      trained: true
      defences:
      - dodge
      - resist_dodge
      - resist_will
    move2:
      terms: []
      effects:
      - seize
    strike:
      needs:
      - contact
      skill: melee + 1
      effects:
      - wound
    stand:
      needs:
      - prone
      effects:
      - rise
    lunge:
      skill: 2 + dodge + athletics
      effects:
      - give: state1
      on_failure:
      - hurt: 1
      - get_free
      - drain:
          breather: 1
      spend:
        breather: 1
      defences:
      - parry
      - slip
      - resist_athletics
    jab:
      skill: 3 + acrobatics
      effects:
      - drain:
          breather: 1
      - release
      - hurt: 1
      on_failure:
      - give: state0
      spend:
        breather: 1
      defences:
      - block
      - slip
      quick: true
    intercept:
      needs:
      - not armed
      skill: 2 + acrobatics + melee
      effects:
      - get_free
      on_failure:
      - gain:
          breather: 0 - weapon_damage
      - fall
      defences:
      - slip
      - parry
    approach:
      spend:
        breather: 1
  conditions:
    state0:
      defences: 2
      bars:
      - resist_athletics
      until: turn_end
    state1:
      defences: -2
      bars:
      - intercept
      until: defence
  defences:
    dodge:
      skill: dodge
    block:
      skill: melee
    parry:
      skill: 1 - melee
      terms:
      - weapon_block
    slip:
      skill: 0 - target_melee - athletics
      on_failure:
      - gain:
          breather: 2 - melee - target_melee
      - knock_out
      trained: true
      spend:
        breather: 1
  counters:
    breather:
      full: 1
      refill: turn_start
    grit:
      full: 3
      knocks_out: true
  modifiers:
    edge:
      to:
      - lunge
      - move0
      - parry
      dice: 1
    angle:
      to:
      - block
      - resist_athletics
      - dodge
      against:
      - jab
      dice: -1
  wound_step: 3
