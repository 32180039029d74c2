"""The tactician's first weighing, kept so that scripts play the released games as they did.

A fight is taken as a race. A blow is worth the share that it takes of the foe's remaining life. A
grip, a knock-down or a step back is worth what it adds to one's own pace and takes from the foe's,
for as long as it is likely to last. The odds are the kernel's, read for a supposed footing.
"""

from ..kernel.codes import (
    APPROACH,
    BREAK_GRIP,
    CHOKE,
    GRAB,
    GRAB_THROAT,
    INTERCEPT,
    LET_IN,
    OVERPOWER,
    RETREAT,
    STAND,
    STRIKE,
    THROW,
    WRIGGLE,
)
from ..kernel.compiling import compiled, inlined, lowest
from ..kernel.layout import NONE, Row, Rulebook, State
from ..model.rules import SHIPPED, Rules
from .pools import (
    CLOSE,
    DODGES,
    HELD,
    PRONE,
    PRONE_GUARD,
    SHIFT,
    TOKENS,
    Stance,
    choke,
    escape,
    gather,
    grab,
    grab_throat,
    intercept,
    scratch_pair,
    strike,
    supposing,
    throw,
)

# Nobody plans further ahead than this many rounds.
HORIZON = 6.0
# A gain that has yet to come counts for less than a blow now.
LATER = 0.9
# One hold on the throat is worth more than its own rounds: the foe must answer it every time.
THROAT = 1.8
# It tips a tie towards the move that gets on with the fight.
A_HAIR = 1e-4

MAX_SIDE = 4
HOLDS = 1 << GRAB | 1 << GRAB_THROAT | 1 << THROW
FREES = 1 << THROW | 1 << OVERPOWER | 1 << WRIGGLE | 1 << BREAK_GRIP


def weighs_as_released(rules: Rules) -> bool:
    """Whether a released rules file could have said the same."""
    added = (
        *(rules.explode_on, rules.double_on, rules.cancel_on, rules.contest != "book"),
        *(rules.conditions, rules.techniques != SHIPPED["techniques"], *rules.wounded.values()),
        *(weapon.dice or weapon.block or not weapon.reach for weapon in rules.weapons.values()),
        *(clothing.soak for clothing in rules.clothing.values()),
    )
    return not any(added)


@inlined
def is_released_scene(state: State) -> bool:
    foes = state.fighters[0].foes
    return bool(not state.has_roles and max(foes, state.count - foes) <= MAX_SIDE)


@compiled
def gains(rules: Rulebook, state: State, row: int, foe: int, actions: int) -> tuple[int, float]:
    """The action of a set with the greatest gain, and a merit that ranks it among the foes."""
    me, other = state.fighters[row], state.fighters[foe]
    pair = scratch_pair()
    now, against = gather(rules, state, row, foe, pair, 0), gather(rules, state, foe, row, pair, 1)
    # In later rounds each meets the other's blows with the token of its own last action.
    usual = -rules.token_penalty * rules.action_gives_token
    mine, theirs = supposing(now, TOKENS, usual), supposing(against, TOKENS, usual)
    body = throat = fall = my_grip = their_grip = 0.0
    if actions & HOLDS:
        body, throat, fall = _holds(rules, pair, mine, theirs, not (me.prone or other.prone))
        my_grip = 0.0 if me.grip != foe else throat if me.on_throat else body
    if actions & FREES and other.grip == row:
        worths = _holds(rules, pair, theirs, mine, not (me.prone or other.prone))
        their_grip = worths[1] if other.on_throat else worths[0]
    best, most = NONE, -1e3
    while actions:
        action = lowest(actions)
        actions &= actions - 1
        if action == STRIKE:
            gain = _blow(strike(rules, pair, now))
        elif action == CHOKE:
            gain = _blow(choke(rules, pair, now))
        elif action == GRAB:
            gain = _change(grab(rules, pair, now), body - my_grip)
        elif action == GRAB_THROAT:
            gain = _change(grab_throat(rules, pair, now), THROAT * throat - my_grip)
        elif action == THROW:
            chance, share = throw(rules, pair, now)
            gain = share + _change(chance, fall - my_grip * me.on_throat + their_grip)
        elif FREES >> action & 1:
            gain = _change(escape(rules, pair, now, action), their_grip)
        elif action == INTERCEPT:
            gain = _intercept(rules, pair, me, now, against)
        elif action == APPROACH:
            gain = _approach(rules, pair, me, other, now, mine, theirs)
        elif action == STAND:
            gain = _stand(rules, pair, mine, theirs)
        elif action != RETREAT:
            gain = 0.0 if action == LET_IN else -1.0
        elif other.armed or not me.armed or me.contacts != 1 << foe:
            gain = -A_HAIR  # only a weapon against bare hands gains: anyone else just follows
        else:
            gain = LATER * _distance(rules, pair, mine, theirs) - A_HAIR
        if gain > most:
            best, most = action, gain
    if state.count == 2:
        return best, most
    # In a group a foe matters by the harm that it does, and more if it holds an ally.
    harm = 0.5 + _pace(rules, pair, theirs) * me.health
    has_an_ally = other.grip != NONE and other.grip != row
    return best, most * (harm * (1 + has_an_ally * (0.5 + other.on_throat)))


