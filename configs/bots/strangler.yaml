format: 1
about: Goes for the throat, by way of the body when it must, and chokes.
lines:
  - {if: [foe_health <= 2, strike_chance >= 50], do: strike}
  - {if: choke_dice >= 2, do: choke}
  - {if: foe_holds_throat, do: escape}
  - {if: prone, do: stand}
  - {if: [armed, not contact], do: strike}
  - {if: [foe_holds_another, not engaged], do: approach}
  - {if: foe_throat_held, do: strike}
  - {if: [grab_throat_chance >= 15, choke_dice >= 3], do: grab_throat}
  - {if: throw_chance >= 30, do: throw}
  - {if: [not armed, grab_chance >= 25, grab_throat_dice >= 0], do: grab}
  - {do: strike}
  - {do: [escape, approach]}
  - {if: intercept_chance >= 10, do: intercept}
  - {do: let_in}
