"""The tactician's rule of thumb for what a move is worth.

A fight is taken as a race. A blow is worth the share that it takes of the foe's remaining life. A
grip, a knock-down or a step back is worth what it adds to one's own pace and takes from the foe's,
for as long as it is likely to last. The odds are the kernel's, read for a supposed footing.
"""

from ..kernel.codes import (
    ACTION_TERMS,
    APPROACH,
    BREAK_GRIP,
    CHOKE,
    DEFENCE_TERMS,
    DODGE,
    GET_FREE,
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
from ..kernel.compiling import compiled, inlined, lowest, wide
from ..kernel.layout import NONE, Rulebook, State
from ..kernel.memory import replaced
from ..kernel.prospects import Footing, prospect
from .observations import first_footing

# Nobody plans further ahead than this many rounds.
HORIZON = 6.0
# A gain that has yet to come counts for less than a blow now.
LATER = 0.9
# One hold on the throat is worth more than its own rounds: the foe must answer it every time.
THROAT = 1.8
# It tips a tie towards the move that gets on with the fight.
A_HAIR = 1e-4

CLOSE, SHIFT, HELD, PRONE = (ACTION_TERMS.index(t) for t in ("close", "shift", "held", "prone"))
TOKENS, PRONE_GUARD = (DEFENCE_TERMS.index(term) for term in ("tokens", "prone"))


@compiled
def gains(rules: Rulebook, state: State, row: int, foe: int, actions: int) -> tuple[int, float]:
    """The action of a set with the greatest gain, and a merit that ranks it among the foes."""
    now, against = first_footing(rules, state, row, foe), first_footing(rules, state, foe, row)
    # In later rounds each meets the other's blows with the token of its own last action.
    usual = -rules.token_penalty * rules.action_gives_token
    mine, theirs = _guarded(now, TOKENS, usual), _guarded(against, TOKENS, usual)
    best, most = NONE, -1e3
    while actions:
        action = lowest(actions)
        actions &= actions - 1
        if action == INTERCEPT:
            gain = _intercept(rules, state, now, against)
        elif action == APPROACH:
            gain = _approach(rules, state, now, mine, theirs)
        elif action == RETREAT:
            gain = _retreat(rules, state, mine, theirs)
        elif action == STAND:
            gain = _stand(rules, state, mine, theirs)
        elif rules.rolled >> action & 1:
            gain = _rolled(rules, state, now, mine, theirs, action)
        else:
            gain = 0.0 if action == LET_IN else -1.0
        if gain > most:
            best, most = action, gain
    return best, most if state.count == 2 else most * _menace(rules, state, theirs)


@compiled
def _rolled(
    rules: Rulebook, state: State, now: Footing, mine: Footing, theirs: Footing, action: int
) -> float:
    me, foe = state.fighters[now[0]], state.fighters[now[1]]
    chance, share = _blow(rules, state, now, action)
    if action == STRIKE or action == CHOKE:  # noqa: SIM109  (the compiler has no `in`)
        return share + A_HAIR * chance
    my_grip = their_grip = change = 0.0
    escapes = rules.actions[action].does >> GET_FREE & 1
    if me.grip == now[1] and not escapes:
        my_grip = _grip(rules, state, mine, theirs, me.on_throat == 1)
    if foe.grip == now[0] and (action == THROW or escapes):
        their_grip = _grip(rules, state, theirs, mine, foe.on_throat == 1)
    if action == THROW:
        change = _knock_down(rules, state, mine, theirs) - my_grip * me.on_throat
    elif action == GRAB:
        change = _grip(rules, state, mine, theirs, False) - my_grip
    elif action == GRAB_THROAT:
        change = THROAT * _grip(rules, state, mine, theirs, True) - my_grip
    return share + chance * (LATER * (change + their_grip) + A_HAIR / 2)


@compiled
def _grip(rules: Rulebook, state: State, mine: Footing, theirs: Footing, on_throat: bool) -> float:
    """What a grip is worth, against a foe who either fights on or struggles, as suits it best."""
    me, foe = state.fighters[mine[0]], state.fighters[mine[1]]
    pace = _pace(rules, state, _shifted(_dodging(mine, True), SHIFT, 0))
    their_pace = _pace(rules, state, _shifted(theirs, HELD, 0))
    holding = _shifted(_dodging(mine, False), SHIFT, rules.shift_bonus)
    hindered = _pace(rules, state, _shifted(theirs, HELD, -rules.held_penalty))
    gripped, rounds = _blow(rules, state, holding, STRIKE)[1], HORIZON
    choke = _blow(rules, state, holding, CHOKE)[1]
    if on_throat:
        gripped = max(gripped, choke)
    else:
        gripped = max(gripped, _in_two_steps(_blow(rules, state, holding, GRAB_THROAT)[0], choke))
    if not (me.prone or foe.prone):
        chance, throw = _blow(rules, state, holding, THROW)
        throw += chance * _knock_down(rules, state, mine, theirs)
        if throw > gripped:
            gripped, rounds = throw, 1 / max(chance, 1 / HORIZON)
    rounds = min(rounds, _rounds_left(gripped, hindered))
    slips = max(_escape_chance(rules, state, theirs), A_HAIR)
    fighting_on = rounds * (gripped - pace + their_pace - hindered)
    struggles = (1 - (1 - slips) ** rounds) / slips
    return float(
        max(min(fighting_on, struggles * (their_pace + (1 - slips) * (gripped - pace))), 0.0)
    )


@compiled
def _knock_down(rules: Rulebook, state: State, mine: Footing, theirs: Footing) -> float:
    """A prone foe either spends a turn getting up, or fights on from the ground."""
    pace, their_pace = _pace(rules, state, mine), _pace(rules, state, theirs)
    over = _pace(rules, state, _guarded(mine, PRONE_GUARD, -rules.prone_penalty))
    under = _pace(rules, state, _shifted(theirs, PRONE, -rules.prone_penalty))
    return min(their_pace, _rounds_left(over, under) * (over - pace + their_pace - under))


@compiled
def _stand(rules: Rulebook, state: State, mine: Footing, theirs: Footing) -> float:
    pace, their_pace = _pace(rules, state, mine), _pace(rules, state, theirs)
    standing = _guarded(theirs, PRONE_GUARD, 0)
    up, their_up = _pace(rules, state, _shifted(mine, PRONE, 0)), _pace(rules, state, standing)
    # Standing takes no token, which blunts the foe's very next blow too.
    spared = their_pace - _pace(rules, state, _guarded(standing, TOKENS, 0))
    later = max(_rounds_left(up, their_up) - 1, 0.0) * (up - pace + their_pace - their_up)
    return spared + LATER * later + A_HAIR


@compiled
def _approach(rules: Rulebook, state: State, now: Footing, mine: Footing, theirs: Footing) -> float:
    """An approach costs no turn, so it is worth the best action that it opens, less its risks."""
    me, foe = state.fighters[now[0]], state.fighters[now[1]]
    close = _shifted(mine, CLOSE, -me.close_penalty)
    their_close = _shifted(theirs, CLOSE, -foe.close_penalty)
    gain = 0.0
    for action in (STRIKE, GRAB, GRAB_THROAT):
        opened = _shifted(now, CLOSE, -me.close_penalty)
        gain = max(gain, _rolled(rules, state, opened, close, their_close, action))
    if me.armed and not foe.armed:
        gain -= _distance(rules, state, mine, theirs)
    elif foe.armed:
        pace, their_pace = _pace(rules, state, close), _pace(rules, state, their_close)
        cramped = _blow(rules, state, theirs, STRIKE)[1] - their_pace
        cramped -= me.armed * max(_blow(rules, state, mine, STRIKE)[1] - pace, 0.0)
        gain += LATER * cramped * _rounds_left(pace, their_pace)
        if rules.control_zone and not me.armed:
            stopped, hurt = _blow(rules, state, _guarded(theirs, TOKENS, 0), INTERCEPT)
            gain = (1 - stopped) * gain - hurt
    return gain - A_HAIR


@compiled
def _retreat(rules: Rulebook, state: State, mine: Footing, theirs: Footing) -> float:
    """Only a weapon against bare hands gains by it: anyone else just follows, at no cost."""
    me, foe = state.fighters[mine[0]], state.fighters[mine[1]]
    if foe.armed or not me.armed or me.contacts != 1 << mine[1]:
        return -A_HAIR
    return LATER * _distance(rules, state, mine, theirs) - A_HAIR


@compiled
def _distance(rules: Rulebook, state: State, mine: Footing, theirs: Footing) -> float:
    """What an armed fighter gains by having an unarmed foe come at it."""
    stopped, hurt = _blow(rules, state, _guarded(mine, TOKENS, 0), INTERCEPT)
    their_pace = _pace(rules, state, theirs)
    return float(rules.control_zone * (hurt + stopped * their_pace * (1 + stopped)))


@compiled
def _intercept(rules: Rulebook, state: State, now: Footing, against: Footing) -> float:
    """A hit ends the foe's turn. A miss leaves one more token to defend with."""
    stopped, hurt = _blow(rules, state, now, INTERCEPT)
    tokens = -rules.token_penalty * (state.fighters[now[0]].tokens + 1)
    their_pace = _pace(rules, state, against)
    exposed = _pace(rules, state, _guarded(against, TOKENS, tokens)) - their_pace
    return hurt + stopped * their_pace * (1 + stopped) - (1 - stopped) * exposed


@compiled
def _menace(rules: Rulebook, state: State, theirs: Footing) -> float:
    """How much a foe matters in a group: by the harm that it does, and more if it holds an ally."""
    foe = state.fighters[theirs[0]]
    harm = 0.5 + _pace(rules, state, theirs) * state.fighters[theirs[1]].health
    has_an_ally = foe.grip != NONE and foe.grip != theirs[1]
    return float(harm * (1 + has_an_ally * (0.5 + foe.on_throat)))


@compiled
def _pace(rules: Rulebook, state: State, between: Footing) -> float:
    """The share of the other's life that a fighter takes in a round, by its best way."""
    strike = _blow(rules, state, between, STRIKE)[1]
    throat = _blow(rules, state, between, GRAB_THROAT)[0]
    body = _blow(rules, state, between, GRAB)[0]
    choke, throw = _blow(rules, state, between, CHOKE)[1], _blow(rules, state, between, THROW)[1]
    return max(strike, _in_two_steps(throat, choke), _in_two_steps(body, throw))


@compiled
def _blow(rules: Rulebook, state: State, between: Footing, action: int) -> tuple[float, float]:
    """An action's chance to land, and the share of the target's health or breath that it takes."""
    target = state.fighters[between[1]]
    chance, taken = prospect(rules, state, between, action)
    left = rules.breath - target.breath_lost if action == CHOKE else target.health
    return chance, float(min(chance, taken / max(left, 1)))


@inlined
def _escape_chance(rules: Rulebook, state: State, between: Footing) -> float:
    by_melee = _blow(rules, state, between, BREAK_GRIP)[0] * rules.melee_escape
    by_strength = _blow(rules, state, between, OVERPOWER)[0]
    return float(max(by_melee, by_strength, _blow(rules, state, between, WRIGGLE)[0]))


@inlined
def _in_two_steps(grip_chance: float, share: float) -> float:
    """The pace of a blow that needs a grip first."""
    return grip_chance * share / (1 + grip_chance)


@inlined
def _rounds_left(pace: float, their_pace: float) -> float:
    return 1 / max(pace, their_pace, 1 / HORIZON)


@inlined
def _shifted(between: Footing, term: int, dice: int) -> Footing:
    """The same footing with one term of the actor's pools supposed otherwise."""
    row, target, terms, guarding, usable = between
    return row, target, replaced(terms, term, wide(dice)), guarding, usable


@inlined
def _guarded(between: Footing, term: int, dice: int) -> Footing:
    """The same for a term of the target's defences."""
    row, target, terms, guarding, usable = between
    return row, target, terms, replaced(guarding, term, wide(dice)), usable


@inlined
def _dodging(between: Footing, may: bool) -> Footing:
    row, target, terms, guarding, usable = between
    return row, target, terms, guarding, usable | 1 << DODGE if may else usable & ~(1 << DODGE)
