# The value network for two against one under any rulebook and goal. It widens `general`.
format: 2
method: value
start_from: general
seed: 10
steps: 11000000
checkpoint_every: 1000000
fights: 96
rollout: 24
epochs: 6
batch: 1024
member_layers: [160, 96]
layers: [256, 112]
learning_rate: 0.001
replay: 300000
explore: 0.12
td_lambda: 0.88
variety: 0.2
groups: 1.0
most_fighters: 3
group_goals: 0.7
prioritised: true
curve_fights: 100
