format: 1
notes: Two unarmed friends meet two knives.
sides:
  - [abel, judoka]
  - [cutthroat, cutthroat]
