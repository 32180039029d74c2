# A small policy network that beats the scripted bots with the shipped fighters after a minute.
format: 2
method: ppo
roster: shipped
judge: own
steps: 245760
checkpoint_every: 61440
fights: 512
rollout: 8
epochs: 2
batch: 512
layers: [64, 64]
learning_rate: 0.004
entropy: 0.02
gamma: 0.0
gae_lambda: 0.0
self_play: 0.3
league: 1
curve_fights: 4000
