"""For each kind of point, what its sentence asserts: `check(better, other, point)`.

Both moves are played out. Where a point speaks of best play, the exact solver chooses the moves.
"""

from collections import Counter
from functools import cache

from randori.agents import appraise
from randori.eval.coach.claims import Claim
from truth.claims import CLAIMS, can_pay, near
from truth.played_out import PlayedOut, dice, legal, option, price, term, turn_of

# The coach leaves out the rarest outcomes when it looks ahead.
AHEAD = 0.03


def both(measure, sign=1):
    """Each move has its stated number, and the better is beyond the other."""

    def check(b, o, r):
        ours, theirs = measure(b, r), measure(o, r)
        return near(r.better, ours) and near(r.other, theirs) and sign * (ours - theirs) > 0

    return check


def as_claim(kind, row=lambda b: b.foe, name=lambda b, r: ""):
    """It says what a motive's claim would, with the probability that the move works."""

    def check(b, _, r):
        claim = Claim(kind, row(b) if r.row is None else r.row, actions=r.actions, name=name(b, r))
        return near(r.better, b.chance) and CLAIMS[kind](b, claim)

    return check


@cache
def best_of(position):
    move = appraise(position, exact=True).moves[0].move
    enemies = position.game.team(1 - position.game.sides[position.mover])
    return PlayedOut(position, move, enemies[0] if move.target is None else move.target)


def goes_on(after, row):
    return after.phase == "act" and after.turn == row and (after.approached or after.used_quick)


@cache
def reply(played, me, has_rolled=False):
    """Over the enemy's next turn: that its first roll works, that it fells, and its injury."""
    found = Counter()
    for chance, after, *_ in played.ends:
        is_theirs = played.me == me and not after.is_over and after.turn != me
        if chance > 1e-4 and (is_theirs or goes_on(after, played.me)):
            for what, amount in turn_from(after, me, has_rolled).items():
                found[what] += chance * amount
    return found


@cache
def turn_from(position, me, has_rolled):
    then = best_of(position)
    if then.me == me:
        return reply(then, me, has_rolled)
    rolls = then.option.pool is not None
    found = Counter(works=then.chance * (rolls and not has_rolled), fells=then.fells(me))
    found.update({"injury": then.injury(me)})
    found.update(reply(then, me, has_rolled or rolls))
    return found


def replies(what):
    def check(b, o, r):
        ours, theirs = reply(b, b.me)[what], reply(o, b.me)[what]
        slack = AHEAD * max(1, theirs)
        return abs(r.better - ours) < slack > abs(r.other - theirs) and ours < theirs

    return check


def score(played, works):
    ends = [end for end in played.ends if end.works == works]
    side = played.game.sides[played.me]
    total = sum(end.chance * appraise(end.after, exact=True).score_for(side) for end in ends)
    return total / sum(end.chance for end in ends)


def scores(first, second):
    """Each is a move, 0 for the better one, and whether it has worked."""

    def check(*args):
        *moves, r = args
        true = [score(moves[which], works) for which, works in (first, second)]
        return abs(r.better - true[0]) < 100 * AHEAD > abs(r.other - true[1])

    return check


def target_for(b, after, action):
    """The target of what follows an approach or a quick technique need not be the same."""
    best = appraise(max(b.landed, key=lambda end: end.chance).after, exact=True).moves[0].move
    return option(after, action, best.target)


def follows(b, _, r):
    then = [(end.chance, target_for(b, end.after, r.actions[0])) for end in b.landed]
    mean = sum(p * one.chance for p, one in then) / sum(p for p, _ in then)
    return b.always(lambda after: goes_on(after, b.me)) and near(r.better, mean)


def sets_up(what):
    def check(b, _, r):
        def holds(turn, before):
            then = PlayedOut(turn, legal(turn, r.actions[0], b.foe), b.foe)
            as_stated = near(r.better, then.chance) and near(r.other, then.lost(b.foe, what))
            return as_stated and not legal(before, r.actions[0])

        return b.in_turns_of(b.me, holds)

    return check


def whatever_the_roll(which, sign):
    def check(*args):
        played, r = args[which], args[2]
        before = turn_of(played.position, r.row, skip=True)
        stays = (e.after for e in played.ends if not (e.after.is_over or e.after.status(r.row).out))
        turns = (turn_of(after, r.row) for after in stays)
        had = dice(before, r.actions[0], played.me)
        pools = (
            dice(t, r.actions[0], played.me) for t in turns if legal(t, r.actions[0], played.me)
        )
        return all(sign * (pool - had) >= r.better for pool in pools)

    return check


def affords(played, row, actions):
    """In the likeliest end that both survive, at the next decision of the fighter in `row`."""
    ends = (
        e for e in played.ends if not any(e.after.status(r).out for r in (played.me, played.foe))
    )
    turn = turn_of(max(ends, key=lambda end: end.chance).after, row)
    return [can_pay(turn, played.me, action) for action in actions]


def comes_back(b, _, r):
    def is_full(after):
        then = turn_of(after, b.foe) if goes_on(after, b.me) else after
        full = b.game.full_counters(b.me)[r.counter]
        return then is None or then.is_over or then.status(b.me).counters[r.counter] == full

    alive = (end.after for end in b.ends if not end.after.status(b.me).out)
    return r.counter in b.price and all(map(is_full, alive))


def most_tokens(played, _):
    return max(term(end.after, played.me, "tokens") for end in played.ends)


def soaks(played):
    worn = played.rules.clothing[played.game.fighters[played.foe].clothing]
    return played.rules.soak_roll or worn.soak or worn.soak_dice


