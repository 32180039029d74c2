format: 1
about: Weighs each move's chance to land against what it would gain.
minds_goal: true
# In a group the weighing also picks the foe: the weak, the dangerous, and whoever holds an ally.
lines:
  - {do: any, pick: best}
