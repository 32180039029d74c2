# The policy network behind `ppo`.
format: 1
method: ppo
seed: 1
steps: 72000000
checkpoint_every: 2000000
fights: 2048
rollout: 8
epochs: 1
batch: 2048
layers: [160, 128]
learning_rate: 0.003
entropy: 0.035
gamma: 1.0
gae_lambda: 0.4
routine: 0.9
self_play: 0.9
league: 2
snapshot_every: 4
curve_fights: 2000
