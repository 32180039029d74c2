# A value network for group fights without goals, under one rulebook.
format: 2
method: value
seed: 1
steps: 6000000
checkpoint_every: 1000000
fights: 256
rollout: 24
epochs: 3
batch: 1024
member_layers: [96, 64]
layers: [128, 96]
learning_rate: 0.003
replay: 150000
explore: 0.15
td_lambda: 0.85
groups: 1.0
group_goals: 0.0
most_fighters: 8
curve_fights: 200
