format: 1
notes: A fifth ace turns up, and everyone reaches for steel. The quickest goes first, and nobody means to die.
sides:
  - [cossack, guard]
  - - cutthroat
    - {name: bandit, melee: 6, dodge: 4, athletics: 5, acrobatics: 3, health: 10, weapon: knife}
initiative: dodge
morale: {cossack: 50, guard: 50, cutthroat: 50, bandit: 50}
