"""The facts in which a better move differs from a worse one."""

from ...env.model import kinds
from ...env.play.game import Position
from ...env.play.moves import Move, dice_lost
from ...env.summary.aftermath import is_mid_turn
from ...env.summary.reading import MoveSummary
from .aims import cover_changes
from .costs import of_counters
from .happenings import technique_of
from .reason import CHANCE, HEALTH, Reason, Weighed
from .sequels import Danger, best_move, in_best_play, is_trade_off, score_if, threat

# A smaller difference in score is not worth a sentence.
_SCORE = 0.1

# A reply that works more often than this is no argument for the move before it.
_FEEBLE = 0.3

# Unless there is nothing else to say.
_SLIGHT_CHANCE = 0.01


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
        weighed += _replies(position, better, other, exact)
    if all(point.kind == "keeps_grip" for _, point in weighed):
        weighed += _stakes(position, better, other, exact)
    if position.phase != "defend":
        weighed += _follow_up(position, better, exact)
    return tuple(point for _, point in sorted(weighed, key=lambda pair: -pair[0]))


def token_penalty(summary: MoveSummary) -> int:
    """The most dice that tokens take from the mover's defences after a move."""
    me = summary.position.mover
    return max(_penalty(one.position, me, "tokens") for one in summary.outcomes)


def _penalty(position: Position, row: int, term: str) -> int:
    return dice_lost(position.game.rulebook[0], position.states[0], row, term)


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
        falls, falls_anyway = (one.lands.change("falls", one.foe) for one in (better, other))
        if falls and not falls_anyway:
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
    lost, lost_anyway = (min(one.weakens for one in summary.aftermaths) for summary in both)
    if lost > lost_anyway:
        yield 0.3 + 0.05 * lost, Reason("guards", lost)
    gained_anyway, gained = (min(one.emboldens for one in summary.aftermaths) for summary in both)
    if gained > gained_anyway:
        yield 0.45 + 0.05 * gained, Reason("opens_guard", other=gained)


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
    if (less := other.spoils - better.spoils) >= _SLIGHT_CHANCE:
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
        if (made := better.lands.change(change, row)) and made != other.lands.change(change, row):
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
    if not better.chance or ahead.status(enemy).out or position.wavers(enemy):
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
    if grip.grip and not ahead.status(enemy).grip and otherwise.status(enemy).grip:
        kind = "breathes" if (grip.holds, grip.grip) == (me, "throat") else "frees"
        yield better.chance + 0.2, Reason(kind, better.chance)
    if (regained := _penalty(position, me, "prone") - _penalty(ahead, me, "prone")) > 0:
        yield 0.6, Reason("rises", regained)
    approach = Move("approach", me)
    if (
        better.lands.change("parted", me)
        and ahead.moves() == [approach]
        and ahead.play(approach).contest
    ):
        yield 0.4, Reason("parts")


def _follow_up(position: Position, better: MoveSummary, exact: bool) -> Weighed:
    """The mover's next move, in this turn or, if the enemy's reply goes as expected, the next."""
    me = position.mover
    ahead = next((one.position for one in better.outcomes if one.landed), None)
    if ahead is None or ahead.is_over:
        return
    if is_mid_turn(ahead, me):
        yield from _in_the_same_turn(better, ahead, exact)
        return
    if not better.lands.opens or ahead.turn not in position.game.team(1 - position.game.sides[me]):
        return
    reply = best_move(ahead, exact)
    if reply.pool and reply.chance < _FEEBLE:
        yield 0.12, Reason("answer", reply.chance, actions=(reply.move.action,))
    ahead = reply.outcomes[0].position
    if not ahead.is_over and ahead.turn == me:
        then = best_move(ahead, exact)
        if then.move.action in better.lands.opens and (then.damage or then.breath):
            kind = "sets_up" if then.damage else "sets_up_choke"
            point = Reason(kind, then.chance, then.damage or then.breath, (then.move.action,))
            yield 0.3 * better.chance + 0.09, point


def _in_the_same_turn(better: MoveSummary, ahead: Position, exact: bool) -> Weighed:
    then = in_best_play(ahead, best_move(ahead, exact).move, exact)
    actions = (then.move.action,)
    if then.pool is None:
        if better.technique and then.move.action != "wait":
            yield 0.5, Reason("quick_unrolled", actions=actions)
        return
    yield 0.6, Reason("quick" if better.technique else "follows", then.chance, actions=actions)
    pools = {option.move: option.pool for option in better.position.options()}
    if (pool := pools.get(then.move)) and then.pool.dice > pool.dice:
        yield 0.59, Reason("boosts", then.pool.dice - pool.dice, actions=actions)


def _replies(position: Position, better: MoveSummary, other: MoveSummary, exact: bool) -> Weighed:
    mild, harsh = threat(better, exact), threat(other, exact)
    if mild is None or harsh is None:
        return
    if (less := harsh.finish.size - mild.finish.size) >= CHANCE:
        yield 2 * less, _compared("survives", mild.finish, harsh.finish)
    elif (less := harsh.chance.size - mild.chance.size) >= CHANCE and mild.chance.size:
        yield less, _compared("reply", mild.chance, harsh.chance)
    elif (less := harsh.damage.size - mild.damage.size) >= HEALTH:
        health = position.game.fighters[position.mover].health
        yield 2 * less / health, _compared("blunts", mild.damage, harsh.damage)


def _compared(kind: str, mild: Danger, harsh: Danger) -> Reason:
    return Reason(kind, mild.size, harsh.size, (mild.action, harsh.action))


def _stakes(position: Position, better: MoveSummary, other: MoveSummary, exact: bool) -> Weighed:
    """Where no single fact accounts for the gain: whether it lies in success or in failure."""
    won, lost = score_if(better, True, exact), score_if(better, False, exact)
    if position.phase == "defend":
        if better.chance < other.chance:
            held = score_if(other, True, exact)
            if lost is not None and held is not None and lost - held >= _SCORE:
                yield 0.5, Reason("gives_way", lost, held)
        return
    if not other.pool:
        if better.pool and won is not None and lost is not None:
            yield 0.5, Reason("gamble", won, lost)
        return
    other_won, other_lost = score_if(other, True, exact), score_if(other, False, exact)
    if not better.pool:
        if other_won is not None and other_lost is not None:
            yield 0.5, Reason("no_gamble", other_won, other_lost)
        return
    if better.chance - other.chance >= _SLIGHT_CHANCE:
        yield 0.3, Reason("lands", better.chance, other.chance)
    for kind, ours, theirs in (("reward", won, other_won), ("risk", lost, other_lost)):
        if ours is not None and theirs is not None and ours - theirs >= _SCORE:
            yield 0.2, Reason(kind, ours, theirs)
