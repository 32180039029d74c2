format: 1
notes: Two with blades come to collect a debt from two who have only their fists.
rules: soak-and-stun
sides:
  - [prizefighter, stevedore]
  - [enforcer, smuggler]
