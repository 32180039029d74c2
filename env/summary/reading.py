"""A move's summary in the names of its rules."""

from dataclasses import dataclass

import numpy as np

from ..kernel.codes import CONDITIONS_BYTE, FACTS, TARGET_CONDITIONS_BYTE, named
from ..kernel.layout import FAILS, LANDS, State
from ..model.rules import Rules
from ..model.vocabulary import OWN_FACTS, PAIR_FACTS
from ..play.game import Position
from ..play.moves import Move
from .figures import FOE, MOVER, SUMMARY, TOTALS, summarise

_WRITABLE = {*PAIR_FACTS, *OWN_FACTS, *(f"target_{fact}" for fact in OWN_FACTS)}


@dataclass(frozen=True)
class Aftermath:
    """What a move has changed by the next decision, once it has landed or failed."""

    gained: tuple[str, ...]
    """Facts as a technique's needs name them: `grip`, `target_prone`, `target_locked`."""
    lost: tuple[str, ...]
    opens: tuple[str, ...]
    """The mover's actions against the foe."""
    closes: tuple[str, ...]
    opens_for_foe: tuple[str, ...]
    closes_for_foe: tuple[str, ...]
    progress: float
    """Towards the goal of the mover's side, where a win is 1 and a loss -1."""


@dataclass(frozen=True)
class MoveSummary:
    """The figures are exact averages over all rolls, against the safest defence."""

    foe: int
    """The row that the move names, or else the closest enemy's."""
    chance: float
    """That it lands: an approach arrives past any intercept, or a defence holds."""
    damage: float
    breath: float
    finishes: float
    """The chance that the foe is out by the next decision."""
    own_damage: float
    own_breath: float
    finished: float
    wins: float
    loses: float
    spoils: float
    """The chance that it kills a captive, and so draws the fight."""
    lands: Aftermath
    """After the mildest way to land."""
    fails: Aftermath


def summary_of(
    position: Position, move: Move | str, target: int | str | None = None
) -> MoveSummary:
    """The summary of a legal move."""
    book, code = position.game.rulebook[0], position.code(move, target)
    action, slot = int(book["move_action"][code]), int(book["move_slot"][code])
    summary = np.zeros(1, SUMMARY)[0]
    summarise(book, position.states[0], action, slot, summary)
    lands, fails = (_aftermath(position.game.rules, summary["outcomes"][w]) for w in (LANDS, FAILS))
    totals = {name: float(summary[name]) for name in TOTALS}
    return MoveSummary(foe=int(summary["foe"]), lands=lands, fails=fails, **totals)


def _aftermath(rules: Rules, outcome: State) -> Aftermath:
    opens, closes = (
        [named(actions, rules.numbered_actions) for actions in outcome[key]]
        for key in ("opens", "closes")
    )
    gained, lost = (_facts(rules, int(outcome[key])) for key in ("gained", "lost"))
    progress = float(outcome["progress"])
    return Aftermath(gained, lost, opens[MOVER], closes[MOVER], opens[FOE], closes[FOE], progress)


def _facts(rules: Rules, mask: int) -> tuple[str, ...]:
    own, foes = (
        named(mask >> byte, rules.numbered_conditions)
        for byte in (CONDITIONS_BYTE, TARGET_CONDITIONS_BYTE)
    )
    plain = (fact for fact in named(mask, FACTS) if fact in _WRITABLE)
    return (*plain, *own, *(f"target_{condition}" for condition in foes))
