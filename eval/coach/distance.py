"""What a fighter really gains by closing in, by backing off, or by making no roll."""

from collections.abc import Iterator

from ...env.play.game import Position
from ...env.play.moves import Move, dice_lost
from ...env.play.spending import price
from ...env.summary.aftermath import next_decision
from ...env.summary.reading import MoveSummary
from .claims import Claim, lands_one_way
from .targets import arrival


def of_an_approach(summary: MoveSummary) -> Iterator[Claim]:
    """What contact opens up, and then what else there is to know."""
    position, foe = summary.position, summary.foe
    arrived, now = arrival(position, foe), position.moves()
    new = tuple(one.action for one in arrived.moves() if one.target == foe and one not in now)
    yield Claim("closes_in" if new else "closes", foe, actions=new)
    if position.play(summary.move).phase == "meet":
        yield Claim("gauntlet", foe, value=summary.chance)
    elif lost := greatest_shift(summary.lands.foes_dice, -1):
        yield Claim("crowds", foe, value=lost[1], actions=(lost[0],))


def of_a_retreat(summary: MoveSummary) -> Iterator[Claim]:
    """Its gains, the surest first, and at last the plain truth if it has none."""
    position, after = summary.position, summary.lands.after
    me = position.mover
    left = [row for row in position.status(me).contacts if row not in after.status(me).contacts]
    left = [row for row in left if not (after.status(row).out or position.wavers(row))]
    if not (left and lands_one_way(summary)):
        return
    ways_back = [way_back(after, row, me) for row in left]
    yield from (one for one in ways_back if one and one.kind != "follows_freely")
    if summary.foe in left and (gained := greatest_shift(summary.lands.own_dice, 1)):
        yield Claim("makes_room", summary.foe, value=gained[1], actions=(gained[0],))
    yield from keeping_guard(summary)
    yield from filter(None, ways_back)


def way_back(position: Position, foe: int, me: int) -> Claim | None:
    """What it takes for an enemy who is apart to attack on its next turn, if that is plain."""
    turn = next_decision(position, foe)
    if turn is None:
        return None
    moves, rules, approach = turn.moves(), position.game.rules, Move("approach", me)
    if any(move.target == me and move != approach for move in moves):
        return Claim("follows_freely", foe)
    if approach not in moves:
        is_quick = (
            rules.techniques[one.action].quick for one in moves if one.action in rules.techniques
        )
        return None if any(is_quick) else Claim("out_of_reach", foe)
    if (met := turn.play(approach)).phase == "meet":
        stops = next(one.chance for one in met.options() if one.move.action == "intercept")
        return Claim("keeps_off", foe, value=stops)
    for counter, amount in price(rules, "approach").items():
        return Claim("costs_return", foe, value=amount, name=counter)
    return Claim("follows_freely", foe)


def keeping_guard(summary: MoveSummary) -> Iterator[Claim]:
    """For a move with no roll, where one with a roll would bring a token."""
    position = summary.position
    rolled = next((one.move for one in position.options() if one.pool), None)
    if rolled and not summary.pool:
        kept, spent = position.play(summary.move), position.play(rolled).roll(0)
        me = position.mover
        if (dice := token_dice(spent, me) - token_dice(kept, me)) > 0:
            yield Claim("keeps_guard", value=dice, actions=(rolled.action,))


def token_dice(position: Position, row: int) -> int:
    """What tokens take from each of a fighter's defences."""
    return dice_lost(position.game.rulebook[0], position.states[0], row, "tokens")


def greatest_shift(dice: dict[str, int], sign: int) -> tuple[str, int] | None:
    """The action whose pool moves furthest that way, and by how many dice."""
    shifts = ((action, sign * n) for action, n in dice.items() if sign * n > 0)
    return max(shifts, key=lambda pair: pair[1], default=None)
