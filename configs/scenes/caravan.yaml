format: 1
notes: Four knives fall on a caravan's escort.
sides:
  - [cossack, guard, guard, guard]
  - [cutthroat, cutthroat, cutthroat, cutthroat]
