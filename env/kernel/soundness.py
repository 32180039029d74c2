"""Whether a state that a person wrote or edited is one that the rules can go on from."""

from collections.abc import Iterator

from .layout import (
    ACT,
    DEFENCE_ROLL,
    DEFEND,
    DOWN,
    IN,
    MEET,
    NONE,
    OVER,
    Rulebook,
    State,
)
from .legality import facts, may_intercept, pending_defences, unmet
from .pools import action_pool
from .roles import actor, defender, in_contact, is_throat_held, winner
from .techniques import ACTIONS, ANSWERS, INTERCEPT, N_OWN, SKILL


def flaws(rules: Rulebook, state: State, names: tuple[str, ...]) -> Iterator[str]:
    """What is wrong with a state, in words. Only the first is sure to make sense."""
    if not 1 <= state["round"] <= rules["round_limit"]:
        yield f"the round must be from 1 to {rules['round_limit']}"
    for row in range(state["count"]):
        yield from _fighter_flaws(rules, state, row, names)
    fighters = state["fighters"][: state["count"]]
    if all(fighters["out"] != IN):
        yield "every fighter is out"
    elif state["phase"] == OVER:
        if winner(state) == NONE and state["round"] < rules["round_limit"]:
            yield "the fight is not over: both sides have a fighter in"
    elif winner(state) != NONE:
        yield "the fight is over: one side has no fighter in"
    elif fighters["out"][state["turn"]] != IN:
        yield f"it cannot be the turn of {names[state['turn']]}, who is out"
    elif state["phase"] != ACT:
        yield from pending_flaws(rules, state, names)


def _fighter_flaws(
    rules: Rulebook, state: State, row: int, names: tuple[str, ...]
) -> Iterator[str]:
    fighters = state["fighters"][: state["count"]]
    me, name = fighters[row], names[row]
    if not 0 <= me["health"] <= me["full_health"]:
        yield f"the health of {name} must be from 0 to {me['full_health']}"
    if not 0 <= me["breath_lost"] <= rules["breath"]:
        yield f"{name} can lose from 0 to {rules['breath']} breath"
    if (me["out"] == DOWN) != (me["health"] == 0 or me["breath_lost"] == rules["breath"]):
        yield f"{name} is down exactly when it has no health or no breath"
    if me["out"] == IN and me["breath_lost"] and not is_throat_held(state, row):
        yield f"{name} has lost breath, but nobody holds its throat"
    for other, foe in enumerate(fighters):
        if in_contact(state, row, other) and (foe["side"] == me["side"] or me["out"] != IN):
            yield f"{name} and {names[other]} cannot be in contact: only enemies who are in can"
    if me["grip"] != NONE and not in_contact(state, row, int(me["grip"])):
        yield f"{name} holds {names[me['grip']]} without contact"
    if sum((fighters["grip"] == row) & (fighters["on_throat"] == 1)) > 1:
        yield f"only one fighter can hold the throat of {name}"


def pending_flaws(rules: Rulebook, state: State, names: tuple[str, ...]) -> Iterator[str]:
    """What is wrong with the approach or contest under way."""
    turn, other, action = int(state["turn"]), int(state["other"]), int(state["action"])
    me, foe = state["fighters"][turn], state["fighters"][other]
    if foe["side"] == me["side"] or foe["out"] != IN:
        yield f"{names[other]} is not an enemy whom {names[turn]} can name"
        return
    if state["phase"] == MEET or action == INTERCEPT:
        approach = ACTIONS.index("approach")
        if unmet(approach, facts(rules, state, turn, other)):
            yield f"{names[turn]} cannot approach {names[other]} here"
        if not may_intercept(rules, state, other, turn):
            yield f"{names[other]} cannot intercept here"
    elif (
        action >= N_OWN or SKILL[action] == NONE or unmet(action, facts(rules, state, turn, other))
    ):
        yield f"{names[turn]} cannot be rolling for {ACTIONS[action]} here"
        return
    if state["phase"] == MEET:
        return
    dice = action_pool(rules, state, actor(state), defender(state), action)
    if dice <= 0:
        yield f"{ACTIONS[action]} has no dice here"
    elif state["phase"] in (DEFEND, DEFENCE_ROLL):
        if ANSWERS[action, 0] == NONE:
            yield f"there is no defence against {ACTIONS[action]}"
        elif not 1 <= state["successes"] <= dice:
            yield f"a defence follows from 1 to {dice} successes on this {ACTIONS[action]}"
        elif state["phase"] == DEFENCE_ROLL and state["defence"] not in pending_defences(
            rules, state
        ):
            yield f"{ACTIONS[state['defence']]} is not an open defence here"
