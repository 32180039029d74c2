"""The reasons that lie ahead: the mover's next move, the enemy's reply, and the score."""

from ...env.play.game import Position
from ...env.summary.aftermath import is_mid_turn, next_decision
from ...env.summary.reading import MoveSummary, summary_of
from .claims import landings, lands_one_way
from .reason import CHANCE, HEALTH, SLIGHT_CHANCE, Reason, Weighed
from .sequels import Danger, best_move, score_if, threat

# A smaller difference in score is not worth a sentence.
_SCORE = 0.1

# A reply that works more often than this is no argument for the move before it.
_FEEBLE = 0.3


def follow_up(position: Position, better: MoveSummary, exact: bool) -> Weighed:
    """The mover's next move, in this turn or the next."""
    me, landed = position.mover, landings(better)
    if not landed or any(one.position.is_over for one in landed):
        return
    ahead = landed[0].position
    if is_mid_turn(ahead, me):
        yield from _in_the_same_turn(better, exact)
        return
    # What follows differs with the damage done, and then no one sentence is true of it.
    if len(landed) > 1 or not (better.lands.opens and lands_one_way(better)):
        return
    if ahead.turn in position.game.team(1 - position.game.sides[me]):
        reply = best_move(ahead, exact)
        if reply.pool and reply.chance < _FEEBLE:
            yield 0.12, Reason("answer", reply.chance, actions=(reply.move.action,))
    if turn := next_decision(ahead, me):
        opened = (one for one in turn.moves() if one.action in better.lands.opens)
        blows = (summary_of(turn, one) for one in opened if one.target == better.foe)
        then = max(blows, key=lambda one: (one.finishes, one.damage + one.breath), default=None)
        if then and (then.damage or then.breath):
            kind = "sets_up" if then.damage else "sets_up_choke"
            point = Reason(kind, then.chance, then.damage or then.breath, (then.move.action,))
            yield 0.3 * better.chance + 0.09, point


def _in_the_same_turn(better: MoveSummary, exact: bool) -> Weighed:
    """The best move after the likeliest landing, if every other landing allows it too."""
    landed = landings(better)
    move = best_move(landed[0].position, exact).move
    then = [
        (option, one.probability)
        for one in landed
        for option in one.position.options()
        if option.move == move and is_mid_turn(one.position, better.position.mover)
    ]
    actions, pools = (move.action,), [option.pool.dice for option, _ in then if option.pool]
    if len(then) < len(landed) or move.action == "wait":
        return
    if not pools:
        if better.technique:
            yield 0.5, Reason("quick_unrolled", actions=actions)
        return
    chance = sum(option.chance * share for option, share in then) / sum(p for _, p in then)
    yield 0.6, Reason("quick" if better.technique else "follows", chance, actions=actions)
    now = next((one.pool for one in better.position.options() if one.move == move), None)
    if now and min(pools) > now.dice:
        yield 0.59, Reason("boosts", min(pools) - now.dice, actions=actions)


def replies(position: Position, better: MoveSummary, other: MoveSummary, exact: bool) -> Weighed:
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


def stakes(position: Position, better: MoveSummary, other: MoveSummary, exact: bool) -> Weighed:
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
    if better.chance - other.chance >= SLIGHT_CHANCE:
        yield 0.3, Reason("lands", better.chance, other.chance)
    for kind, ours, theirs in (("reward", won, other_won), ("risk", lost, other_lost)):
        if ours is not None and theirs is not None and ours - theirs >= _SCORE:
            yield 0.2, Reason(kind, ours, theirs)
