"""How a fighter stands and what is under way, read from a kernel state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ..kernel import codes, roles
from ..kernel.facts import is_covered
from ..kernel.layout import DOWN, FLED, KNOCKED_OUT, MAX_ACTIONS, NONE, YIELDED, State
from ..model.rules import Rules
from ..model.vocabulary import ENDINGS
from .lineup import Lineup

Out = Literal["beaten", "choked", "knocked_out", "fled", "yielded"]

_OUT: dict[int, Out] = {
    DOWN: "choked",
    FLED: "fled",
    YIELDED: "yielded",
    KNOCKED_OUT: "knocked_out",
}


@dataclass(frozen=True)
class Status:
    """How one fighter stands."""

    health: int
    breath: int
    tokens: int
    prone: bool
    contacts: tuple[int, ...]
    holds: int | None
    grip: Literal["body", "throat"] | None
    held_by: tuple[int, ...]
    out: Out | None
    conditions: tuple[str, ...] = ()
    weapon: str | None = None
    """The one in its hand, which need not be its sheet's."""
    weapon_of: int | None = None
    """The row of that weapon's first owner."""
    runs: int = 0
    covered: bool = False
    """Whether an ally gives it cover at this moment."""
    counters: Mapping[str, int] = field(default_factory=dict, hash=False)
    """What it has left of each. `Game.full_counters` gives the most that it can have."""


@dataclass(frozen=True)
class Contest:
    """The approach or the action under way. One that names nobody has its actor for a target."""

    action: str
    actor: int
    target: int
    successes: int | None
    """Those rolled; at the soak roll, those that have landed."""
    defence: str | None


def status_of(game: Lineup, state: State, row: int) -> Status:
    fighters, rows = state["fighters"], range(len(game.fighters))
    me = fighters[row]
    owner, contacts = None if me["weapon"] == NONE else int(me["weapon"]), int(me["contacts"])
    return Status(
        health=int(me["health"]),
        breath=game.rules.breath - int(me["breath_lost"]),
        tokens=int(me["tokens"]),
        prone=bool(me["prone"]),
        contacts=tuple(other for other in rows if contacts >> other & 1),
        holds=None if me["grip"] == NONE else int(me["grip"]),
        grip=None if me["grip"] == NONE else "throat" if me["on_throat"] else "body",
        held_by=tuple(other for other, grip in enumerate(fighters["grip"][rows]) if grip == row),
        out=_OUT.get(int(me["out"])) if me["health"] else "beaten",
        conditions=codes.named(me["conditions"], game.rules.numbered_conditions),
        weapon=None if owner is None else game.fighters[owner].weapon,
        weapon_of=owner,
        runs=int(me["runs"]),
        covered=bool(me["behind"] and not me["out"] and is_covered(state, row)),
        counters=dict(zip(game.rules.numbered_counters, me["counters"].tolist(), strict=False)),
    )


def contest_of(rules: Rules, state: State) -> Contest | None:
    if state["other"] == NONE:
        return None
    return Contest(
        action=rules.numbered_actions[state["action"]],
        actor=roles.actor(state),
        target=roles.defender(state),
        successes=int(state["successes"]) or None,
        defence=None if state["defence"] == NONE else rules.numbered_actions[state["defence"]],
    )


def ending_names(rules: Rules) -> tuple[str, ...]:
    """The name of each `endings.ending_code`."""
    actions = rules.numbered_actions
    return (*actions, *[""] * (MAX_ACTIONS - len(actions)), *ENDINGS)
