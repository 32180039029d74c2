"""All that the analyser reads from inside the solver. Its unit of work is a duel with some bans."""

import functools
import hashlib
import json
from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple

import numpy as np

from ...agents.learned import Learned
from ...agents.perfect import exact_search
from ...agents.search.depth import BULK_BUDGET
from ...agents.solver import Solution, forget, solve
from ...agents.solver.solving import graph_of
from ...env.kernel import roles
from ...env.kernel.codes import bits
from ...env.kernel.compiling import source_digest
from ...env.kernel.facts import is_covered
from ...env.kernel.layout import IN
from ...env.kernel.tables import rules_of
from ...env.model.bases import TABLES
from ...env.model.fighters import Fighter
from ...env.model.rules import Rules
from ...env.play.game import Game, Position
from .repertoire import blows_of

# Raise this when a record changes its fields or their meaning.
FORMAT = 2

# The last digits of a sum depend on its order, and reports must not differ between machines.
DIGITS = 9

Ban = frozenset[str]
Bans = tuple[Ban, Ban]
FREE: Ban = frozenset()


def engine() -> str:
    """What two results must share to be comparable: the kernel, the solver and our records."""
    return f"{FORMAT}-{source_digest('agents')}"


def rules_key(rules: Rules) -> str:
    """The same for rules that differ only in words, or in equipment, which is part of a sheet."""
    return hashlib.sha256(f"{engine()}{_what_plays(rules)}".encode()).hexdigest()


@functools.lru_cache(maxsize=64)
def _what_plays(rules: Rules) -> str:
    settings = rules.without_lines.model_dump(mode="json", exclude={"weapons", "clothing"})
    for table in settings.keys() & TABLES:
        for row in filter(None, settings[table].values()):
            row["label"] = None
    return json.dumps(settings, sort_keys=True)


def sheet_key(sheet: Fighter, rules: Rules) -> str:
    """The same for two sheets that play alike: names are left out."""
    rules.check_equipment(sheet)
    numbers = sheet.model_dump_json(exclude={"name", "weapon", "clothing"})
    weapons = rules.without_lines.weapons
    gear = weapons[sheet.weapon] if sheet.weapon else None, rules.clothing[sheet.clothing]
    text = numbers + "".join(item.model_dump_json() for item in gear if item)
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def fingerprint(game: Game) -> str:
    """The same for two duels that play alike."""
    sheets = [sheet_key(sheet, game.rules) for sheet in game.fighters]
    rest = {key.name: getattr(game, key.name) for key in fields(game)}
    text = repr(rest | {"rules": rules_key(game.rules), "fighters": sheets})
    return hashlib.sha256(text.encode()).hexdigest()


@dataclass(frozen=True)
class Record:
    """What is known of a duel. Scores are the first mover's; lists of two go by side."""

    score: float
    draw: float
    rounds: float
    by_round: list[float]
    endings: list[dict[str, float]]
    uses: list[dict[str, float]]
    legal: list[list[str]]
    sole_defences: list[list[str]]
    """Those that are sometimes the only one open, which no ban can take away."""
    idle_rounds: int
    """For how many rounds from the start both fighters wait, and no die is rolled."""
    banned: dict[str, float] = field(default_factory=dict)

    def label(self, bans: Bans) -> str:
        """Bans that differ only in what is never legal have the same label, and the same score."""
        return "|".join(",".join(sorted(bans[side] & set(self.legal[side]))) for side in (0, 1))

    def knows(self, bans: Bans) -> bool:
        return self.label(bans) in ("|", *self.banned)

    def score_under(self, bans: Bans) -> float:
        label = self.label(bans)
        return self.score if label == "|" else self.banned[label]


@dataclass(frozen=True)
class Job:
    """All that is wanted of one duel, so that its positions are laid out only once."""

    game: Game
    bans: frozenset[Bans] = frozenset()
    bans_if_contested: frozenset[Bans] = frozenset()
    margin: float = 0.0

    def missing(self, record: Record) -> list[Bans]:
        more = self.bans_if_contested if is_contested(record.score, self.margin) else frozenset()
        return sorted((b for b in self.bans | more if not record.knows(b)), key=record.label)

    def joined(self, other: "Job") -> "Job":
        return Job(
            self.game,
            self.bans | other.bans,
            self.bans_if_contested | other.bans_if_contested,
            min(self.margin, other.margin),
        )


def is_contested(score: float, margin: float) -> bool:
    return margin <= score <= 100 - margin


def work(job: Job, known: Record | None) -> Record:
    """Add to what is known of a duel whatever the job still lacks."""
    free = None
    if known:
        record = replace(known, banned=dict(known.banned))
    else:
        record = _describe(job.game, free := solve(job.game))
    # An action that perfect play never uses must still be banned to be weighed: the threat of it
    # may be what keeps the opponent from a better line.
    for bans in _cheapest_first(job.missing(record), job.game):
        if not record.knows(bans):
            is_idle = free is not None and _never_bind(bans, free)
            score = record.score if is_idle else solve(job.game, banned=bans).score
            record.banned[record.label(bans)] = round(score, DIGITS)
    forget()  # no duel is met twice
    return record


