"""A GM's rulings: each takes a position and gives the changed one, for `Fight.edit`.

An approach or contest under way goes on if the change leaves it possible. Otherwise it is called
off, and the fighter whose turn it is chooses again.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Literal

from ..errors import IllegalError
from ..kernel import effects, roles, turns
from ..kernel.layout import ACT, DOWN, FIGHTER, FLED, IN, NONE, OVER, Array
from ..kernel.soundness import pending_flaws
from ..model.checked import MAX_NAME_LENGTH
from ..model.fighters import Fighter
from ..model.rules import Rules
from .game import Game, rulebook
from .notation import MAX_TOKENS
from .position import Position

Who = int | str


def adjust(
    position: Position,
    who: Who,
    *,
    health: int | None = None,
    breath: int | None = None,
    tokens: int | None = None,
    prone: bool | None = None,
) -> Position:
    """Set a fighter's condition. Health or breath brings one who is out back in."""
    game, row = position.game, position.game.row_of(who)
    for name, value, most in (
        ("Health", health, 100),
        ("Breath", breath, game.rules.breath),
        ("Tokens", tokens, MAX_TOKENS),
    ):
        if value is not None and not 0 <= value <= most:
            raise IllegalError(f"{name} must be from 0 to {most}, not {value}.")
    if health is not None and health > game.fighters[row].health:
        game = _with_sheet(game, row, game.fighters[row].but(health=health))
    states = _carried(position, game)
    fighter = states[0]["fighters"][row]
    if health is not None or breath is not None:
        if fighter["out"] != IN:
            fighter["out"], fighter["breath_lost"] = IN, 0
        fighter["health"] = fighter["health"] if health is None else health
    if breath is not None:
        fighter["breath_lost"] = game.rules.breath - breath
    if tokens is not None:
        fighter["tokens"] = tokens
    if prone is not None:
        fighter["prone"] = prone
    return _settled(game, states)


def set_grip(
    position: Position, who: Who, target: Who | None, part: Literal["body", "throat"] = "body"
) -> Position:
    """Give a fighter a grip, and the contact that it needs. With no target its grip ends."""
    game, states = position.game, position.states.copy()
    row = game.row_of(who)
    effects.let_go(states[0], row)
    if target is not None:
        effects.make_contact(states[0], row, game.row_of(target))
        states[0]["fighters"][row]["grip"] = game.row_of(target)
        states[0]["fighters"][row]["on_throat"] = part == "throat"
    return _settled(game, states)


def set_contact(position: Position, who: Who, other: Who, contact: bool) -> Position:
    """Bring two enemies together, or part them and end their grips on each other."""
    game, states = position.game, position.states.copy()
    pair = game.row_of(who), game.row_of(other)
    if contact:
        effects.make_contact(states[0], *pair)
    else:
        for row, enemy in (pair, pair[::-1]):
            if states[0]["fighters"][row]["grip"] == enemy:
                effects.let_go(states[0], row)
            states[0]["fighters"][row]["contacts"] &= 0xFF ^ 1 << enemy
    return _settled(game, states)


def set_sheet(position: Position, who: Who, sheet: Fighter) -> Position:
    """Change a sheet. An unhurt fighter stays unhurt; a hurt one keeps its health if it can."""
    row = position.game.row_of(who)
    game = _with_sheet(position.game, row, sheet)
    states = _carried(position, game)
    fighter = states[0]["fighters"][row]
    unhurt = fighter["health"] == position.game.fighters[row].health
    fighter["health"] = sheet.health if unhurt else min(fighter["health"], sheet.health)
    return _settled(game, states)


def set_modifier(position: Position, who: Who, dice: int) -> Position:
    """Add situational dice to every roll of a fighter, until it is set back to 0."""
    modifiers = list(position.game.modifiers)
    modifiers[position.game.row_of(who)] = dice
    return _under(position, replace(position.game, modifiers=tuple(modifiers)))


def set_order(position: Position, order: Sequence[Who]) -> Position:
    """Change the turn order. The present turn goes on, unless the fight has not begun."""
    game = replace(position.game, order=tuple(position.game.row_of(who) for who in order))
    return game.start() if position == position.game.start() else _under(position, game)


