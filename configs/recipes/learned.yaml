# A value network for duels under one rulebook.
format: 2
method: value
seed: 1
steps: 50000000
checkpoint_every: 2000000
fights: 512
rollout: 24
epochs: 2
batch: 2048
layers: [192, 160, 128]
learning_rate: 0.003
replay: 200000
explore: 0.2
td_lambda: 0.85
curve_fights: 500
