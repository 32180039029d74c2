format: 1
about: Weighs each move's chance to land against what it would gain.
lines:
  # An ally who is being choked comes first.
  - {if: [foe_holds_another, not throat_held], do: [choke, throw, strike], pick: best}
  - {if: [foe_holds_another, not armed, not engaged], do: approach}
  - {do: any, pick: best}
