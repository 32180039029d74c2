format: 1
notes: Two heroes force a gate held by two guards and their hired help.
sides:
  - [abel, judoka]
  - [guard, guard, thug]
