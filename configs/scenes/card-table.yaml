format: 1
notes: A fifth ace turns up, and everyone reaches for steel. The quickest goes first, and nobody means to die.
sides:
  - [cossack, guard]
  - [cutthroat, cutthroat]
initiative: dodge
morale: {cossack: 50, guard: 50, cutthroat: 50, cutthroat 2: 50}
