"""Whether a state that a person wrote or edited is one that the rules can go on from."""

from collections.abc import Iterator

import numpy as np

from ..model.rules import Rules
from ..model.vocabulary import MAX_FULL
from ..words import Message
from .codes import ACTION, APPROACH, IMPROVISED, INTERCEPT
from .endings import ends_now, last_round
from .layout import (
    ACT,
    ARMED,
    DEFENCE_ROLL,
    DEFEND,
    DOWN,
    IN,
    MAX_SUCCESSES,
    MEET,
    NONE,
    OVER,
    ROLL,
    SOAK_ROLL,
    Array,
    Rulebook,
    State,
)
from .legality import may_intercept, open_actions, pending_defences
from .pools import action_pool, pending_threshold, soak_dice
from .roles import actor, defender, in_contact, is_throat_held

Names = tuple[str, ...]


def most_successes(rules: Rules, dice: int) -> int:
    """The most that a pool can show on real dice."""
    if rules.explode_on and dice:
        return MAX_SUCCESSES
    return 2 * dice if rules.double_on else dice


def flaws(rules: Rules, book: Rulebook, states: Array, names: Names) -> Iterator[Message]:
    """What is wrong with an array's one state. Only the first is sure to make sense."""
    state = states[0]
    if not 1 <= state["round"] <= last_round(book, state):
        yield Message("flaw.round", last=last_round(book, state))
    for row in range(state["count"]):
        yield from _fighter_flaws(book, state, row, names)
    fighters = state["fighters"][: state["count"]]
    if all(fighters["out"] != IN):
        yield Message("flaw.all_out")
    elif state["phase"] == OVER:
        if state["ending"] == NONE:
            yield Message("flaw.not_over")
    elif ends_now(states.copy()[0], NONE):
        yield Message("flaw.over")
    elif fighters["out"][state["turn"]] != IN:
        yield Message("flaw.turn", name=names[state["turn"]])
    elif int(state["acted"]) >> int(state["turn"]) & 1:
        yield Message("flaw.acted", name=names[state["turn"]])
    elif state["quick"] and not book["quick"]:
        yield Message("flaw.quick")
    elif state["phase"] != ACT:
        yield from pending_flaws(rules, book, state, names)


def _fighter_flaws(book: Rulebook, state: State, row: int, names: Names) -> Iterator[Message]:
    fighters = state["fighters"][: state["count"]]
    me, name = fighters[row], names[row]
    if not 0 <= me["health"] <= me["full_health"]:
        yield Message("flaw.health", name=name, most=int(me["full_health"]))
    if not 0 <= me["breath_lost"] <= book["breath"]:
        yield Message("flaw.breath", name=name, most=int(book["breath"]))
    if (me["out"] == DOWN) != (me["health"] == 0 or me["breath_lost"] == book["breath"]):
        yield Message("flaw.down", name=name)
    if me["out"] == IN and me["breath_lost"] and not is_throat_held(state, row):
        yield Message("flaw.breathless", name=name)
    for other, foe in enumerate(fighters):
        if in_contact(state, row, other) and (foe["side"] == me["side"] or me["out"] != IN):
            yield Message("flaw.contact", name=name, other=names[other])
    if me["grip"] != NONE and not in_contact(state, row, int(me["grip"])):
        yield Message("flaw.grip", name=name, other=names[me["grip"]])
    if sum((fighters["grip"] == row) & (fighters["on_throat"] == 1)) > 1:
        yield Message("flaw.throat", name=name)
    if me["runs"] > me["must_run"]:
        yield Message("flaw.runs", name=name, most=int(me["must_run"]))
    if sum(fighters["weapon"] == row) > me["own_weapon"][ARMED]:
        yield Message("flaw.weapon" if me["own_weapon"][ARMED] else "flaw.no_weapon", name=name)
    if me["out"] != IN and (me["weapon"] != NONE or me["conditions"]):
        yield Message("flaw.out_keeps", name=name)


def pending_flaws(rules: Rules, book: Rulebook, state: State, names: Names) -> Iterator[Message]:
    """What is wrong with the approach or contest under way."""
    turn, other, action = int(state["turn"]), int(state["other"]), int(state["action"])
    me, foe = state["fighters"][turn], state["fighters"][other]
    what = rules.label(rules.numbered_actions[action])
    if not (book["aimed"] >> action & 1 or action == INTERCEPT):
        if other != turn:
            yield Message("flaw.unaimed", action=what)
            return
    elif foe["side"] == me["side"] or foe["out"] != IN:
        yield Message("flaw.target", name=names[turn], other=names[other])
        return
    if state["phase"] == SOAK_ROLL:  # a defence's effects may have changed all that was needed
        rolled, landed = book["rolled"] >> action & 1, int(state["successes"])
        least = pending_threshold(book, state) if rolled else 0
        if landed < least or (landed and not rolled) or not soak_dice(book, state, landed):
            yield Message("flaw.no_soak", action=what)
        return
    ways = [[*_contest_flaws(rules, book, before, state, names)] for before in _pasts(book, state)]
    yield from ways[0] if all(ways) else ()


def _pasts(book: Rulebook, state: State) -> Iterator[State]:
    """How things may have stood when the action was chosen: all that has been paid is paid back,
    and the actor may have had any of the conditions that its roll has ended."""
    ended = int(book["ends"][ACTION]) if state["phase"] in (DEFEND, DEFENCE_ROLL) else 0
    for conditions in (some for some in range(ended + 1) if not some & ~ended):
        before = np.array([state])[0]
        before["fighters"]["counters"] = MAX_FULL
        before["fighters"]["conditions"][actor(state)] |= conditions
        yield before


def _contest_flaws(
    rules: Rules, book: Rulebook, before: State, state: State, names: Names
) -> Iterator[Message]:
    turn, other, action = int(state["turn"]), int(state["other"]), int(state["action"])
    what = rules.label(rules.numbered_actions[action])
    is_open = open_actions(book, before, turn, other) | 1 << IMPROVISED
    if state["phase"] == MEET or action == INTERCEPT:
        if not is_open >> APPROACH & 1:
            yield Message("flaw.approach", name=names[turn], other=names[other])
        if not may_intercept(book, state if state["phase"] == MEET else before, other, turn):
            yield Message("flaw.intercept", name=names[other])
    elif not (is_open & book["rolled"]) >> action & 1:
        yield Message("flaw.rolling", name=names[turn], action=what)
        return
    if state["phase"] == MEET:
        return
    dice = action_pool(book, before, actor(state), defender(state), action)
    unpaid = np.array([state])[0]
    if state["phase"] == DEFENCE_ROLL:
        unpaid["fighters"]["counters"] = MAX_FULL
    defences, most = pending_defences(book, unpaid), most_successes(rules, dice)
    if dice <= 0:
        yield Message("flaw.no_dice", action=what)
    elif state["phase"] == ROLL:
        return
    elif not defences:
        yield Message("flaw.no_defence", action=what)
    elif not (least := pending_threshold(book, state)) <= state["successes"] <= most:
        yield Message("flaw.successes", action=what, least=least, most=most)
    elif state["phase"] == DEFENCE_ROLL and not (defences & book["rolled"]) >> state["defence"] & 1:
        yield Message("flaw.defence", action=rules.label(rules.numbered_actions[state["defence"]]))
