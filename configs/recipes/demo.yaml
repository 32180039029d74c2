# A small policy network that beats the scripted bots after a minute or so.
format: 1
method: ppo
steps: 3000000
checkpoint_every: 500000
fights: 1024
rollout: 16
epochs: 2
batch: 1024
layers: [64, 64]
learning_rate: 0.003
entropy: 0.03
gamma: 0.995
gae_lambda: 0.5
self_play: 0.4
league: 1
snapshot_every: 4
curve_fights: 10000
