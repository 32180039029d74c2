format: 1
about: Closes in and hits, and stops only to get out of a dangerous grip or to get up.
minds_goal: true
lines:
  - {if: held, do: [strike, escape, stand], pick: best}
  - {if: prone, do: [strike, stand], pick: best}
  # In a group: finish the weakest, free a held ally, and hit whoever an ally holds.
  - {if: foe_health <= 3, do: strike}
  - {if: foe_holds_another, do: strike}
  - {if: [foe_holds_another, not armed], do: approach}
  - {if: [foe_health <= 3, not armed], do: approach}
  - {if: foe_held_by_another, do: strike}
  - {if: [foe_held_by_another, not armed], do: approach}
  - {do: strike}
  - {do: approach}
  - {do: [intercept, let_in], pick: best}
