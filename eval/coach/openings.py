"""The start of a duel that practises a theme: both unhurt, and as even as can be found."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from ...agents import appraise
from ...env import edits
from ...env.errors import RandoriError
from ...env.files import shipped_fighters
from ...env.files.spellings import find_name
from ...env.model.fighters import Fighter
from ...env.model.fitting import fits
from ...env.model.rules import Rules
from ...env.play.game import Position
from ...env.words import Message
from .grading import earns_mark
from .history import Progress
from .rounds import in_round
from .themes import candidates, is_one_duel

_BATCHES = 4
_EVEN = 15
"""Within this many points of 50 a start is even enough to stop looking."""


def opening(
    theme: str | None,
    rules: Rules,
    fighters: Sequence[Fighter],
    hero: Fighter | None,
    rng: np.random.Generator,
) -> tuple[Position, str | None]:
    """The position and its theme. With no theme, or none of it to be found, an ordinary start."""
    wanted = theme or "pressing"
    faults: dict[Position, float] = {}
    for _ in range(_BATCHES):
        batch = list(candidates(wanted, rules, fighters, rng, hero))
        starts = _afresh(batch) if theme else (one.game.start() for one in batch)
        for start in dict.fromkeys(starts):
            # One solve serves a batch of one duel, and the network may not know such rules.
            found = appraise(start, exact=is_one_duel(wanted, rules))
            is_idle = theme and not earns_mark(found.moves[0].score - found.moves[-1].score)
            is_borrowed = hero and start.game.fighters[0] != hero
            faults[start] = abs(found.score - 50) + _EVEN * (bool(is_idle) + bool(is_borrowed))
        if min(faults.values(), default=100) <= _EVEN:
            break
    if faults:
        return min(faults, key=faults.__getitem__), theme
    if theme:
        return opening(None, rules, fighters, hero, rng)
    raise RandoriError(Message("drill.none_found", theme=wanted))


def _afresh(positions: Sequence[Position]) -> Iterator[Position]:
    """The same in the first round and with nobody hurt, so that a whole fight lies ahead."""
    for position in positions:
        with suppress(RandoriError):
            start = in_round(_healed(_healed(position, 0), 1), 1)
            if not start.is_over and len(start.moves()) > 1 and start.mover == 0:
                yield start


def _healed(position: Position, row: int) -> Position:
    game = position.game
    for name, full in game.full_counters(row).items():
        if game.rules.counters[name].knocks_out:
            position = edits.set_counter(position, row, name, full)
    return edits.adjust(position, row, health=game.fighters[row].health, breath=game.rules.breath)


def usual_fighter(progress: Progress, rules: Rules, own: Sequence[Fighter]) -> Fighter | None:
    """The one that the player last chose to fight with, if these rules have its sheet."""
    sheets = {one.name: one for one in (*shipped_fighters(rules), *own) if fits(one, rules)}
    chosen = (fight.fighters for fight in reversed(progress.fights) if not fight.daily)
    found = (find_name(name, sheets) for names in chosen for name in names)
    return next((sheets[name] for name in found if name), None)