@inlined
def _blow(landing: tuple[float, float]) -> float:
    return landing[1] + A_HAIR * landing[0]


@inlined
def _change(chance: float, worth: float) -> float:
    return chance * (LATER * worth + A_HAIR / 2)


@compiled
def _holds(
    rules: Rulebook, pair: State, mine: Stance, theirs: Stance, both_stand: bool
) -> tuple[float, float, float]:
    """What a grip on the body, one on the throat, and a knock-down are worth."""
    pace = _pace(rules, pair, supposing(supposing(mine, DODGES, 1), SHIFT, 0))
    their_pace = _pace(rules, pair, supposing(theirs, HELD, 0))
    hindered = _pace(rules, pair, supposing(theirs, HELD, -rules.held_penalty))
    holding = supposing(supposing(mine, DODGES, 0), SHIFT, rules.shift_bonus)
    blow, squeeze = strike(rules, pair, holding)[1], choke(rules, pair, holding)[1]
    fall, chance, thrown = 0.0, 0.0, -1.0
    if both_stand:
        # A prone foe either spends a turn getting up, or fights on from the ground.
        ours = pace if mine[DODGES] and not mine[SHIFT] else _pace(rules, pair, mine)
        others = hindered if theirs[HELD] else their_pace
        over = _pace(rules, pair, supposing(mine, PRONE_GUARD, -rules.prone_penalty))
        under = _pace(rules, pair, supposing(theirs, PRONE, -rules.prone_penalty))
        fall = min(others, _rounds_left(over, under) * (over - ours + others - under))
        chance, thrown = throw(rules, pair, holding)
        thrown += chance * fall
    slips = max(
        escape(rules, pair, theirs, OVERPOWER), escape(rules, pair, theirs, WRIGGLE), A_HAIR
    )
    slips = max(slips, escape(rules, pair, theirs, BREAK_GRIP) * rules.melee_escape)
    by_body = max(blow, _in_two_steps(grab_throat(rules, pair, holding), squeeze))
    by_throat, paces = max(blow, squeeze), (pace, their_pace, hindered)
    body = _grip(by_body, chance, thrown, slips, paces)
    if max(by_body, thrown) == max(by_throat, thrown) and (thrown > by_body) == (
        thrown > by_throat
    ):
        return body, body, fall
    return body, _grip(by_throat, chance, thrown, slips, paces), fall


@inlined
def _grip(
    gripped: float, chance: float, thrown: float, slips: float, paces: tuple[float, float, float]
) -> float:
    """What a grip is worth, against a foe who either fights on or struggles, as suits it best."""
    (pace, their_pace, hindered), rounds = paces, HORIZON
    if thrown > gripped:
        gripped, rounds = thrown, 1 / max(chance, 1 / HORIZON)
    rounds = min(rounds, _rounds_left(gripped, hindered))
    fighting_on = rounds * (gripped - pace + their_pace - hindered)
    if fighting_on <= 0:
        return 0.0
    struggles = (1 - (1 - slips) ** rounds) / slips
    return float(
        max(min(fighting_on, struggles * (their_pace + (1 - slips) * (gripped - pace))), 0.0)
    )


