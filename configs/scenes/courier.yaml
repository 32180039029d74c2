format: 1
notes: A guard has a courier by the sleeve. She must tear free and run, while her friend gets in the way.
sides:
  - - {name: courier, melee: 4, dodge: 8, athletics: 5, acrobatics: 8, health: 8}
    - judoka
  - [guard, guard]
goal:
  escape: {who: courier, turns: 2}
  capture: courier
position: C:body:A
