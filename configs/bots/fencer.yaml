format: 1
about: Keeps its distance, meets every approach with its weapon, and gets out of any grip.
lines:
  - {if: [foe_health <= 3, strike_chance >= 40], do: strike}
  - {if: foe_holds_throat, do: escape}
  - {if: [held, overpower_chance > strike_chance], do: escape}
  - {if: [held, wriggle_chance > strike_chance], do: escape}
  - {if: [held, break_grip_chance > strike_chance], do: escape}
  - {if: [prone, strike_chance < 40], do: stand}
  # Stepping back costs a turn, but no token, and the intercept wins the blow back.
  - {if: [armed, contact, not foe_armed, close_penalty >= 1], do: retreat}
  - {if: [armed, strike_dice <= 0], do: retreat}
  - {if: foe_holds_another, do: strike}
  - {if: foe_held_by_another, do: strike}
  - {do: strike}
  - {do: [escape, stand, approach]}
  - {if: intercept_chance >= 5, do: intercept}
  - {do: let_in}
