"""A state after a ruling: carried into a changed game, and with its consequences drawn."""

from ..errors import IllegalError
from ..kernel import codes, effects, endings, turns
from ..kernel.layout import ACT, CHANGING_FIELDS, DOWN, IN, KNOCKED_OUT, NONE, OVER, Array
from ..kernel.soundness import pending_flaws
from ..words import Message
from .game import Game, Position
from .seating import dropped_weapons, note_the_charged
from .spending import price


def carried(position: Position, game: Game) -> Array:
    """The same moment, as states `(1,)`, with the sheets, order and rules of another game."""
    old, states, count = position.game, position.states.copy(), len(position.game.fighters)
    for field in ("has_roles", "order", "count", "fighters"):
        states[field] = game.seated[field]
    state, rows = states[0], states["fighters"][0, :count]
    for field in CHANGING_FIELDS:
        rows[field] = position.states["fighters"][field][0, :count]
    for row, fighter in enumerate(rows):
        kept = set(position.status(row).conditions) & game.rules.conditions.keys()
        fighter["conditions"] = codes.bits(kept, game.rules.numbered_conditions)
        had, fulls = position.status(row).counters, game.full_counters(row)
        fighter["counters"] = 0
        fighter["counters"][: len(fulls)] = [
            min(had.get(n, full), full) for n, full in fulls.items()
        ]
        owner = int(fighter["weapon"])
        if owner != NONE and game.fighters[owner].weapon != old.fighters[owner].weapon:
            owner = NONE
        if game.fighters[row].weapon not in (None, old.fighters[row].weapon) and not fighter["out"]:
            owner = row  # a weapon that is new on its sheet is in its hand
        effects.wield(state, row, owner)
    state["floor"] = dropped_weapons(state)
    state["quick"] &= any(technique.quick for technique in game.rules.techniques.values())
    for field in ("action", "defence"):
        if state[field] != NONE:
            name, names = old.rules.numbered_actions[state[field]], game.rules.numbered_actions
            state[field] = names.index(name) if name in names else NONE
            if name not in names and state["phase"] != OVER:
                endings.clear(state, ACT)
    return states


def settled(was: Position, game: Game, states: Array) -> Position:
    """Work out in `states` `(1,)` who is out, whether the fight is over, and who is next."""
    book, state = game.rulebook[0], states[0]
    fighters = state["fighters"][: len(game.fighters)]
    for row, fighter in enumerate(fighters):
        choked = fighter["breath_lost"] == game.rules.breath
        if fighter["out"] != DOWN and (choked or fighter["health"] == 0):
            effects.put_out(state, row, DOWN)
            fighter["breath_lost"] = game.rules.breath * choked
        elif fighter["out"] == IN and game.rules.counters and endings.is_spent(book, fighter):
            effects.put_out(state, row, KNOCKED_OUT)
    if all(fighters["out"] != IN):
        raise IllegalError(Message("ruling.nobody_left"))
    effects.free_the_unheld(book, state)
    was_over, so_far = state["phase"] == OVER, (state["approached"], state["quick"])
    last_action = int(state["action"]) if was_over else NONE
    turn_is_used = last_action != NONE or state["ending"] in (codes.DRAW, codes.HELD_OUT)
    were_in = was.states["fighters"]["out"][0, : len(was.game.fighters)] == IN
    stays_off = was.is_called_off and sum(fighters["out"] == IN) <= sum(were_in)
    if endings.ends_now(state, last_action) or stays_off:
        state["approached"], state["quick"] = so_far  # in case the fight is taken up again
        note_the_charged(state)
        return refunded(was, Position.checked(game, states))
    if was_over:
        turn_is_used |= state["ending"] == codes.CAPTURED and fighters[state["turn"]]["captive"]
        endings.clear(state, ACT)
        state["winner"] = state["ending"] = NONE
    if turn_is_used or fighters[state["turn"]]["out"] != IN:
        turns.end_turn(book, state)
    elif state["phase"] != ACT and any(pending_flaws(game.rules, book, state, game.names)):
        endings.clear(state, ACT)
    note_the_charged(state)
    return refunded(was, Position.checked(game, states))


def refunded(was: Position, now: Position) -> Position:
    """Give back what was paid for an approach or contest, if it has been called off.

    At the soak roll the defence is behind it, and stays paid.
    """
    contest, rules = was.contest, was.game.rules
    if contest is None or now.contest is not None:
        return now
    paid = [(contest.actor, contest.action), (contest.target, contest.defence)]
    paid += [(was.turn, "approach")] * (contest.action == "intercept")
    states = now.states.copy()
    for row, action in paid:
        counters = states[0]["fighters"][row]["counters"]
        for at, (name, full) in enumerate(now.game.full_counters(row).items()):
            counters[at] = min(counters[at] + price(rules, action).get(name, 0), full)
    return Position(now.game, states)
