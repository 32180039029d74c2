format: 1
about: 'Обезоруживает: then wrestles.'
uses:
- disarm
minds_goal: true
lines:
- if:
  - foe_armed
  - disarm_chance >= 30
  do:
  - disarm
- if:
  - throat_held
  do:
  - escape
- do:
  - strike
  - stand
  - approach
  pick: best
