format: 1
about: Keeps its distance, meets every approach with its weapon, and gets out of any grip.
minds_goal: true
lines:
  - {if: [foe_health <= 3, strike_chance >= 50], do: strike}
  - {if: foe_holds_throat, do: escape}
  - {if: [foe_holds_body, overpower_chance >= 25], do: escape}
  - {if: [foe_holds_body, wriggle_chance >= 25], do: escape}
  - {if: held, do: [strike, escape, stand], pick: best}
  - {if: prone, do: [strike, stand], pick: best}
  # In a group: free a held ally, and hit whoever an ally holds.
  - {if: foe_holds_another, do: strike}
  - {if: [foe_holds_another, not armed], do: approach}
  - {if: foe_held_by_another, do: strike}
  # Stepping back costs a turn, but no token, and the intercept wins the blow back.
  - {if: [armed, contact], do: [strike, retreat], pick: best}
  - {do: strike}
  - {do: approach}
  - {if: intercept_chance >= 5, do: intercept}
  - {do: let_in}
