# The policy network behind `ppo`.
format: 2
method: ppo
seed: 1
steps: 6000000
checkpoint_every: 1000000
fights: 2048
rollout: 8
epochs: 2
batch: 2048
layers: [160, 128]
learning_rate: 0.003
entropy: 0.02
gamma: 0.0
gae_lambda: 0.0
routine: 0.9
self_play: 0.9
league: 2
judge: learned
curve_fights: 2000
