format: 1
name: Ира
melee: 6
dodge: 5
athletics: 6
acrobatics: 4
health: 9
clothing: mail
weapon: axe
wrestling: 7
techniques:
- sweep
