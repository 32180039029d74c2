# The value network for groups under any rulebook and goal, behind `learned` and the levels.
format: 2
method: value
seed: 8
steps: 7000000
checkpoint_every: 1000000
fights: 96
rollout: 24
epochs: 6
batch: 1024
member_layers: [128, 72]
layers: [112, 64]
learning_rate: 0.001
replay: 300000
explore: 0.12
td_lambda: 0.85
variety: 0.25
groups: 0.95
duel_goals: 0.6
group_goals: 0.8
prioritised: true
curve_fights: 100
