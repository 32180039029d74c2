# The fighters of ../rules/two-actions.yaml. Like the book, they are our own.
format: 2
fighters:
  - {name: duellist, strength: 2, fencing: 5, footwork: 4, health: 10, weapon: rapier}
  - {name: sergeant, strength: 4, fencing: 4, footwork: 3, health: 12, clothing: cuirass, weapon: broadsword}
  - {name: smith, strength: 5, fencing: 4, footwork: 3, health: 13, weapon: maul}
  - {name: acrobat, strength: 3, fencing: 4, footwork: 6, health: 11, weapon: broadsword}
