format: 1
notes: Bandits stop two travellers, and will run as soon as their chief falls.
sides:
  - [cossack, cutthroat]
  - - {name: chief, melee: 7, dodge: 5, athletics: 6, acrobatics: 4, health: 10, weapon: sabre}
    - &bandit {name: bandit, melee: 5, dodge: 3, athletics: 5, acrobatics: 3, health: 8, weapon: knife}
    - *bandit
morale: {cossack: 34, cutthroat: 40, bandit: 50, bandit 2: 50}
leaders: [chief]
