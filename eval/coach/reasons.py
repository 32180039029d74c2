"""The facts in which a better move differs from a worse one."""

from ...env.model import kinds
from ...env.play.game import Position
from ...env.play.moves import dice_lost
from ...env.summary.reading import MoveSummary
from .aims import cover_changes
from .claims import landings, lands_one_way, sure_change
from .costs import of_counters
from .deeds import ends_the_grip
from .distance import greatest_shift, of_a_retreat, token_dice
from .happenings import technique_of
from .outlooks import follow_up, replies, stakes
from .reason import CHANCE, HEALTH, SLIGHT_CHANCE, Reason, Weighed
from .sequels import is_trade_off


def points_for(
    position: Position, better: MoveSummary, other: MoveSummary, exact: bool
) -> tuple[Reason, ...]:
    """All that speaks for the better move, the weightiest first."""
    if better.move == other.move:
        return ()
    weighed = list(of_counters(position, better, other, exact))
    if position.phase == "defend":
        weighed += _of_defences(position, better, other)
    else:
        weighed += _totals(position, better, other)
        weighed += _of_the_roll(position, better, other)
        weighed += _for_the_goal(position, better, other)
        weighed += _changes(position, better, other)
        weighed += _belongings(position, better, other)
        weighed += _guards(better, other)
        weighed += replies(position, better, other, exact)
    if all(point.kind == "keeps_grip" for _, point in weighed):
        weighed += stakes(position, better, other, exact)
    if position.phase != "defend":
        weighed += follow_up(position, better, exact)
    return tuple(point for _, point in sorted(weighed, key=lambda pair: -pair[0]))


def token_penalty(summary: MoveSummary) -> int:
    """The most dice that tokens take from the mover's defences after a move."""
    me = summary.position.mover
    return max(token_dice(one.position, me) for one in summary.outcomes)


def _prone_dice(position: Position, row: int) -> int:
    return dice_lost(position.game.rulebook[0], position.states[0], row, "prone")


def _of_defences(position: Position, better: MoveSummary, other: MoveSummary) -> Weighed:
    if better.chance > other.chance:
        yield 1.0, Reason("holds", better.chance, other.chance)
    if not is_trade_off(position):
        return
    health = position.game.fighters[position.mover].health
    if (less := other.finished - better.finished) >= CHANCE:
        yield 0.5 + 2 * less, Reason("lasts", better.finished, other.finished)
    elif (less := other.own_injury - better.own_injury) >= HEALTH:
        yield 0.2 + 2 * less / health, Reason("spared", better.own_injury, other.own_injury)
    if (more := better.finishes - other.finishes) >= CHANCE:
        yield 0.5 + 2 * more, Reason("finish", better.finishes, other.finishes)
    elif (more := better.injury - other.injury) >= HEALTH / 3:
        yield 0.3 + 2 * more / health, Reason("strikes_back", better.injury, other.injury)
    if better.chance:
        if sure_change(better, "falls", better.foe) and not other.lands.change("falls", other.foe):
            yield 0.2 + 0.3 * better.chance, Reason("floors", better.chance)
        # What the attacker's own failure does to it is no merit of one defence.
        own = position.game.rules.defence(better.move.action)
        given = {effect.argument for effect in own.effects if effect.kind == "give"}
        found = _belongings(position, better, other)
        yield from (pair for pair in found if pair[1].condition in (*given, ""))


def _of_the_roll(position: Position, better: MoveSummary, other: MoveSummary) -> Weighed:
    """Why one technique lands more often, or does more, than another."""
    ours, theirs = better.technique, other.technique
    if not (ours and theirs and better.pool):
        return
    needed = {option.move: option.threshold for option in position.options()}
    if needed[other.move] > needed[better.move] and better.chance - other.chance >= CHANCE:
        yield (
            better.chance - other.chance - 0.01,
            Reason("threshold", needed[better.move], needed[other.move]),
        )
    if ours.critical and better.critical - other.critical >= CHANCE:
        yield 0.5 * better.critical, Reason("critical", better.critical, ours.critical.at)
    if ours.pierces and not theirs.pierces and other.injury and better.injury > other.injury:
        rules = position.game.rules
        clothing = rules.clothing[position.game.fighters[other.foe].clothing]
        if rules.soak_roll or clothing.soak or clothing.soak_dice:
            yield 0.2, Reason("pierces")


def _guards(better: MoveSummary, other: MoveSummary) -> Weighed:
    """What a stance does to the enemy's dice, whether or not the move that takes it lands."""
    me, both = better.position.mover, (better, other)
    if not any(summary.lands.change("gains", me) for summary in both):
        return
    for kind, weight, one, rival, sign in (
        ("guards", 0.3, better, other, -1),
        ("opens_guard", 0.45, other, better, 1),
    ):
        shift, anyway = _sure_shift(one, sign), _sure_shift(rival, sign)
        if shift and shift[1] > (anyway[1] if anyway else 0):
            action, dice = shift
            yield weight + 0.05 * dice, Reason(kind, dice, actions=(action,), row=one.foe)


def _sure_shift(summary: MoveSummary, sign: int) -> tuple[str, int] | None:
    """An attack on the mover whose pool moves that way, by so much at least, whatever the roll."""
    if not summary.aftermaths or (summary.chance and not lands_one_way(summary)):
        return None
    first, *rest = (one.foes_dice for one in summary.aftermaths)
    least = {m: sign * min(sign * dice.get(m, 0) for dice in (first, *rest)) for m in first}
    return greatest_shift(least, sign)


