# The policy behind `ppo`. It also trains under --rules, and on a --scene.
format: 2
method: ppo
judge: own
seed: 1
steps: 6144000
checkpoint_every: 512000
fights: 2048
rollout: 2
epochs: 3
batch: 1024
layers: [160, 128]
learning_rate: 0.003
entropy: 0.08
self_play: 0.8
league: 1
curve_fights: 2000
