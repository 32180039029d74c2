# The fighters of ../rules/all-out.yaml. Like the book, they are our own.
format: 2
fighters:
  - {name: berserker, strength: 5, fighting: 4, defence: 1, resolve: 1, health: 15, weapon: hatchet}
  - {name: veteran, strength: 3, fighting: 4, defence: 2, resolve: 2, health: 12, clothing: hides, weapon: club}
  - {name: hunter, strength: 3, fighting: 5, defence: 4, resolve: 1, health: 11, weapon: hatchet}
  - {name: zealot, strength: 3, fighting: 2, defence: 3, resolve: 6, health: 14, weapon: club}
