"""The facts in which a better move differs from a worse one."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...env.model import kinds
from ...env.play.game import Position
from ...env.play.moves import Move, dice_lost
from ...env.summary.reading import MoveSummary
from .aims import cover_changes
from .happenings import technique_of
from .sequels import Danger, best_move, score_if, threat

# Differences smaller than these are not worth a sentence.
_CHANCE = 0.05
_HEALTH = 0.3
_SCORE = 0.1

# A reply that works more often than this is no argument for the move before it.
_FEEBLE = 0.3

# Unless there is nothing else to say.
_SLIGHT_CHANCE = 0.01


@dataclass(frozen=True)
class Reason:
    """One fact in favour of the better move, with the value for each move.

    wins       the chance to reach the scene's goal now
    spares     the chance to kill the one who is wanted alive
    routs      the chance to break an enemy's nerve
    runs       the runs then made, and those needed
    uncovers   the chance that the fighter in `row` loses its cover
    covers     the chance that the fighter in `row` has cover again
    disarms    the chance that the enemy loses its weapon
    rearms     the chance that the mover has a weapon again
    afflicts   the chance that the enemy gains `condition`
    backfires  the chance that the other move fails, which has effects of its own
    finish     the chance to put the enemy out now
    lands      the chance to take effect
    holds      the chance that the defence holds
    damage     expected damage
    breath     expected breath taken
    unhurt     expected damage suffered on the way
    survives   the chance that the enemy's best reply puts the mover's fighter out
    reply      the chance that the enemy's best reply lands; `actions` are the two replies
    blunts     the expected damage of that reply; `actions` are the two replies
    tokens     the dice that tokens then take from each of the mover's defences
    follows    `actions[0]` comes next in the same turn, and lands with chance `better`
    answer     if the move works, the enemy's best reply is `actions[0]`, with chance `better`
    sets_up    `actions[0]` is then best, with chance `better` and expected damage `other`
    sets_up_choke  the same, where `other` is the expected breath taken
    frees      the chance to end the enemy's grip, which the other move leaves
    breathes   the same for a grip on the mover's throat
    rises      the dice that the mover gets back by standing
    parts      the enemy must approach again, and can then be intercepted
    opens      `actions` become possible
    denies     the enemy loses `actions`
    keeps_grip  the mover keeps its grip, which the other move ends if it works
    reward     the score if the move works
    risk       the score if it fails
    gamble     against a move with no roll: the better move's score if it works, and if it fails
    no_gamble  for a move with no roll: the other move's score if it works, and if it fails
    gives_way  the score if the attack lands, and if it is defended
    """

    kind: str
    better: float = 0.0
    other: float = 0.0
    actions: tuple[str, ...] = ()
    row: int | None = None
    condition: str = ""


def points_for(
    position: Position, better: MoveSummary, other: MoveSummary, exact: bool
) -> tuple[Reason, ...]:
    """All that speaks for the better move, the weightiest first."""
    if better.move == other.move:
        return ()
    weighed = list(_totals(position, better, other))
    if position.phase != "defend":
        weighed += _for_the_goal(position, better, other)
        weighed += _changes(position, better, other)
        weighed += _belongings(position, better, other)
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


# A weight only orders the sentences. It is roughly the share of a fight that the fact is worth.
Weighed = Iterator[tuple[float, Reason]]


def _totals(position: Position, better: MoveSummary, other: MoveSummary) -> Weighed:
    health = position.game.fighters[position.mover].health
    gain = better.chance - other.chance
    if position.phase == "defend":
        if gain > 0:
            yield 1.0, Reason("holds", better.chance, other.chance)
        return
    if better.finishes - other.finishes >= _CHANCE and not better.spoils:
        yield (
            2 * (better.finishes - other.finishes),
            Reason("finish", better.finishes, other.finishes),
        )
    if better.pool and other.pool and gain >= _CHANCE:
        yield gain, Reason("lands", better.chance, other.chance)
    if (more := better.damage - other.damage) >= _HEALTH:
        yield 2 * more / health, Reason("damage", better.damage, other.damage)
    if (more := better.breath - other.breath) >= _HEALTH:
        yield more / position.game.rules.breath, Reason("breath", better.breath, other.breath)
    if (less := other.own_damage - better.own_damage) >= _HEALTH:
        yield 2 * less / health, Reason("unhurt", better.own_damage, other.own_damage)


def _for_the_goal(position: Position, better: MoveSummary, other: MoveSummary) -> Weighed:
    if not position.game.has_roles:
        return
    me = position.mover
    if better.lands.change("runs", me):
        yield 1.0, Reason("runs", position.status(me).runs + 1, position.game.roles[me].runs)
    elif (more := better.wins - other.wins) >= _CHANCE:
        yield 3 * more, Reason("wins", better.wins, other.wins)
    if (less := other.spoils - better.spoils) >= _SLIGHT_CHANCE:
        yield 0.3 + 3 * less, Reason("spares", better.spoils, other.spoils)
    if (more := better.routs - other.routs) >= _CHANCE:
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
    if other.technique and other.technique.on_failure and 1 - other.chance >= _CHANCE:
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
        if actions and better.technique:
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
    if ahead.turn == me and ahead.approached:
        if (then := best_move(ahead, exact)).pool:
            yield 0.6, Reason("follows", then.chance, actions=(then.move.action,))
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


def _replies(position: Position, better: MoveSummary, other: MoveSummary, exact: bool) -> Weighed:
    mild, harsh = threat(better, exact), threat(other, exact)
    if mild is None or harsh is None:
        return
    if (less := harsh.finish.size - mild.finish.size) >= _CHANCE:
        yield 2 * less, _compared("survives", mild.finish, harsh.finish)
    elif (less := harsh.chance.size - mild.chance.size) >= _CHANCE and mild.chance.size:
        yield less, _compared("reply", mild.chance, harsh.chance)
    elif (less := harsh.damage.size - mild.damage.size) >= _HEALTH:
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
