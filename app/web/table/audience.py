"""Who is looking at a fight: the GM, who sees all, or the players, from whom NPCs keep secrets."""

import functools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from ....env.play.fight import Edit, Step
from ....env.play.game import Position
from ...session import hiding
from ...session.session import Session
from ...session.setup import Reseating
from ...wording import Wording
from ...wording.shipped_names import in_language, split_number, under_names


@dataclass(frozen=True)
class Masks:
    """What the players are not shown at one moment."""

    hidden: frozenset[int]
    aliases: tuple[str | None, ...]
    masked: frozenset[int]
    """The rows that are hidden or renamed at any time."""
    ranks: tuple[int, ...]
    """By row, the step since which the players know a fighter under its present name."""


class Audience:
    """A fight's names and rows as its GM and its players know them, in one language.

    The players' rows leave out those who are hidden: see `shown_rows`.
    """

    def __init__(self, session: Session, words: Wording) -> None:
        self.session, self.words = session, words
        # In its own language a fight keeps its names, even one that a shipped fighter has too.
        native = session.setup.language == words.language
        self._keep = {one.name for one in session.fight.start.game.fighters if native}
        self.masks = _masks(session)
        """For each position of the fight, from its start to the present."""

    @property
    def open_rows(self) -> list[int]:
        """Those whose figures the players see: not a foe that the GM runs by hand."""
        return [row for row in self.session.people if self.session.fight.game.sides[row] == 0]

    @property
    def shown_rows(self) -> list[int]:
        """The fight's row for each fighter in the players' view."""
        return [row for row in range(len(self.session.seats)) if row not in self.masks[-1].hidden]

    @functools.cached_property
    def seen(self) -> list[Position]:
        """What the players take each position of the fight for, from its start to the present."""
        fight = self.session.fight
        seen = [hiding.as_seen(fight.start, self.masks[0].hidden)]
        for at, step in enumerate(fight.steps):
            before = self._seen_before(at, step, seen[-1])
            seen.append(hiding.seen_after(before, step, self.masks[at + 1].hidden))
        return seen

    @property
    def present(self) -> Position:
        """The position that the players see now, under the names that they know."""
        return self.for_players(hiding.tidied(self.seen[-1], self.masks[-1].hidden))

    def for_gm(self, position: Position) -> Position:
        return under_names(position, in_language(position.game, self.words, self._keep))

    def for_players(self, position: Position, masks: Masks | None = None) -> Position:
        """Under the names that the players know, by default at present."""
        position = self.for_gm(position)
        return under_names(position, _public_names(position.game.names, masks or self.masks[-1]))

    def gm_step(self, step: Step) -> Step:
        return replace(step, before=self.for_gm(step.before), after=self.for_gm(step.after))

    def public_step(self, at: int, step: Step) -> Step | None:
        """None for a hidden fighter's wait, and for a move after what seemed to be the end."""
        before, now = self._seen_before(at, step, self.seen[at]), self.masks[at + 1]
        if not isinstance(step.event, Edit) and (before.is_over or step.before.mover in now.hidden):
            return None
        before = self.for_players(before, replace(self.masks[at], hidden=now.hidden))
        return Step(before, step.event, self.for_players(self.seen[at + 1], now))

    def _seen_before(self, at: int, step: Step, seen: Position) -> Position:
        """One who enters takes the players back to its own turn, which they had seen as passed."""
        hidden = self.masks[at + 1].hidden
        return seen if hidden == self.masks[at].hidden else hiding.as_seen(step.before, hidden)


def _masks(session: Session) -> list[Masks]:
    """A mask covers the steps before it was put on too, since the log is open to the players."""
    steps, rows = len(session.fight.steps), range(len(session.seats))
    changes = {at: one for at, one in session.setup.reseatings.items() if at < steps}
    # The seats up to each of those positions, the latest first.
    seatings = [(steps, session.seats), *((at, changes[at].before) for at in sorted(changes)[::-1])]
    masked = frozenset(
        row for _, seats in seatings for row, seat in enumerate(seats) if seat.hidden or seat.alias
    )
    since = {row: at + 1 for at in sorted(changes) for row in _newly_known(changes[at])}
    ranks = tuple(since.get(row, 0) for row in rows)
    found = [Masks(frozenset(), (None,) * len(rows), masked, ranks)] * (steps + 2)
    for at, seats in seatings:
        later = found[at + 1]
        hidden = later.hidden | {row for row, seat in enumerate(seats) if seat.hidden}
        aliases = [seat.alias or old for seat, old in zip(seats, later.aliases, strict=False)]
        masks = Masks(hidden, (*aliases, *later.aliases[len(aliases) :]), masked, ranks)
        found[: at + 1] = [masks] * (at + 1)
    return found[:-1]


def _newly_known(change: Reseating) -> Iterator[int]:
    for row, (was, now) in enumerate(zip_longest(change.before, change.after)):
        if was is None or was.hidden > now.hidden or was.alias not in (None, now.alias):
            yield row


def _public_names(names: tuple[str, ...], masks: Masks) -> tuple[str, ...]:
    """`Guard 2` alone would give away a first guard, so such namesakes are numbered anew."""
    rows = range(len(names))
    stems = [split_number(name)[0] for name in names]
    touched = {stems[row] for row in rows if row in masks.masked} | set(masks.aliases)
    public, seen = list(names), Counter[str]()
    for row in sorted(rows, key=lambda row: (row in masks.hidden, masks.ranks[row])):
        stem = masks.aliases[row] or stems[row]
        if stem in touched:
            seen[stem] += 1
            if seen[stem] > 1:
                public[row] = f"{stem} {seen[stem]}"
            elif masks.aliases[row] or stems.count(stem) > 1:
                public[row] = stem
    return tuple(public)
