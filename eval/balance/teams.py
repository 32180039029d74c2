"""What each side of a scene gives up by keeping to a team tactic, or by going without an action."""

import functools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...agents import Agent, load_agent, solve
from ...agents.solver.value_tables import ValueTables
from ...env.errors import RandoriError, TooLargeError
from ...env.play.game import Game
from ...env.words import Message
from ..forecast import forecast
from .averages import Statistic
from .duels import DIGITS, Decisions, read_decisions
from .lab import Lab
from .repertoire import actions_of, attacks_of, holds_of, pursuits_of

FIGHTS = 400

# The solver bans actions to a whole side. Roles and targets it can only judge as a fixed policy,
# which is asked about every position in every round. Past this many combinations of health that
# takes hours, so they are sampled, though still with the solver's moves.
EXACT_ROLES = 128


@dataclass(frozen=True)
class Tactic:
    kind: Literal["free", "hold", "seize", "focus", "ban"]
    side: int
    row: int | None = None
    """Who holds, or who is the first target."""
    action: str | None = None


@dataclass(frozen=True)
class Weighed:
    tactic: Tactic
    score: Statistic
    """The side's own. A sampled one has an interval."""
    cost: Statistic


@dataclass(frozen=True)
class TeamReport:
    game: Game
    solved: bool
    """If not, every score is an estimate from the learned agent's play."""
    fights: int
    score: Statistic
    """The first side's, with both sides free."""
    tactics: list[Weighed]
    caveats: list[str]
    """Why the learned agent may play this scene worse than usual."""


class ConstrainedAgent(Agent):
    """Makes the best move that its tactic allows, and breaks the tactic only if it allows none."""

    def __init__(self, game: Game, tactic: Tactic, exact: bool) -> None:
        super().__init__(tactic.kind)
        self.game, self.tactic, self.exact = game, tactic, exact

    def policy(self, rules: np.ndarray, states: np.ndarray) -> np.ndarray:
        """Action probabilities, shape (n, moves), for states of shape (n,)."""
        decisions = read_decisions(rules, states, self.exact)
        allowed = np.where(self._forbidden(decisions), -np.inf, decisions.action_values)
        stuck = np.isinf(allowed).all(axis=1, keepdims=True)
        probabilities = np.zeros(allowed.shape)
        probabilities[
            np.arange(len(probabilities)),
            np.where(stuck, decisions.action_values, allowed).argmax(axis=1),
        ] = 1.0
        return probabilities

    def _forbidden(self, at: Decisions) -> np.ndarray:
        """A mask of shape (n, moves)."""
        tactic, rules = self.tactic, self.game.rules
        if tactic.kind in ("free", "ban"):
            return np.broadcast_to(
                np.isin(at.actions, [tactic.action or ""]), at.action_values.shape
            )
        aimed = np.isin(at.actions, pursuits_of(rules))
        if tactic.kind == "focus":
            foes = self.game.team(1 - tactic.side)
            queue = np.array(sorted(foes, key=lambda row: row != tactic.row))
            target = queue[at.exposed[:, queue].argmax(axis=1), None]
            return np.where(at.targets == target, False, aimed)
        attack, grapple = (
            np.isin(at.actions, attacks_of(rules)),
            np.isin(at.actions, holds_of(rules)),
        )
        if tactic.kind == "seize":
            return np.broadcast_to(attack & ~grapple, at.action_values.shape)
        held = at.grips[:, tactic.row, None]
        striker = grapple | aimed & (held >= 0) & (at.targets != held)
        return np.where(at.movers[:, None] == tactic.row, attack & ~grapple, striker)


