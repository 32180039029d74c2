format: 1
about: Goes for the throat, by way of the body when it must, and chokes.
minds_goal: true
lines:
  - {if: [foe_health <= 2, strike_chance >= 50], do: strike}
  - {if: throat_held, do: [strike, throw, choke, escape], pick: best}
  - {if: choke_dice >= 3, do: choke}
  - {if: held, do: [strike, grab_throat, throw, choke, escape, stand], pick: best}
  - {if: prone, do: [strike, choke, stand], pick: best}
  # In a group: free a held ally, and hit a foe whose throat an ally already has.
  - {if: [foe_holds_another, not armed], do: approach}
  - {if: [foe_holds_another, grab_throat_chance >= 25, choke_dice >= 5], do: grab_throat}
  - {if: foe_holds_another, do: strike}
  - {if: [foe_throat_held, foe_held_by_another], do: strike}
  - {if: [armed, not contact, not engaged], do: strike}
  - {if: [damage >= 2, strike_chance >= 30], do: strike}
  # Against a foe who tears out of every hold, or is nearly beaten, the throat is no short cut.
  - {if: [contact, foe_overpower_chance >= 25], do: [strike, grab, throw], pick: best}
  - {if: foe_health <= 3, do: strike}
  - {if: [grab_throat_chance >= 22, choke_dice >= 5], do: grab_throat}
  - {if: [grab_chance >= 35, grab_throat_dice >= 2, choke_dice >= 5], do: grab}
  - {do: [strike, grab, grab_throat, throw, choke], pick: best}
  - {do: approach}
  - {do: [intercept, let_in], pick: best}
