"""The one reason that best accounts for a move, whoever chose it."""

from dataclasses import dataclass

from ...env.play.game import Position
from ...env.play.moves import Move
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


KINDS = (
    "only",
    "finish",
    "rescue",
    "strangle",
    "topple",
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
    "crowd",
    "run_the_gauntlet",
    "close_in",
    "make_room",
    "disengage",
    "rise",
    "bide",
    "keep_off",
    "keep_guard",
    "let_come",
    "best_defence",
    "defence",
    "hopeless",
)


def motive(position: Position, move: Move) -> Motive:
    known = facts(position, move)
    return Motive(position, _kind(position, known), known)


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
    return _without_dice(position, known) if known.pool is None else _with_dice(position, known)


def _without_dice(position: Position, known: Facts) -> str:
    me, enemy = position.mover, enemy_in(position, known.move)
    match known.move.action:
        case "approach" if known.hurt > 0:
            return "run_the_gauntlet"
        case "approach" if _close_penalty(position, enemy) and not position.status(enemy).contacts:
            return "crowd"
        case "approach":
            return "close_in"
        case "retreat":
            return "make_room" if _close_penalty(position, me) else "disengage"
        case "stand":
            return "rise"
    return "only" if len(position.moves()) == 1 else "bide"


def _with_dice(position: Position, known: Facts) -> str:
    me, enemy = position.mover, enemy_in(position, known.move)
    mine, theirs = position.status(me), position.status(enemy)
    after = known.if_works or position
    if not after.status(enemy).out and theirs.holds == me != after.status(enemy).holds:
        if theirs.grip == "throat":
            return "breathe"
        if not known.damage:
            return "best_escape" if _likeliest_escape(position, known) else "escape"
    if theirs.holds not in (None, me) and after.status(enemy).holds is None:
        return "rescue"
    if known.breath:
        return "strangle"
    if after.status(enemy).prone and not theirs.prone:
        return "topple"
    if not known.damage:
        return "opens" if known.opens else "tie_up"
    others = [position.status(row) for row in position.game.team(position.game.sides[enemy])]
    healths = sorted(other.health for other in others if not other.out)
    if len(healths) > 1 and theirs.health == healths[0] < healths[1]:
        return "weakest"
    if enemy not in mine.contacts:
        return "reach"
    return "floored" if theirs.prone else "held" if theirs.held_by else "damage"


def _likeliest_escape(position: Position, known: Facts) -> bool:
    likeliest = plans_in(position).get(ESCAPE)
    return likeliest is None or facts(position, likeliest).chance <= known.chance + 1e-9


def _close_penalty(position: Position, row: int) -> int:
    weapon = position.game.fighters[row].weapon
    return position.game.rules.weapons[weapon].close_penalty if weapon else 0