def weigh_tactics(
    game: Game, lab: Lab | None = None, fights: int | None = None, seed: int = 0
) -> TeamReport:
    """Exactly if the scene can be solved. Giving `fights` samples it even so."""
    lab = lab or Lab()
    if fights is not None and fights < 2:
        raise RandoriError(Message("teams.few_fights"))
    if game.start().is_over:
        raise RandoriError(Message("solver.over_already"))
    with lab.stage(Message("teams.stage.solving")):
        solved = fights is None and _is_solvable(game)
    caveats = [] if solved else load_agent("learned").caveats(game)
    tactics = [Tactic("free", 0), *_tactics(game)]
    work = functools.partial(_score, game, solved, fights or FIGHTS, seed)
    with lab.stage(Message("teams.stage.tactics"), len(tactics)):
        free, *scores = lab.map(work, list(enumerate(tactics)))
    weighed = [
        Weighed(
            tactic, _own(score, tactic.side), _less(*(_own(s, tactic.side) for s in (free, score)))
        )
        for tactic, score in zip(tactics[1:], scores, strict=True)
    ]
    return TeamReport(game, solved, fights or FIGHTS, free, weighed, caveats)


def _is_solvable(game: Game) -> bool:
    """A scene whose value alone fits in memory would take far too long for each of its bans."""
    if game.initiative and not game.is_duel:
        return False
    try:
        ValueTables.check_budget(solve(game).graph)
    except TooLargeError:
        return False
    return True


def _tactics(game: Game) -> Iterator[Tactic]:
    for side in (0, 1):
        team, foes, roles = game.team(side), game.team(1 - side), game.roles
        if len(team) > 1 and holds_of(game.rules):
            yield from (Tactic("hold", side, row) for row in _unlike(game, team))
            if any(roles[row].captive for row in foes):
                yield Tactic("seize", side)
        if len(team) > 1 and len(foes) > 1:
            yield from (Tactic("focus", side, row) for row in _unlike(game, foes))
        known = {name for row in team for name in game.fighters[row].techniques}
        unknown = set(game.rules.trained) - known
        actions = [action for action in actions_of(game.rules) if action not in unknown]
        actions += ["run"] * any(roles[row].runs > 0 for row in team)
        yield from (Tactic("ban", side, action=action) for action in actions)


def _unlike(game: Game, rows: tuple[int, ...]) -> list[int]:
    """The first of each sheet and role."""
    return sorted({(game.fighters[r], game.roles[r]): r for r in reversed(rows)}.values())


def _score(game: Game, solved: bool, fights: int, seed: int, task: tuple[int, Tactic]) -> Statistic:
    """The first side's score. The dice differ from tactic to tactic, as `_less` assumes."""
    number, tactic = task
    constrained, turn = ConstrainedAgent(game, tactic, solved), -1 if tactic.side else 1
    if solved and tactic.kind in ("free", "ban"):
        first, second = ([tactic.action] if tactic.action else [], [])[::turn]
        return Statistic(round(solve(game, banned=(first, second)).score, DIGITS))
    if solved and math.prod(sheet.health for sheet in game.fighters) <= EXACT_ROLES:
        players = (None, constrained) if tactic.side else (constrained, None)
        return Statistic(round(solve(game, players=players).score, DIGITS))
    free = ConstrainedAgent(game, Tactic("free", 1 - tactic.side), solved)
    agents = (free, constrained) if tactic.side else (constrained, free)
    score = forecast(game.start(), agents, fights, 1000 * seed + number).score
    return Statistic(score.value).within(score.low, score.high)


def _own(score: Statistic, side: int) -> Statistic:
    if not side:
        return score
    own = Statistic(100 - score)
    return own.within(100 - score.interval[1], 100 - score.interval[0]) if score.interval else own


def _less(one: Statistic, other: Statistic) -> Statistic:
    """The difference of two independent statistics, with Newcombe's interval."""
    difference = Statistic(one - other)
    if not (one.interval or other.interval):
        return difference
    (low, high), (its_low, its_high) = (each.interval or (each, each) for each in (one, other))
    below, above = math.hypot(one - low, its_high - other), math.hypot(high - one, other - its_low)
    return difference.within(difference - below, difference + above)
