"""The reason for a move, whoever chose it: what it is for, why that target, and what it does."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.summary.reading import MoveSummary, summary_of
from .aims import aim_of, is_hostile
from .claims import Claim
from .costs import left_undefended
from .deeds import MOST_ACTIONS, harm_of, of_a_technique, sequels_of
from .distance import keeping_guard, of_a_retreat, of_an_approach, way_back
from .sequels import in_best_play
from .targets import choice_of

# Less would show as none.
_LEAST_DAMAGE = 0.05


@dataclass(frozen=True)
class Motive:
    """Each claim is true of the move. None says that it is best, or how an agent came by it."""

    position: Position
    summary: MoveSummary
    aim: Claim | None
    """What the move does for the scene's goal or, failing that, why it has that target."""
    means: tuple[Claim, ...]
    """What it does, the main thing first."""
    sequels: tuple[Claim, ...]
    """What that changes for the turns to come."""
    prices: tuple[Claim, ...]

    @property
    def claims(self) -> tuple[Claim, ...]:
        return (*filter(None, [self.aim]), *self.means, *self.sequels, *self.prices)


def motive(position: Position, move: Move, *, exact: bool | None = None) -> Motive:
    """Its numbers are against the safest defence or, given `exact`, against the best."""
    summary = summary_of(position, move) if exact is None else in_best_play(position, move, exact)
    aim = aim_of(summary)
    if aim is None and is_hostile(summary):
        aim = choice_of(position, summary.move)
    means = [one._replace(actions=one.actions[:MOST_ACTIONS]) for one in _means(summary, aim)]
    is_a_retreat = any(one.kind == "backs_off" for one in means)
    sequels = list(of_a_retreat(summary))[:1] if is_a_retreat else sequels_of(summary)
    paying = "quick" if summary.technique and summary.technique.quick else "spends"
    prices = (Claim(paying, value=n, name=counter) for counter, n in summary.price.items())
    return Motive(position, summary, aim, tuple(means), tuple(sequels), tuple(prices))


def _means(summary: MoveSummary, aim: Claim | None) -> Iterator[Claim]:
    position, action = summary.position, summary.move.action
    if position.phase == "defend":
        yield _of_a_defence(summary)
    elif position.phase == "meet":
        yield from _of_a_meeting(summary)
    elif action == "approach":
        yield from of_an_approach(summary)
    elif summary.technique:
        yield from of_a_technique(summary)
    elif aim is None:  # A run always has one.
        yield next(_of_waiting(summary))


def _of_a_defence(summary: MoveSummary) -> Claim:
    options = summary.position.options()
    if summary.pool is None:
        return Claim("endures")
    if summary.chance == 0:
        return Claim("blunts" if summary.pool.dice > 0 else "hopeless")
    if summary.injury >= _LEAST_DAMAGE:
        return Claim("strikes_back", summary.foe, value=summary.chance, against=summary.injury)
    likeliest = max(option.chance for option in options)
    kind = "best_defence" if summary.chance >= likeliest - 1e-9 else "defence"
    return Claim("only_defence" if len(options) == 1 else kind, value=summary.chance)


def _of_a_meeting(summary: MoveSummary) -> Iterator[Claim]:
    if summary.pool:
        yield Claim("intercepts", summary.foe, value=summary.chance)
        yield from harm_of(summary)
    else:
        stops = next(one.chance for one in summary.position.options() if one.pool)
        yield Claim("lets_in", summary.foe, value=stops)
        yield from keeping_guard(summary)


def _of_waiting(summary: MoveSummary) -> Iterator[Claim]:
    position, me = summary.position, summary.position.mover
    others = [summary_of(position, move) for move in position.moves() if move != summary.move]
    if not others:
        yield Claim("only")
    lost = [set(left_undefended(other)) for other in others if other.price]
    if kept := tuple(sorted(set.intersection(*lost))) if lost else ():
        yield Claim("saves", actions=kept)
    if not position.status(me).contacts:
        way_in = way_back(summary.lands.after, summary.foe, me)
        if way_in and way_in.kind == "keeps_off":
            yield way_in
    yield from keeping_guard(summary)
    yield Claim("passes_up", actions=tuple(dict.fromkeys(one.move.action for one in others)))
