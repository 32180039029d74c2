format: 1
notes: Five heroes storm a camp of six bandits, who have little stomach for a fair fight.
sides:
  - [cossack, cutthroat, abel, judoka, guard]
  - - {name: chief, melee: 7, dodge: 5, athletics: 7, acrobatics: 4, health: 12, weapon: sabre}
    - &bandit {name: bandit, melee: 6, dodge: 4, athletics: 5, acrobatics: 3, health: 8, weapon: knife}
    - *bandit
    - *bandit
    - *bandit
    - *bandit
morale:
  {cossack: 34, cutthroat: 50, abel: 34, judoka: 34, guard: 50,
   bandit: 50, bandit 2: 50, bandit 3: 50, bandit 4: 50, bandit 5: 50}
leaders: [chief]
