format: 1
notes: Four against four with fists, and no steel drawn.
sides:
  - [abel, boxer, judoka, thug]
  - - wrestler
    - {name: docker, melee: 7, dodge: 6, athletics: 8, acrobatics: 3}
    - {name: docker, melee: 7, dodge: 6, athletics: 8, acrobatics: 3}
    - {name: docker, melee: 7, dodge: 6, athletics: 8, acrobatics: 3}
