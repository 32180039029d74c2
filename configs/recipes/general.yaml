# The value network for groups under any rulebook and goal, behind `learned` and the levels.
format: 1
method: general
seed: 3
steps: 22000000
checkpoint_every: 500000
fights: 96
rollout: 24
epochs: 3
batch: 1024
member_layers: [128, 72]
layers: [112, 64]
learning_rate: 0.002
replay: 150000
explore: 0.12
td_lambda: 0.85
variety: 0.4
groups: 0.36
duel_goals: 0.6
group_goals: 0.45
prioritised: true
curve_fights: 100
