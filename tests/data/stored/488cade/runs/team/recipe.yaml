format: 1
method: team
seed: 0
steps: 32
checkpoint_every: 16
rules:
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
    baton:
      damage: 1
      close_penalty: 1
    knife:
      damage: 2
      close_penalty: 0
    sabre:
      damage: 3
      close_penalty: 3
  clothing:
    clothed:
      body: 0
      throat: 0
    bare:
      body: 4
      throat: 0
    oiled:
      body: 8
      throat: 8
  explode_on: null
  double_on: null
  cancel_on: null
  contest: book
  wounded: {}
  skills: {}
  techniques:
    strike:
      needs:
      - reach
      skill: melee
      dice: 0
      terms:
      - held
      - close
      - weapon
      defences:
      - dodge
      - block
      effects:
      - weapon_wound
      on_failure: []
      pierces: false
      trained: false
      label: null
      narration: null
    grab:
      needs:
      - contact
      - not grip
      skill: melee
      dice: 0
      terms:
      - held
      - clothing
      defences:
      - dodge
      - block
      effects:
      - grip_body
      on_failure: []
      pierces: false
      trained: false
      label: null
      narration: null
    grab_throat:
      needs:
      - contact
      - not target_throat_held
      skill: melee
      dice: 0
      terms:
      - held
      - throat
      - throat_clothing
      - shift
      defences:
      - dodge
      - block
      effects:
      - grip_throat
      on_failure: []
      pierces: false
      trained: false
      label: null
      narration: null
    throw:
      needs:
      - grip
      - not prone
      - not target_prone
      skill: athletics
      dice: 0
      terms:
      - held
      defences:
      - resist_athletics
      - resist_acrobatics
      effects:
      - topple
      - wound: throw_damage
      on_failure: []
      pierces: true
      trained: false
      label: null
      narration: null
    choke:
      needs:
      - throat_grip
      skill: athletics
      dice: 0
      terms:
      - held
      defences: []
      effects:
      - choke
      on_failure: []
      pierces: false
      trained: false
      label: null
      narration: null
    overpower:
      needs:
      - held_by_target
      skill: athletics
      dice: 0
      terms: []
      defences:
      - resist_athletics
      effects:
      - get_free
      on_failure: []
      pierces: false
      trained: false
      label: null
      narration: null
    wriggle:
      needs:
      - held_by_target
      skill: acrobatics
      dice: 0
      terms: []
      defences:
      - resist_athletics
      effects:
      - get_free
      on_failure: []
      pierces: false
      trained: false
      label: null
      narration: null
    break_grip:
      needs:
      - held_by_target
      skill: melee
      dice: 0
      terms: []
      defences:
      - resist_athletics
      effects:
      - get_free
      on_failure: []
      pierces: false
      trained: false
      label: null
      narration: null
    retreat:
      needs:
      - engaged
      - not prone
      - not held
      - not approached
      skill: null
      dice: 0
      terms:
      - held
      defences: []
      effects:
      - withdraw
      on_failure: []
      pierces: false
      trained: false
      label: null
      narration: null
    stand:
      needs:
      - prone
      skill: null
      dice: 0
      terms:
      - held
      defences: []
      effects:
      - rise
      on_failure: []
      pierces: false
      trained: false
      label: null
      narration: null
  conditions: {}
roster: []
start_from: null
fights: 4
layers:
- 6
batch: 8
learning_rate: 0.02
rollout: 4
epochs: 2
entropy: 0.05
gamma: 0.995
gae_lambda: 0.5
shaping: 0.0
routine: 0.9
bots:
- brawler
- grappler
- strangler
- fencer
- tactician
self_play: 0.5
league: 3
snapshot_every: 4
judge: null
member_layers:
- 6
explore: 0.2
replay: 16
td_lambda: 0.85
variety: 0.0
groups: 0.5
duel_goals: 0.3
group_goals: 0.6
most_fighters: 16
prioritised: false
long_fights: false
particulars: false
two_cores: false
curve_fights: 10
curve_gaps: 0
