format: 1
notes: Four unarmed prisoners rush their guards.
sides:
  - [abel, judoka, boxer, wrestler]
  - [guard, guard, guard, guard]
