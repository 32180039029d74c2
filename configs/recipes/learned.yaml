# The value network behind `learned` and the levels: duels and groups, under any rulebook and goal.
format: 2
method: value
seed: 1
steps: 13000000
checkpoint_every: 1000000
fights: 48
rollout: 24
epochs: 6
batch: 1024
member_layers: [160, 96]
layers: [192, 128, 64]
learning_rate: 0.001
replay: 280000
explore: 0.12
td_lambda: 0.85
variety: 0.6
groups: 0.72
duel_goals: 0.3
group_goals: 0.6
prioritised: true
two_cores: true
curve_fights: 100
