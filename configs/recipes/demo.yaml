# A small policy network that beats the scripted bots with the shipped fighters after a minute.
format: 1
method: ppo
roster: shipped
steps: 2000000
checkpoint_every: 500000
fights: 1024
rollout: 16
epochs: 1
batch: 1024
layers: [64, 64]
learning_rate: 0.003
entropy: 0.02
gamma: 1.0
gae_lambda: 0.4
self_play: 0.15
# The stronger bots are listed twice, to be met twice as often.
bots: [tactician, grappler, strangler, fencer, tactician, grappler, brawler]
league: 1
snapshot_every: 4
curve_fights: 10000
