format: 1
about: Takes hold and throws, then hits or chokes whoever is on the ground.
lines:
  - {if: [foe_health <= 2, strike_chance >= 50], do: strike}
  - {if: throw_chance >= 25, do: throw}
  - {do: choke}
  - {if: foe_holds_throat, do: escape}
  - {if: prone, do: stand}
  # A weapon that lands is better than a throw that takes two turns.
  - {if: [armed, not contact], do: strike}
  - {if: [damage >= 2, strike_chance >= 35], do: strike}
  # In a group, one holds while another strikes.
  - {if: foe_held_by_another, do: strike}
  - {if: [foe_holds_another, not engaged], do: approach}
  - {if: [not foe_prone, grab_chance >= 20, throw_chance >= 25], do: grab}
  - {if: [grab_throat_chance >= 30, choke_dice >= 4], do: grab_throat}
  - {do: strike}
  - {do: [escape, approach]}
  - {if: intercept_chance >= 10, do: intercept}
  - {do: let_in}
