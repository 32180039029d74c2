format: 1
about: Takes hold and throws, then hits or chokes whoever is on the ground.
minds_goal: true
lines:
  - {if: [foe_health <= 2, strike_chance >= 50], do: strike}
  - {if: holds_throat, do: [strike, throw, choke, escape], pick: best}
  - {if: throw_chance >= 25, do: throw}
  - {if: held, do: [strike, grab, throw, choke, escape, stand], pick: best}
  - {if: prone, do: [strike, stand], pick: best}
  # In a group, a throw frees a held ally, and one holds while another strikes.
  - {if: [foe_holds_another, not armed], do: approach}
  - {if: [foe_holds_another, not foe_prone, grab_chance >= 30, throw_chance >= 30], do: grab}
  - {if: foe_holds_another, do: strike}
  - {if: foe_held_by_another, do: strike}
  # A weapon that lands is better than a throw that takes two turns.
  - {if: [armed, not contact, not engaged], do: strike}
  - {if: [damage >= 2, strike_chance >= 35], do: strike}
  - {if: [not foe_prone, grab_chance >= 25, throw_chance >= 30, foe_health > 3], do: grab}
  - {do: [strike, grab, grab_throat, throw], pick: best}
  - {do: approach}
  - {do: [intercept, let_in], pick: best}
