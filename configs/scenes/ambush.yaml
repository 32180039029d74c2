format: 1
notes: Bandits spring on three travellers, and all move before them.
sides:
  - [abel, boxer, judoka]
  - [cutthroat, guard, wrestler, thug]
order: [cutthroat, guard, wrestler, thug, abel, boxer, judoka]
