format: 1
notes: Two wounded soldiers must hold a bridge for five rounds, until help comes.
sides:
  - [cossack, guard]
  - - &raider {name: raider, melee: 6, dodge: 4, athletics: 5, acrobatics: 4, health: 8, weapon: knife}
    - *raider
    - *raider
goal:
  hold_out: {side: 1, rounds: 5}
morale: {raider: 25, raider 2: 25, raider 3: 25}
position: A9 B9
