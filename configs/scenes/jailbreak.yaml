format: 1
notes: A master and his cellmate walk out past four warders.
sides:
  - [master, boxer]
  - [guard, guard, guard, guard]
