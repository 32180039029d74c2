"""The rules of the fight, written once and compiled, and driven by the tables of a rulebook.

Everything else asks these functions: `mover` for who decides, `legal_moves`, `pool` and its terms,
`pending_dice` with `odds` for how a roll can fall, and `play` and `roll` for what follows.
This is the engine room, and not part of the public API: programs use `Fight` and `Position`.
"""
