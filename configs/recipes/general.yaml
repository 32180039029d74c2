# The value network for any rulebook, goal and size of side, behind `learned` and the levels.
format: 1
method: general
seed: 1
steps: 8000000
checkpoint_every: 500000
fights: 80
rollout: 20
epochs: 3
batch: 1024
member_layers: [128, 72]
layers: [112, 64]
learning_rate: 0.003
replay: 100000
explore: 0.15
td_lambda: 0.8
variety: 0.75
groups: 0.42
curve_fights: 100
