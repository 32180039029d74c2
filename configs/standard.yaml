# The shipped game, in the language of any rules file. docs/rules.md says which of these rules are
# the book's, which are our reading of it, and which are our own house rules.
format: 2

sides: 6
success_on: 5
min_defence_dice: 0
token_penalty: 2
action_gives_token: true
defence_gives_token: false
round_limit: 30
control_zone: true
throat_penalty: 4
shift_bonus: 2
throw_damage: 4
melee_escape: true
allow_wait: false
held_penalty: 1
prone_penalty: 2
bare_block_penalty: 2
breath: 4

weapons:
  baton: {damage: 1, close_penalty: 1}
  knife: {damage: 2, close_penalty: 0}
  sabre: {damage: 3, close_penalty: 3}

clothing:
  clothed: {body: 0, throat: 0}
  bare: {body: 4, throat: 0}
  oiled: {body: 8, throat: 8}

techniques:
  strike:
    needs: [reach]
    skill: melee
    terms: [held, close, weapon]
    defences: [dodge, block]
    effects: [weapon_wound]
  grab:
    needs: [contact, not grip]
    skill: melee
    terms: [held, clothing]
    defences: [dodge, block]
    effects: [grip_body]
  grab_throat:
    needs: [contact, not target_throat_held]
    skill: melee
    terms: [held, throat, throat_clothing, shift]
    defences: [dodge, block]
    effects: [grip_throat]
  throw:
    needs: [grip, not prone, not target_prone]
    skill: athletics
    pierces: true
    defences: [resist_athletics, resist_acrobatics]
    effects: [topple, {wound: throw_damage}]
  choke:
    needs: [throat_grip]
    skill: athletics
    effects: [choke]
  overpower:
    needs: [held_by_target]
    skill: athletics
    terms: []
    defences: [resist_athletics]
    effects: [get_free]
  wriggle:
    needs: [held_by_target]
    skill: acrobatics
    terms: []
    defences: [resist_athletics]
    effects: [get_free]
  break_grip:
    needs: [held_by_target]
    skill: melee
    terms: []
    defences: [resist_athletics]
    effects: [get_free]
  retreat:
    needs: [engaged, not prone, not held, not approached]
    effects: [withdraw]
  stand:
    needs: [prone]
    effects: [rise]
  intercept:
    needs: [armed, not target_armed, not prone, not held]
    skill: melee
    terms: [weapon]
    defences: [dodge, block]
    effects: [weapon_wound]

defences:
  dodge:
    needs: [not held]
    skill: dodge
  block:
    skill: melee
    terms: [weapon_block, bare_hands]
