# The policy network behind `ppo`.
format: 1
method: ppo
seed: 1
steps: 45000000
checkpoint_every: 3000000
fights: 2048
rollout: 16
epochs: 2
batch: 1024
layers: [96, 96]
learning_rate: 0.0015
entropy: 0.03
gamma: 0.997
gae_lambda: 0.5
self_play: 0.85
league: 2
snapshot_every: 4
curve_fights: 10000
