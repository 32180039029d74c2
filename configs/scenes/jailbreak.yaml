format: 1
notes: A master and his pupil walk out past four warders.
sides:
  - [master, abel]
  - [guard, guard, guard, guard]
