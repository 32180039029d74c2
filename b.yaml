format: 1
sides:
- - name: abel
    melee: 8
    dodge: 7
    athletics: 8
    acrobatics: 5
    health: 12
    clothing: clothed
    weapon: null
- - name: thug
    melee: 5
    dodge: 3
    athletics: 6
    acrobatics: 2
    health: 12
    clothing: clothed
    weapon: null
rules:
  techniques:
    outnumbered:
      effects:
      - fall
  wound_step: 2
