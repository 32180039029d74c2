# A small policy that beats the scripted bots with the shipped fighters after a minute.
format: 2
method: ppo
judge: own
roster: shipped
steps: 655360
checkpoint_every: 163840
fights: 1024
rollout: 2
epochs: 2
batch: 512
layers: [64, 64]
learning_rate: 0.005
entropy: 0.08
self_play: 0.5
league: 1
curve_fights: 4000
