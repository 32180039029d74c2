format: 1
notes: Three guards must take a cossack alive, and he still has his sabre.
sides:
  - [guard, guard, guard]
  - [cossack]
goal:
  capture: cossack
