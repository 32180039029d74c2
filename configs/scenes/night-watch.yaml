format: 1
notes: The watch surprises a gang at a warehouse.
sides:
  - [guard, guard, guard]
  - [cutthroat, cutthroat, thug]
