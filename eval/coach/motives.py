"""The one reason that best accounts for a move, whoever chose it."""

from dataclasses import dataclass

from ...env.play.game import Position
from ...env.play.moves import Move
from .aims import Aim, aim_of
from .choices import ESCAPE, plans_in
from .consequences import Facts, enemy_in, facts

# From this chance on, the finish is what a move is for.
_GOES_FOR_FINISH = 0.25


@dataclass(frozen=True)
class Motive:
    """`kind` is one of KINDS. It is true of the move, and makes no claim that the move is best."""

    position: Position
    kind: str
    facts: Facts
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
)


def motive(position: Position, move: Move) -> Motive:
    known = facts(position, move)
    return Motive(position, _kind(position, known), known, aim_of(known))


def _kind(position: Position, known: Facts) -> str:
    if position.phase == "defend":
        likeliest = max(option.chance for option in position.options())
        if known.chance == 0:
            return "hopeless"
        if len(position.moves()) == 1:
            return "only"
        return "best_defence" if known.chance >= likeliest - 1e-9 else "defence"
    if known.finish >= _GOES_FOR_FINISH:
        return "finish"
    if position.phase == "meet":
        if known.pool:
            return "keep_off"
        spent = max(facts(position, move).tokens for move in position.moves())
        return "keep_guard" if known.tokens < spent else "let_come"
    if known.technique is None:
        return _of_the_frame(position, known)
    return _against_the_enemy(position, known) or _for_itself(position, known)


def _of_the_frame(position: Position, known: Facts) -> str:
    enemy = enemy_in(position, known.move)
    match known.move.action:
        case "approach" if known.hurt > 0:
            return "run_the_gauntlet"
        case "approach" if _close_penalty(position, enemy) and not position.status(enemy).contacts:
            return "crowd"
        case "approach":
            return "close_in"
        case "run":
            return "run"
    return "only" if len(position.moves()) == 1 else "bide"


def _against_the_enemy(position: Position, known: Facts) -> str | None:
    me, enemy = position.mover, enemy_in(position, known.move)
    theirs, then = position.status(enemy), known.effect.status(enemy)
    if not then.out and theirs.holds == me != then.holds:
        if theirs.grip == "throat":
            return "breathe"
        if not known.damage:
            return "best_escape" if _likeliest_escape(position, known) else "escape"
    if theirs.holds not in (None, me) and then.holds is None:
        return "rescue"
    if known.breath:
        return "throttle" if known.technique and known.technique.defences else "strangle"
    if then.prone and not theirs.prone:
        return "topple" if known.damage else "trip"
    if known.change("seizes", me):
        return "seize"
    if known.change("gains", enemy):
        return "afflict"
    if known.change("drops", enemy):
        return "disarm"
    if known.damage:
        return _wounding(position, enemy)
    if known.change("holds_body", me) or known.change("holds_throat", me):
        return "opens" if known.opens else "tie_up"
    return None


def _wounding(position: Position, enemy: int) -> str:
    theirs = position.status(enemy)
    others = [position.status(row) for row in position.game.team(position.game.sides[enemy])]
    healths = sorted(other.health for other in others if not other.out)
    if len(healths) > 1 and theirs.health == healths[0] < healths[1]:
        return "weakest"
    if position.mover not in theirs.contacts:
        return "reach"
    return "floored" if theirs.prone else "held" if theirs.held_by else "damage"


def _for_itself(position: Position, known: Facts) -> str:
    me = position.mover
    for change, kind in (("picks_up", "rearm"), ("rises", "rise"), ("gains", "brace")):
        if known.change(change, me):
            return kind
    if known.change("loses", me) and known.technique and known.technique.does("clear"):
        return "recover"
    if known.change("parted", me) or known.change("withdraws", me):
        return "make_room" if _close_penalty(position, me) else "disengage"
    if (held := position.status(me).holds) is not None and known.change("freed", held):
        return "let_go"
    return "prepares" if known.opens else "only" if len(position.moves()) == 1 else "idle"


def _likeliest_escape(position: Position, known: Facts) -> bool:
    likeliest = plans_in(position).get(ESCAPE)
    return likeliest is None or facts(position, likeliest).chance <= known.chance + 1e-9


def _close_penalty(position: Position, row: int) -> int:
    weapon = position.status(row).weapon
    return position.game.rules.weapons[weapon].close_penalty if weapon else 0
