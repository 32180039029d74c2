format: 2
techniques:
  strike:
    effects:
    - wound: melee
