format: 1
about: Closes in and hits, and stops only to get a hand off its throat or to get up.
lines:
  - {if: [foe_holds_throat, overpower_chance >= 25], do: escape}
  - {if: [foe_holds_throat, wriggle_chance >= 25], do: escape}
  - {if: [foe_holds_throat, break_grip_chance >= 25], do: escape}
  - {if: [prone, strike_chance < 40, foe_health > 2], do: stand}
  - {if: foe_holds_another, do: strike}
  - {if: [foe_holds_another, not armed], do: approach}
  - {if: foe_held_by_another, do: strike}
  - {if: [foe_held_by_another, not armed], do: approach}
  - {do: strike}
  - {do: [escape, stand, approach]}
  - {if: intercept_chance >= 10, do: intercept}
  - {do: let_in}
