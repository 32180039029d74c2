"""The one reason that best accounts for a move, whoever chose it."""

from dataclasses import dataclass

from ...env.play.game import Position
from ...env.play.moves import Move
from ...env.summary.reading import MoveSummary, summary_of
from .aims import Aim, aim_of
from .choices import ESCAPE, plans_in
from .costs import left_undefended
from .reasons import token_penalty
from .sequels import in_best_play

# From this chance on, the finish is what a move is for.
_GOES_FOR_FINISH = 0.25


@dataclass(frozen=True)
class Motive:
    """`kind` is one of KINDS. It is true of the move, and makes no claim that the move is best."""

    position: Position
    kind: str
    summary: MoveSummary
    aim: Aim | None = None
    """What the move does for the scene's goal."""


# These are read from a change that the move makes, which gives them a weapon or a condition.
BY_CHANGE = ("seize", "disarm", "rearm", "afflict", "brace", "recover")
KINDS = (
    *BY_CHANGE,
    "only",
    "finish",
    "rescue",
    "strangle",
    "throttle",
    "topple",
    "trip",
    "best_escape",
    "escape",
    "breathe",
    "reach",
    "weakest",
    "floored",
    "held",
    "damage",
    "opens",
    "tie_up",
    "prepares",
    "let_go",
    "crowd",
    "run_the_gauntlet",
    "close_in",
    "make_room",
    "disengage",
    "rise",
    "run",
    "bide",
    "idle",
    "keep_off",
    "keep_guard",
    "let_come",
    "best_defence",
    "defence",
    "hopeless",
    "blunts",
    "strikes_back",
    "endures",
    "stuns",
    "drains",
    "gains",
    "saves",
    "passes",
    "closes",
    "stop",
    "get_up",
    "floors",
)


def motive(position: Position, move: Move, *, exact: bool | None = None) -> Motive:
    """Its figures are against the safest defence or, given `exact`, against the best."""
    summary = summary_of(position, move) if exact is None else in_best_play(position, move, exact)
    return Motive(position, _kind(position, summary), summary, aim_of(summary))


def _kind(position: Position, summary: MoveSummary) -> str:
    if position.phase == "defend":
        return _of_a_defence(position, summary)
    if summary.finishes >= _GOES_FOR_FINISH:
        return "finish"
    if position.phase == "meet":
        if summary.pool:
            return "keep_off" if summary.injury else "stop"
        spent = max(token_penalty(summary_of(position, move)) for move in position.moves())
        return "keep_guard" if token_penalty(summary) < spent else "let_come"
    if summary.technique is None:
        return _of_the_frame(position, summary)
    return _against_the_enemy(position, summary) or _for_itself(position, summary)


def _of_a_defence(position: Position, summary: MoveSummary) -> str:
    if summary.pool is None:
        return "endures"
    if summary.chance == 0:
        return "blunts" if summary.pool.dice else "hopeless"
    if len(position.moves()) == 1:
        return "only"
    if summary.injury:
        return "strikes_back"
    likeliest = max(option.chance for option in position.options())
    return "best_defence" if summary.chance >= likeliest - 1e-9 else "defence"


def _of_the_frame(position: Position, summary: MoveSummary) -> str:
    enemy = summary.foe
    match summary.move.action:
        case "approach" if not all(one.landed for one in summary.outcomes):
            return "run_the_gauntlet"
        case "approach" if _close_penalty(position, enemy) and not position.status(enemy).contacts:
            return "crowd"
        case "approach":
            return "closes" if summary.lands.after.moves() == [Move("wait")] else "close_in"
        case "run":
            return "run"
    if len(position.moves()) == 1:
        return "only"
    if kept_by_waiting(summary):
        return "saves"
    return "passes" if position.used_quick else "bide"


def kept_by_waiting(summary: MoveSummary) -> tuple[str, ...]:
    """The defences that any other move would leave the mover unable to pay for."""
    position = summary.position
    others = (summary_of(position, move) for move in position.moves() if move != summary.move)
    lost = [set(left_undefended(other)) for other in others if other.price]
    return tuple(sorted(set.intersection(*lost))) if lost else ()


def _against_the_enemy(position: Position, summary: MoveSummary) -> str | None:
    me, enemy = position.mover, summary.foe
    theirs, then = position.status(enemy), summary.lands.after.status(enemy)
    if not then.out and theirs.holds == me != then.holds:
        if theirs.grip == "throat":
            return "breathe"
        if not summary.injury:
            return "best_escape" if _likeliest_escape(position, summary) else "escape"
    if theirs.holds not in (None, me) and then.holds is None:
        return "rescue"
    if summary.breath:
        return "throttle" if summary.technique and summary.technique.defences else "strangle"
    if then.prone and not theirs.prone:
        return "topple" if summary.damage else "trip" if _prone_costs(position) else "floors"
    if summary.lands.change("seizes", me):
        return "seize"
    if summary.lands.change("gains", enemy):
        return "afflict"
    if summary.lands.change("drops", enemy):
        return "disarm"
    if summary.damage:
        return _wounding(position, enemy)
    if summary.injury:
        return "stuns"
    if summary.lands.change("holds_body", me) or summary.lands.change("holds_throat", me):
        return "opens" if summary.lands.opens and not position.wavers(enemy) else "tie_up"
    return "drains" if summary.ledger.drains else None


def _wounding(position: Position, enemy: int) -> str:
    theirs = position.status(enemy)
    others = [position.status(row) for row in position.game.team(position.game.sides[enemy])]
    healths = sorted(other.health for other in others if not other.out)
    if len(healths) > 1 and theirs.health == healths[0] < healths[1]:
        return "weakest"
    if position.mover not in theirs.contacts and position.status(position.mover).weapon:
        return "reach"
    return "floored" if theirs.prone else "held" if theirs.held_by else "damage"


def _for_itself(position: Position, summary: MoveSummary) -> str:
    me = position.mover
    rise = "rise" if _prone_costs(position) else "get_up"
    for change, kind in (("picks_up", "rearm"), ("rises", rise), ("gains", "brace")):
        if summary.lands.change(change, me):
            return kind
    if summary.lands.change("loses", me) and summary.technique and summary.technique.does("clear"):
        return "recover"
    if summary.ledger.gains:
        return "gains"
    if summary.lands.change("parted", me) or summary.lands.change("withdraws", me):
        return "make_room" if _close_penalty(position, me) else "disengage"
    if (held := position.status(me).holds) is not None and summary.lands.change("freed", held):
        return "let_go"
    return "prepares" if summary.lands.opens else "only" if len(position.moves()) == 1 else "idle"


def _likeliest_escape(position: Position, summary: MoveSummary) -> bool:
    likeliest = plans_in(position).get(ESCAPE)
    return likeliest is None or summary_of(position, likeliest).chance <= summary.chance + 1e-9


def _prone_costs(position: Position) -> bool:
    return position.game.rules.prone_penalty > 0


def _close_penalty(position: Position, row: int) -> int:
    weapon = position.status(row).weapon
    return position.game.rules.weapons[weapon].close_penalty if weapon else 0
