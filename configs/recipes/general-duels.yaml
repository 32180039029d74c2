# The value network for duels under any rulebook and goal, behind `learned` and the levels.
format: 2
method: value
seed: 9
steps: 6000000
checkpoint_every: 1000000
fights: 128
rollout: 24
epochs: 6
batch: 1024
member_layers: [128, 72]
layers: [112, 64]
learning_rate: 0.001
replay: 400000
explore: 0.12
td_lambda: 0.85
variety: 0.8
groups: 0.0
duel_goals: 0.35
prioritised: true
curve_fights: 100