def _never_bind(bans: Bans, free: Solution) -> bool:
    """Whether both sides can keep to their best play, whatever the other does."""
    names, statistics = free.start.game.rules.numbered_actions, free.induction.statistics
    return all(statistics.can_spare(side, bits(ban, names)) for side, ban in enumerate(bans) if ban)


def _cheapest_first(wanted: list[Bans], game: Game) -> list[Bans]:
    """Bans that can leave a fighter only waiting need a larger graph, so they come last."""
    names = game.rules.numbered_actions
    allows = functools.cache(lambda ban: graph_of(game).allows(bits(ban, names)))
    return sorted(wanted, key=lambda bans: not all(map(allows, bans)))


class Challenge(NamedTuple):
    """A duel of which only the challenger's score is wanted. Side 0 moves first."""

    challenger: Fighter
    opponent: Fighter
    side: int
    ban: Ban = FREE
    counter: str = ""
    """One whose full is a point greater, for the challenger alone."""


def score_of(challenge: Challenge, rules: Rules) -> float:
    """Several times cheaper than a record. The duel's graph is kept until `forget`."""
    challenger, opponent, side, ban, counter = challenge
    game = Game.duel(*((opponent, challenger) if side else (challenger, opponent)), rules)
    states = game.opening.copy()
    for field_ in ("full_counters", "counters") if counter else ():
        states["fighters"][field_][0, side, rules.numbered_counters.index(counter)] += 1
    score = solve(Position(game, states), banned=(FREE, ban) if side else (ban, FREE)).score
    return round(100 - score if side else score, DIGITS)


class Decisions(NamedTuple):
    """`n` states of one fight as a team tactic sees them."""

    actions: np.ndarray
    """(moves,): the name of each move's action."""
    action_values: np.ndarray
    """(n, moves): for the mover's side. Minus infinity where the move is not legal."""
    targets: np.ndarray
    """(n, moves): the row that the move names, if it is aimed."""
    movers: np.ndarray
    """(n,): the row that must decide."""
    grips: np.ndarray
    """(n, MAX_FIGHTERS): whom each fighter holds, or a negative number."""
    exposed: np.ndarray
    """(n, MAX_FIGHTERS): whether each fighter is still in, and out of cover."""


def read_decisions(rules: np.ndarray, states: np.ndarray, exact: bool) -> Decisions:
    """For states of shape (n,). The values are the solver's, or else the evaluator's estimates."""
    tables, size = [], 2048 if exact else 32
    for start in range(0, len(states), size):
        some = states[start : start + size]
        if exact:
            trees = exact_search(rules, some)
            tables.append(trees.by_move(trees.trace.values, np.nan))
        else:
            tables.append(Learned(budget=BULK_BUDGET).action_values(rules, some))
    fighters, movers = states["fighters"], np.array([roles.mover(state) for state in states])
    own = fighters[np.arange(len(states)), movers]
    values = np.concatenate(tables) * np.where(own["side"], -1, 1)[:, None]
    exposed = fighters["out"] == IN
    for at, row in np.argwhere(exposed & (fighters["behind"] != 0)).tolist():
        exposed[at, row] = not is_covered(states[at], row)
    return Decisions(
        actions=np.array(rules_of(rules).numbered_actions)[
            rules["move_action"][0, : values.shape[1]]
        ],
        action_values=np.where(np.isnan(values), -np.inf, values),
        targets=own["enemies"][:, rules["move_slot"][0, : values.shape[1]]],
        movers=movers,
        grips=fighters["grip"],
        exposed=exposed,
    )


def _describe(game: Game, solution: Solution) -> Record:
    summary = solution.summary
    return Record(
        score=round(solution.score, DIGITS),
        draw=round(summary.draw, DIGITS),
        rounds=round(summary.rounds, DIGITS),
        by_round=[round(chance, DIGITS) for chance in summary.by_round],
        endings=[_rounded(endings) for endings in summary.endings],
        uses=[_rounded(uses) for uses in summary.uses],
        legal=[list(solution.open_actions(side)) for side in (0, 1)],
        sole_defences=[list(solution.sole_defences(side)) for side in (0, 1)],
        idle_rounds=_idle_rounds(game, solution),
    )


def _idle_rounds(game: Game, solution: Solution) -> int:
    """Stepping in and out can be as good as waiting, so the test is a roll, or a sure blow."""
    position, blows = game.start(), blows_of(game.rules)
    while not (position.is_over or position.needs_roll):
        move = position.move_of(solution.induction.statistics.best_move(position.states))
        if move.action in blows:
            return position.round - 1
        position = position.play(move)
    return position.round - position.needs_roll


def _rounded(amounts: dict[str, float]) -> dict[str, float]:
    return {name: kept for name, amount in amounts.items() if (kept := round(amount, DIGITS))}
