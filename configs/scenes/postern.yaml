format: 1
notes: A bodyguard holds the door while the countess gets away.
sides:
  - - {name: bodyguard, melee: 7, dodge: 5, athletics: 7, acrobatics: 4, weapon: sabre}
    - {name: countess, melee: 1, dodge: 4, athletics: 2, acrobatics: 3, health: 6}
  - [cutthroat, thug, thug]
goal:
  protect: [countess]
  escape: {who: countess, turns: 4}
behind: {countess: [bodyguard]}
morale: {thug: 50, thug 2: 50}
leaders: [cutthroat]
