format: 1
method: value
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
roster: []
start_from: null
fights: 4
layers:
- 4
batch: 16
learning_rate: 0.002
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
member_layers:
- 64
- 64
explore: 0.2
replay: 32
td_lambda: 0.85
curve_fights: 10
curve_gaps: 0
