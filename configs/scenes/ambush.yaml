format: 1
notes: Bandits spring on three travellers, and all move before them.
sides:
  - [abel, boxer, judoka]
  - [cutthroat, guard, thug, thug]
order: [cutthroat, guard, thug, thug 2, abel, boxer, judoka]
