format: 1
notes: Four against four with fists, and no steel drawn.
sides:
  - [abel, boxer, thug, thug]
  - - wrestler
    - {name: docker, melee: 7, dodge: 5, athletics: 7, acrobatics: 3}
    - {name: docker, melee: 7, dodge: 5, athletics: 7, acrobatics: 3}
    - {name: docker, melee: 7, dodge: 5, athletics: 7, acrobatics: 3}
