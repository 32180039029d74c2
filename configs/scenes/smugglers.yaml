format: 1
notes: A patrol catches two armed smugglers at the landing.
sides:
  - [cossack, cutthroat]
  - [guard, guard, guard]