def technique(played):
    return played.rules.techniques[played.move.action]


def frees(b, o, r):
    holds_on = all(end.after.status(b.foe).grip for end in o.landed)
    ends = b.always(lambda after: not after.status(b.foe).grip)
    return b.theirs.grip and ends and holds_on and near(r.better, b.chance)


def criticals(b, _, r):
    chance = sum(end.chance for end in b.ends if end.works and end.successes >= r.other)
    return technique(b).critical.at == r.other and near(r.better, chance)


def own_injury(played, _):
    return played.injury(played.me)


POINTS = {
    "wins": both(lambda p, _: p.wins),
    "spares": both(lambda p, _: p.ends_as("captive_killed"), -1),
    "routs": both(lambda p, _: p.routs),
    "runs": lambda b, o, r: (
        b.always(lambda a: a.status(b.me).runs == r.better) and r.other == b.game.roles[b.me].runs
    ),
    "uncovers": as_claim("opens_cover"),
    "covers": as_claim("gives_cover"),
    "disarms": lambda b, o, r: (
        b.theirs.weapon
        and near(r.better, b.chance)
        and b.always(lambda a: not a.status(b.foe).weapon)
    ),
    "rearms": lambda b, o, r: (
        near(r.better, b.chance) and b.always(lambda a: a.status(b.me).weapon)
    ),
    "afflicts": as_claim("afflicts", name=lambda b, r: r.condition),
    "floors": as_claim("floors"),
    "opens": as_claim("opens"),
    "backfires": lambda b, o, r: technique(o).on_failure and near(r.other, 1 - o.chance),
    "finish": both(lambda p, _: p.fells(p.foe)),
    "lands": both(lambda p, _: p.chance),
    "holds": both(lambda p, _: p.chance),
    "damage": both(lambda p, _: p.lost(p.foe)),
    "breath": both(lambda p, _: p.lost(p.foe, "breath")),
    "unhurt": lambda b, o, r: (
        o.position.play(o.move).phase == "meet" and both(own_injury, -1)(b, o, r)
    ),
    "provokes": both(own_injury, -1),
    "spared": both(own_injury, -1),
    "lasts": both(lambda p, _: p.fells(p.me), -1),
    "strikes_back": both(lambda p, _: p.injury(p.foe)),
    "survives": replies("fells"),
    "reply": replies("works"),
    "blunts": replies("injury"),
    "tokens": both(most_tokens, -1),
    "follows": follows,
    "quick": follows,
    "quick_unrolled": lambda b, o, r: b.always(
        lambda after: goes_on(after, b.me) and legal(after, r.actions[0])
    ),
    "boosts": lambda b, o, r: b.always(
        lambda after: (
            target_for(b, after, r.actions[0]).pool.dice
            >= target_for(b, b.position, r.actions[0]).pool.dice + r.better
        )
    ),
    "answer": lambda b, o, r: b.always(
        lambda after: (
            (then := best_of(after)).move.action == r.actions[0] and near(r.better, then.chance)
        )
    ),
    "sets_up": sets_up("health"),
    "sets_up_choke": sets_up("breath"),
    "frees": frees,
    "breathes": as_claim("breathes"),
    "rises": lambda b, o, r: b.always(
        lambda after: term(b.position, b.me, "prone") - term(after, b.me, "prone") == r.better > 0
    ),
    "parts": lambda b, o, r: CLAIMS["keeps_off"](b, Claim("keeps_off", r.row, value=r.better)),
    "denies": lambda b, o, r: (
        near(r.better, b.chance)
        and b.in_turns_of(
            b.foe,
            lambda turn, had: all(legal(had, one) and not legal(turn, one) for one in r.actions),
        )
    ),
    "keeps_grip": lambda b, o, r: (
        b.always(lambda a: a.status(b.me).holds == b.mine.holds is not None)
        and o.always(lambda a: a.status(b.me).holds is None)
    ),
    "reward": scores((0, True), (1, True)),
    "risk": scores((0, False), (1, False)),
    "gamble": scores((0, True), (0, False)),
    "no_gamble": scores((1, True), (1, False)),
    "gives_way": scores((0, False), (1, True)),
    "guards": whatever_the_roll(0, -1),
    "opens_guard": whatever_the_roll(1, 1),
    "exposes": lambda b, o, r: (
        not any(affords(o, o.foe, r.actions))
        and r.other == o.mine.counters[r.counter] - o.price[r.counter]
        and all(r.counter in price(o.position, one) for one in r.actions)
    ),
    "keeps": lambda b, o, r: (
        all(affords(b, b.me, r.actions))
        and not any(affords(o, b.me, r.actions))
        and all(r.counter in price(o.position, one) for one in r.actions)
    ),
    "saves": lambda b, o, r: (
        b.rules.counters[r.counter].refill == "never"
        and r.other == o.price[r.counter] > b.price.get(r.counter, 0)
    ),
    "spare": comes_back,
    "taxes": both(lambda p, r: p.paid(p.foe, r.counter)),
    "gains": both(lambda p, r: p.gained(p.me, r.counter)),
    "drains": both(lambda p, r: p.gained(p.foe, r.counter, -1)),
    "pierces": lambda b, o, r: technique(b).pierces and not technique(o).pierces and soaks(o),
    "threshold": both(lambda p, _: p.option.threshold, -1),
    "critical": criticals,
}
OF_BEST_PLAY = {
    "survives", "reply", "blunts", "follows", "quick", "boosts", "answer",
    "reward", "risk", "gamble", "no_gamble", "gives_way",
}  # fmt: skip