@compiled
def _stand(rules: Rulebook, pair: State, mine: Stance, theirs: Stance) -> float:
    pace, their_pace = _pace(rules, pair, mine), _pace(rules, pair, theirs)
    standing = supposing(theirs, PRONE_GUARD, 0)
    up, their_up = _pace(rules, pair, supposing(mine, PRONE, 0)), _pace(rules, pair, standing)
    # Standing takes no token, which blunts the foe's very next blow too.
    spared = their_pace - _pace(rules, pair, supposing(standing, TOKENS, 0))
    later = max(_rounds_left(up, their_up) - 1, 0.0) * (up - pace + their_pace - their_up)
    return spared + LATER * later + A_HAIR


@compiled
def _approach(
    rules: Rulebook, pair: State, me: Row, foe: Row, now: Stance, mine: Stance, theirs: Stance
) -> float:
    """An approach costs no turn, so it is worth the best action that it opens, less its risks."""
    opened, close = (
        supposing(now, CLOSE, -me.close_penalty),
        supposing(mine, CLOSE, -me.close_penalty),
    )
    their_close = supposing(theirs, CLOSE, -foe.close_penalty)
    body, throat, _ = _holds(rules, pair, close, their_close, not (me.prone or foe.prone))
    gain = max(0.0, _blow(strike(rules, pair, opened)), _change(grab(rules, pair, opened), body))
    gain = max(gain, _change(grab_throat(rules, pair, opened), THROAT * throat))
    if me.armed and not foe.armed:
        gain -= _distance(rules, pair, mine, theirs)
    elif foe.armed:
        pace, their_pace = _pace(rules, pair, close), _pace(rules, pair, their_close)
        cramped = strike(rules, pair, theirs)[1] - their_pace
        cramped -= me.armed * max(strike(rules, pair, mine)[1] - pace, 0.0)
        gain += LATER * cramped * _rounds_left(pace, their_pace)
        if rules.control_zone and not me.armed:
            stopped, hurt = intercept(rules, pair, supposing(theirs, TOKENS, 0))
            gain = (1 - stopped) * gain - hurt
    return gain - A_HAIR


@compiled
def _distance(rules: Rulebook, pair: State, mine: Stance, theirs: Stance) -> float:
    """What an armed fighter gains by having an unarmed foe come at it."""
    stopped, hurt = intercept(rules, pair, supposing(mine, TOKENS, 0))
    return float(rules.control_zone * (hurt + stopped * _pace(rules, pair, theirs) * (1 + stopped)))


@compiled
def _intercept(rules: Rulebook, pair: State, me: Row, now: Stance, against: Stance) -> float:
    """A hit ends the foe's turn. A miss leaves one more token to defend with."""
    stopped, hurt = intercept(rules, pair, now)
    their_pace, tokens = _pace(rules, pair, against), -rules.token_penalty * (me.tokens + 1)
    exposed = _pace(rules, pair, supposing(against, TOKENS, tokens)) - their_pace
    return hurt + stopped * their_pace * (1 + stopped) - (1 - stopped) * exposed


@compiled
def _pace(rules: Rulebook, pair: State, stance: Stance) -> float:
    """The share of the other's life that a fighter takes in a round, by its best way."""
    by_throat = _in_two_steps(grab_throat(rules, pair, stance), choke(rules, pair, stance)[1])
    by_body = _in_two_steps(grab(rules, pair, stance), throw(rules, pair, stance)[1])
    return max(strike(rules, pair, stance)[1], by_throat, by_body)


@inlined
def _in_two_steps(grip_chance: float, share: float) -> float:
    """The pace of a blow that needs a grip first."""
    return grip_chance * share / (1 + grip_chance)


@inlined
def _rounds_left(pace: float, their_pace: float) -> float:
    return 1 / max(pace, their_pace, 1 / HORIZON)
