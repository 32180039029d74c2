# The value network for duels under any rulebook and goal, behind `learned` and the levels.
format: 1
method: general
seed: 6
steps: 5500000
checkpoint_every: 500000
fights: 128
rollout: 24
epochs: 3
batch: 1024
member_layers: [128, 72]
layers: [112, 64]
learning_rate: 0.001
replay: 150000
explore: 0.12
td_lambda: 0.85
variety: 0.55
groups: 0.0
duel_goals: 0.5
prioritised: true
curve_fights: 100