def set_rules(position: Position, rules: Rules) -> Position:
    """Go on under other rules."""
    game = replace(position.game, rules=rules)
    states = _carried(position, game)
    for fighter in states[0]["fighters"][: len(game.fighters)]:
        choked = fighter["breath_lost"] == position.game.rules.breath
        fighter["breath_lost"] = (
            rules.breath if choked else min(fighter["breath_lost"], rules.breath)
        )
    return _settled(game, states)


def join(position: Position, sheet: Fighter, side: int) -> Position:
    """Add a fighter, who acts last in the order."""
    game = position.game
    joined = Game(
        (*game.fighters, sheet),
        (*game.sides, side),
        (*game.order, len(game.fighters)),
        game.rules,
        (*game.modifiers, 0),
    )
    return _under(position, joined)


def take_over(position: Position, who: Who, sheet: Fighter) -> Position:
    """Put a fresh fighter in another's row and turn, as when a full side has lost one."""
    names, row = position.game.names, position.game.row_of(who)
    # Namesakes are numbered by row, so `guard 2` would become `guard` when the first has gone.
    for other, old in enumerate(position.game.fighters):
        if old.name != names[other]:
            position = set_sheet(position, other, old.but(name=names[other]))
    numbered = (f"{sheet.name[: MAX_NAME_LENGTH - 3]} {number}" for number in count(2))
    name = next(name for name in chain([sheet.name], numbered) if name not in names)
    position = set_modifier(set_sheet(position, row, sheet.but(name=name)), row, 0)
    return adjust(position, row, health=sheet.health, tokens=0, prone=False)


def flee(position: Position, who: Who) -> Position:
    """Take a fighter out of the fight unbeaten. It keeps its row."""
    row, states = position.game.row_of(who), position.states.copy()
    if position.status(row).out:
        raise IllegalError(f"{position.game.names[row]} is already out.")
    effects.put_out(states[0], row, FLED)
    return _settled(position.game, states)


def skip_turn(position: Position) -> Position:
    if position.is_over:
        raise IllegalError("The fight is over.")
    states = position.states.copy()
    turns.end_turn(rulebook(position.game.rules)[0], states[0])
    return Position(position.game, states)


def _with_sheet(game: Game, row: int, sheet: Fighter) -> Game:
    return replace(game, fighters=(*game.fighters[:row], sheet, *game.fighters[row + 1 :]))


def _under(position: Position, game: Game) -> Position:
    return _settled(game, _carried(position, game))


def _carried(position: Position, game: Game) -> Array:
    """The same moment with the sheets and the order of another game."""
    states, rows = position.states.copy(), len(position.game.fighters)
    states["order"], states["count"] = game.opening["order"], game.opening["count"]
    states["fighters"] = game.opening["fighters"]
    fields = list(FIGHTER.names or ())
    for field in fields[: fields.index("skills")]:
        states["fighters"][field][:, :rows] = position.states["fighters"][field][:, :rows]
    return states


def _settled(game: Game, states: Array) -> Position:
    """Draw the consequences of a change: who is out, whether the fight is over, who is next."""
    rules, state = rulebook(game.rules)[0], states[0]
    for row, fighter in enumerate(state["fighters"][: len(game.fighters)]):
        choked = fighter["breath_lost"] == game.rules.breath
        if fighter["out"] == IN and (choked or fighter["health"] == 0):
            effects.put_out(state, row, DOWN)
            fighter["breath_lost"] = game.rules.breath * choked
    if all(state["fighters"]["out"][: len(game.fighters)] != IN):
        raise IllegalError("That would leave nobody in the fight.")
    if roles.winner(state) != NONE:
        if state["phase"] != OVER:
            turns.finish(state, NONE)
    elif state["phase"] == OVER or state["fighters"][state["turn"]]["out"] != IN:
        turns.end_turn(rules, state)
    elif state["phase"] != ACT and any(pending_flaws(rules, state, game.names)):
        turns.clear(state, ACT)
    return Position.checked(game, states)
