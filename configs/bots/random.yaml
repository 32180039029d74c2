format: 1
about: Makes any legal move.
lines:
  - {do: any, pick: random}
