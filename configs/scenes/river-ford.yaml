format: 1
notes: Two war parties meet at a ford, and neither will give way.
rules: all-out
sides:
  - [veteran, hunter]
  - [berserker, zealot]
order: [berserker, veteran, zealot, hunter]
