# The fighters of ../rules/soak-and-stun.yaml. Like the book, they are our own.
format: 2
fighters:
  - {name: enforcer, strength: 4, agility: 3, body: 3, blades: 3, brawling: 2, health: 9, clothing: vest, weapon: machete}
  - {name: smuggler, strength: 2, agility: 5, body: 2, blades: 2, brawling: 2, health: 7, clothing: jacket, weapon: shiv}
  - {name: prizefighter, strength: 4, agility: 4, body: 4, blades: 1, brawling: 4, health: 9}
  - {name: stevedore, strength: 5, agility: 2, body: 4, blades: 1, brawling: 5, health: 10, clothing: jacket}