def _totals(position: Position, better: MoveSummary, other: MoveSummary) -> Weighed:
    health = position.game.fighters[position.mover].health
    gain = better.chance - other.chance
    if other.goes_on and other.technique and not better.goes_on:
        return  # A quick technique is half a turn, and its figures alone would mislead.
    if better.finishes - other.finishes >= CHANCE and not better.spoils:
        yield (
            2 * (better.finishes - other.finishes),
            Reason("finish", better.finishes, other.finishes),
        )
    if better.pool and other.pool and gain >= CHANCE:
        yield gain, Reason("lands", better.chance, other.chance)
    if (more := better.damage - other.damage) >= HEALTH:
        yield 2 * more / health, Reason("damage", better.damage, other.damage)
    if (more := better.breath - other.breath) >= HEALTH:
        yield more / position.game.rules.breath, Reason("breath", better.breath, other.breath)
    if (less := other.own_injury - better.own_injury) >= HEALTH:
        kind = "unhurt" if other.move.action == "approach" else "provokes"
        yield 2 * less / health, Reason(kind, better.own_injury, other.own_injury)


def _for_the_goal(position: Position, better: MoveSummary, other: MoveSummary) -> Weighed:
    if not position.game.has_roles:
        return
    me = position.mover
    if better.lands.change("runs", me):
        yield 1.0, Reason("runs", position.status(me).runs + 1, position.game.roles[me].runs)
    elif (more := better.wins - other.wins) >= CHANCE:
        yield 3 * more, Reason("wins", better.wins, other.wins)
    if (less := other.spoils - better.spoils) >= SLIGHT_CHANCE:
        yield 0.3 + 3 * less, Reason("spares", better.spoils, other.spoils)
    if (more := better.routs - other.routs) >= CHANCE:
        yield 1.5 * more, Reason("routs", better.routs, other.routs)
    for kind, ours in (("uncovers", False), ("covers", True)):
        ones, others = (cover_changes(one, ours=ours, gained=ours) for one in (better, other))
        if ones and not others:
            yield 0.4 + better.chance, Reason(kind, better.chance, row=ones[0])


def _belongings(position: Position, better: MoveSummary, other: MoveSummary) -> Weighed:
    """Weapons and conditions."""
    me, enemy = position.mover, better.foe
    for kind, change, row in (
        ("disarms", "drops", enemy),
        ("disarms", "seizes", me),
        ("rearms", "picks_up", me),
        ("afflicts", "gains", enemy),
    ):
        if (made := sure_change(better, change, row)) and made != other.lands.change(change, row):
            condition = made.name if change == "gains" else ""
            yield 0.3 * better.chance + 0.2, Reason(kind, better.chance, condition=condition)
    backfires = other.technique and set(other.technique.on_failure) - set(other.technique.effects)
    if backfires and 1 - other.chance >= CHANCE:
        yield 0.4 * (1 - other.chance), Reason("backfires", other=1 - other.chance)


def _is_an_argument(position: Position, action: str) -> bool:
    """Gaining or losing an action says nothing if it comes and goes with the distance."""
    if technique := technique_of(position.game, action):
        return not kinds.is_positional(technique)
    return action != "approach"


def _changes(position: Position, better: MoveSummary, other: MoveSummary) -> Weighed:
    """What the better move changes on the table, and the other does not."""
    me, enemy = position.mover, better.foe
    light, heavy = token_penalty(better), token_penalty(other)
    if light < heavy:
        yield 0.15, Reason("tokens", light, heavy)
    ahead, otherwise = better.lands.after, other.lands.after
    if not (lands_one_way(better) and landings(better)) or position.wavers(enemy):
        return
    for kind, gained, shared in (
        ("opens", better.lands.opens, other.lands.opens),
        ("denies", better.lands.closes_for_foe, other.lands.closes_for_foe),
    ):
        actions = tuple(
            one for one in gained if one not in shared and _is_an_argument(position, one)
        )
        if actions and better.technique and not (kind == "denies" and better.ledger.foe_spends):
            yield 0.3 * better.chance + 0.1, Reason(kind, better.chance, actions=actions)
    kept = ahead.status(me).holds
    lets_go = kept == position.status(me).holds and otherwise.status(me).holds is None
    if kept is not None and lets_go and not otherwise.status(kept).out:
        yield 0.25, Reason("keeps_grip")
    grip = position.status(enemy)
    holds_on = all(one.position.status(enemy).grip for one in landings(other))
    if grip.grip and ends_the_grip(better, enemy) and otherwise.status(enemy).grip and holds_on:
        kind = "breathes" if (grip.holds, grip.grip) == (me, "throat") else "frees"
        yield better.chance + 0.2, Reason(kind, better.chance)
    if (regained := _prone_dice(position, me) - _prone_dice(ahead, me)) > 0:
        yield 0.6, Reason("rises", regained)
    if sure_change(better, "parted", me) and not other.lands.change("parted", me):
        met = (claim for claim in of_a_retreat(better) if claim.kind == "keeps_off")
        yield from ((0.4, Reason("parts", claim.value, row=claim.row)) for claim in met)
