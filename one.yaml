format: 1
name: a0
melee: 2
dodge: 3
athletics: 2
acrobatics: 3
health: 2
clothing: clothed
weapon: baton
techniques:
- move0
- move1
- lunge
- intercept
- dodge
- parry
- slip
conditions:
- state0
