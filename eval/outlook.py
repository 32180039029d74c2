"""Whether a fight is worth playing on: a side may be all but lost, or nothing may be happening."""

import threading
from collections.abc import Iterable
from typing import Literal

from cachetools import LRUCache, cached

from ..agents import load_agent
from ..agents.learned import built_in_network
from ..env.kernel import endings
from ..env.kernel.layout import YIELDED
from ..env.model.vocabulary import MAX_HEALTH
from ..env.play.game import Position
from .forecast import forecast

WayOut = Literal["flee", "yield"]

# A side whose estimated score is below this has its fight played out.
DOUBTFUL = 15.0
# It is all but lost if it wins at most one of these fights, or draws two. The first few come
# apart, since they settle most cases.
FIGHTS, MOST_WINS = (8, 40), 1.0

# A fight goes nowhere if in so many rounds nobody has lost more than this share of what it had.
QUIET_ROUNDS, SCRATCH = 5, 0.1


@cached(LRUCache(256), lock=threading.Lock())
def losing_side(position: Position) -> int | None:
    """The side that is all but lost as a turn begins, if one is. The answer never varies.

    The network only picks the positions to play out: under unfamiliar rules it may give up on a
    side that can still win. The tactician's fights follow the real rules and goals.
    """
    ((value, _),) = built_in_network()(position.game.rulebook, position.states)
    side, wins = int(value > 0), 0.0
    if 50 * (1 - abs(value)) >= DOUBTFUL:
        return None
    tactician = load_agent("tactician")
    for seed, fights in enumerate(FIGHTS):
        score = forecast(position, (tactician, tactician), fights, seed).score.value
        wins += fights * (100 - score if side else score) / 100
        if round(wins, 1) > MOST_WINS:
            return None
    return side


def way_out(position: Position, row: int) -> WayOut | None:
    """How a fighter would leave: as when its nerve breaks, but it yields if it is down at an
    enemy's feet, or if the fight is about it. A beast never yields, so it may have no way out."""
    status, role, states = position.status(row), position.game.roles[row], position.states.copy()
    states[0]["fighters"][row]["breaks_at"] = MAX_HEALTH
    is_cornered = status.prone and bool(status.contacts)
    is_caught = endings.lost_nerve(states[0], row) == YIELDED
    if not (is_caught or is_cornered or role.protected or role.runs):
        return "flee"
    return None if position.game.fighters[row].acts_as == "beast" else "yield"


def goes_nowhere(positions: Iterable[Position]) -> bool:
    """Whether the latest rounds of a fight, given from its start, have brought no end nearer."""
    *earlier, now = positions
    if any(role.holds_out for role in now.game.roles):  # There every round brings it nearer.
        return False
    then = next((one for one in earlier if one.round >= now.round - QUIET_ROUNDS), now)
    if now.round - then.round < QUIET_ROUNDS or then.game.names != now.game.names:
        return False
    return all(_is_as_it_was(then, now, row) for row in range(len(now.game.fighters)))


def _is_as_it_was(then: Position, now: Position, row: int) -> bool:
    old, new = then.status(row), now.status(row)
    lives = [(old.health, new.health), (old.breath, new.breath)] + [
        (old.counters.get(name, 0), new.counters[name])
        for name, counter in now.game.rules.counters.items()
        if counter.knocks_out
    ]
    is_unhurt = all(abs(had - has) <= SCRATCH * had for had, has in lives)
    return is_unhurt and (old.out, old.runs) == (new.out, new.runs)
