"""A GM's rulings: each takes a position and gives the changed one, for `Fight.edit`.

An approach or contest under way goes on if the change leaves it possible. Otherwise it is called
off, what was paid for it is given back, and the fighter whose turn it is chooses again.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, pairwise
from typing import Any, Literal, TypeVar

from .errors import IllegalError, suggest
from .kernel import codes, effects, endings, turns
from .kernel.layout import ACT, DOWN, FAILS, FLED, IN, LANDS, MAX_TOKENS, NONE, ROLL, YIELDED, State
from .kernel.tables import rulebook
from .model.checked import MAX_NAME_LENGTH
from .model.fighters import Fighter
from .model.rules import Rules
from .model.scenes import Role
from .model.techniques import Effect, Technique
from .model.vocabulary import CONDITION_EFFECTS, MAX_HEALTH
from .play.game import Game, Position
from .play.seating import dropped_weapons
from .play.settling import carried, refunded, settled
from .words import Message

Who = int | str
Item = TypeVar("Item")


def adjust(
    position: Position,
    who: Who,
    *,
    health: int | None = None,
    breath: int | None = None,
    tokens: int | None = None,
    prone: bool | None = None,
) -> Position:
    """Set how a fighter stands. Health above the full becomes its full health.

    Health or breath brings one who is down back in. One who has left stays away: see `bring_back`.
    """
    game, row = position.game, position.game.row_of(who)
    for name, value, most in (
        ("health", health, MAX_HEALTH),
        ("breath", breath, game.rules.breath),
        ("tokens", tokens, MAX_TOKENS),
    ):
        if value is not None and not 0 <= value <= most:
            raise IllegalError(Message(f"ruling.range.{name}", most=most, found=value))
    if health is not None and health > game.fighters[row].health:
        game = _with_sheet(game, row, game.fighters[row].but(health=health))
    states = carried(position, game)
    fighter = states[0]["fighters"][row]
    if fighter["out"] == DOWN and (health or (breath and fighter["health"])):
        _come_back(game, states[0], row)
    if health is not None:
        fighter["health"] = health
    if breath is not None and (fighter["out"] != DOWN or fighter["health"]):
        fighter["breath_lost"] = game.rules.breath - breath
    if tokens is not None:
        fighter["tokens"] = tokens
    if prone is not None:
        fighter["prone"] = prone
    return settled(position, game, states)


def set_conditions(position: Position, who: Who, conditions: Iterable[str]) -> Position:
    """Give a fighter exactly these conditions."""
    game, states, names = position.game, position.states.copy(), list(conditions)
    known, row = game.rules.numbered_conditions, game.row_of(who)
    for name in names:
        if name not in known:
            hint = suggest(name, known) if known else Message("rulebook.none_defined")
            raise IllegalError(Message("rulebook.unknown.condition", word=name[:40], hint=hint))
        if game.rules.conditions[name].until == "free" and not position.status(row).held_by:
            raise IllegalError(Message("ruling.only_while_held", condition=game.rules.label(name)))
    states[0]["fighters"][row]["conditions"] = codes.bits(names, known)
    return settled(position, game, states)


def set_counter(position: Position, who: Who, counter: str, left: int) -> Position:
    """Set what a fighter has of a counter. At 0 one that knocks out puts its bearer out."""
    game, states, row = position.game, position.states.copy(), position.game.row_of(who)
    fulls = game.full_counters(row)
    if counter not in fulls:
        hint = suggest(counter, fulls) if fulls else Message("rulebook.none_defined")
        raise IllegalError(Message("rulebook.unknown.counter", word=counter[:40], hint=hint))
    if not 0 <= left <= fulls[counter]:
        label = game.rules.label_in("counters", counter)
        values = {"counter": label, "most": fulls[counter], "found": left}
        raise IllegalError(Message("ruling.range.counter", **values))
    states[0]["fighters"][row]["counters"][list(fulls).index(counter)] = left
    return settled(position, game, states)


def set_weapon(position: Position, who: Who, owner: Who | None) -> Position:
    """Put the weapon of `owner`'s sheet in a fighter's hand, from wherever it is; or with None
    empty that hand. What the fighter held falls to the floor."""
    game, states = position.game, position.states.copy()
    weapon = NONE if owner is None else game.row_of(owner)
    for holder in range(len(game.fighters)):
        if states[0]["fighters"][holder]["weapon"] == weapon:
            effects.wield(states[0], holder, NONE)
    effects.wield(states[0], game.row_of(who), weapon)
    return settled(position, game, states)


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
    return settled(position, game, states)


def set_contact(position: Position, who: Who, other: Who, contact: bool) -> Position:
    """Bring two enemies together, or part them and end their grips on each other."""
    game, states = position.game, position.states.copy()
    change = effects.make_contact if contact else effects.part
    change(states[0], game.row_of(who), game.row_of(other))
    return settled(position, game, states)


def set_sheet(position: Position, who: Who, sheet: Fighter) -> Position:
    """Change a sheet. Health is cut to the new full, and never raised: see `adjust`.

    One position cannot tell an unhurt fighter from one whose full health was cut to its wounds.
    """
    row = position.game.row_of(who)
    game, old = _with_sheet(position.game, row, sheet), position.game.fighters[row]
    states = carried(position, game)
    fighter = states[0]["fighters"][row]
    fighter["health"] = min(fighter["health"], sheet.health)
    if fighter["out"] == IN:
        changed = set(sheet.conditions) ^ set(old.conditions)
        has = set(position.status(row).conditions) - changed | changed - set(old.conditions)
        fighter["conditions"] = codes.bits(has, game.rules.numbered_conditions)
    return settled(position, game, states)


def set_modifier(position: Position, who: Who, dice: int) -> Position:
    """Add situational dice to every roll of a fighter, until it is set back to 0."""
    game = position.game
    return _under(position, _changed(game, modifiers=_put(game.modifiers, game.row_of(who), dice)))


def set_role(position: Position, who: Who, role: Role) -> Position:
    """Change a fighter's part in the goals, its nerve, or its cover."""
    game, row = position.game, position.game.row_of(who)
    game = _changed(game, roles=_put(game.roles, row, role))
    states = carried(position, game)
    states[0]["fighters"][row]["runs"] = min(position.status(row).runs, role.runs)
    return settled(position, game, states)


def set_order(position: Position, order: Sequence[Who]) -> Position:
    """Change the turn order. The present turn goes on, unless the fight has not begun.

    Everyone still has one turn in this round: those yet to act take theirs in the new order.
    """
    old = position.game
    game = _changed(old, order=tuple(old.row_of(who) for who in order))
    not_begun = old.starts_at is None and position == old.start()
    return game.start() if not_begun else _under(position, game)


def set_rules(position: Position, rules: Rules) -> Position:
    """Go on under other rules."""
    game = _changed(position.game, rules=rules, improvised=None)
    states = carried(position, game)
    for fighter in states[0]["fighters"][: len(game.fighters)]:
        choked = fighter["breath_lost"] == position.game.rules.breath
        fighter["breath_lost"] = (
            rules.breath if choked else min(fighter["breath_lost"], rules.breath)
        )
    return settled(position, game, states)


def join(position: Position, sheet: Fighter, side: int) -> Position:
    """Add a fighter, who acts last in the order."""
    game = position.game
    joined = _changed(
        game,
        fighters=(*game.fighters, sheet),
        sides=(*game.sides, side),
        order=(*game.order, len(game.fighters)),
        modifiers=(*game.modifiers, 0),
        roles=(*game.roles, _newcomer(game, side)),
    )
    return _under(position, joined)


def take_over(position: Position, who: Who, sheet: Fighter) -> Position:
    """Put a fresh fighter in another's row and turn, as when a full side has lost one."""
    game, row = position.game, position.game.row_of(who)
    numbered = (f"{sheet.name[: MAX_NAME_LENGTH - 3]} {number}" for number in count(2))
    name = next(name for name in chain([sheet.name], numbered) if name not in game.names)
    # Namesakes are numbered by row, so `guard 2` would become `guard` when the first has gone.
    sheets = [old.but(name=its) for old, its in zip(game.fighters, game.names, strict=True)]
    roles = [replace(role, behind=tuple(set(role.behind) - {row})) for role in game.roles]
    game = _changed(
        game,
        fighters=_put(sheets, row, sheet.but(name=name)),
        modifiers=_put(game.modifiers, row, 0),
        roles=_put(roles, row, _newcomer(game, game.sides[row])),
    )
    states = carried(position, game)
    effects.put_out(states[0], row, DOWN)
    fighters = states[0]["fighters"]
    for holder in range(len(game.fighters)):
        if fighters[holder]["weapon"] == row:
            effects.wield(states[0], holder, NONE)
    fighters[row] = game.seated[0]["fighters"][row]
    states["floor"] = dropped_weapons(states[0])
    return settled(position, game, states)


def flee(position: Position, who: Who) -> Position:
    """Take a fighter out of the fight unbeaten. It keeps its row."""
    return _leave(position, who, FLED)


def surrender(position: Position, who: Who) -> Position:
    """The same for one who yields."""
    return _leave(position, who, YIELDED)


def bring_back(position: Position, who: Who) -> Position:
    """Return one who fled, yielded or was knocked out. This overrules its nerve for good."""
    game, row = position.game, position.game.row_of(who)
    if position.states[0]["fighters"][row]["out"] in (IN, DOWN):
        raise IllegalError(Message("ruling.not_away", name=game.names[row]))
    if game.roles[row].morale is not None and position.status(row).out != "knocked_out":
        game = _changed(game, roles=_put(game.roles, row, replace(game.roles[row], morale=None)))
    states = carried(position, game)
    _come_back(game, states[0], row)
    return settled(position, game, states)


def improvise(
    position: Position, technique: Technique | Mapping[str, Any], target: Who | None = None
) -> Position:
    """Call a contest that the rules lack, as the action of the fighter whose turn it is.

    It is written like a technique, with a `skill`; its needs do not count, and it can neither
    `spend` nor be `quick`. Its dice come next. It is refused if one of its effects could do
    nothing, as a choke with no grip on the throat.
    """
    if position.phase != "act":
        raise IllegalError(Message("ruling.between_actions"))
    technique = technique if isinstance(technique, Technique) else Technique(**technique)
    if technique.skill is None:
        raise IllegalError(Message("ruling.needs_skill"))
    if technique.spend or technique.quick:
        raise IllegalError(Message("ruling.no_price"))
    game = _changed(position.game, improvised=technique)
    for name in set(game.rules.defences_against(technique)) - set(game.rules.numbered_actions):
        raise IllegalError(Message("ruling.unlisted", defence=game.rules.label(name)))
    foes = [r for r in game.team(1 - game.sides[position.turn]) if not position.status(r).out]
    if technique.aimed and target is None and len(foes) > 1:
        raise IllegalError(Message("play.name_a_target", action=Message("action.improvised")))
    foe = foes[0] if target is None else game.row_of(target)
    states = carried(position, game)
    states["phase"], states["action"] = ROLL, codes.IMPROVISED
    states["other"] = foe if technique.aimed else position.turn
    called = Position.checked(game, states)
    if called.threshold > called.most_successes:
        values = {"n": called.threshold, "dice": called.pool.dice}
        raise IllegalError(Message("ruling.out_of_reach", **values))
    for when, key in ((LANDS, "effects"), (FAILS, "on_failure")):
        _refuse_idle_effects(called, technique, when, key)
    return called


def _refuse_idle_effects(called: Position, technique: Technique, when: int, key: str) -> None:
    """The kernel plays ever more of the list: each effect must make a difference on some roll."""
    rolls = range(called.threshold, called.most_successes + 1) if when == LANDS else range(1)
    listed, actor = getattr(technique, key), called.turn
    target = int(called.states[0]["other"])

    def outcomes(length: int) -> bytes:
        book = rulebook(called.game.rules, technique.model_copy(update={key: listed[:length]}))[0]
        states = called.states.repeat(len(rolls))
        for state, successes in zip(states, rolls, strict=True):
            if when == LANDS and technique.defences:
                effects.lose_conditions(book, state, target, codes.DEFENCE)
            effects.take_effect(book, state, codes.IMPROVISED, when, actor, target, successes, 0)
            effects.free_the_unheld(book, state)
        return bytes(states.tobytes())

    results = map(outcomes, range(len(listed) + 1))
    for effect, (before, after) in zip(listed, pairwise(results), strict=True):
        if before == after:
            raise IllegalError(
                Message("ruling.idle_effect", effect=_told(effect, called.game.rules))
            )


def _told(effect: Effect, rules: Rules) -> Message:
    kind, argument = effect
    return Message(
        f"rule_text.effect.{kind}",
        more="",
        amount=rules.throw_damage if argument == "throw_damage" else effect.amount,
        condition=rules.label(str(argument)) if kind in CONDITION_EFFECTS else "",
        counter=effect.counter and rules.label_in("counters", effect.counter),
    )


def skip_turn(position: Position) -> Position:
    if position.is_over:
        raise IllegalError(Message("play.over"))
    states = position.states.copy()
    endings.clear(states[0], ACT)
    turns.end_turn(position.game.rulebook[0], states[0])
    return refunded(position, Position(position.game, states))


def call_off(position: Position) -> Position:
    """End the fight as a draw. It is taken up again if a fighter joins or returns."""
    if position.is_over:
        raise IllegalError(Message("play.over"))
    states = position.states.copy()
    endings.finish(states[0], NONE, codes.RULING, NONE)
    for field in ("approached", "quick", "charged"):  # in case it is taken up again
        states[field] = position.states[field]
    return refunded(position, Position(position.game, states))


def _leave(position: Position, who: Who, how: int) -> Position:
    row, states = position.game.row_of(who), position.states.copy()
    if position.status(row).out:
        raise IllegalError(Message("ruling.already_out", name=position.game.names[row]))
    effects.put_out(states[0], row, how)
    return settled(position, position.game, states)


def _come_back(game: Game, state: State, row: int) -> None:
    """With its sheet's conditions, and its own weapon if that still lies where it fell."""
    fighter = state["fighters"][row]
    fighter["out"], fighter["breath_lost"] = IN, 0
    fighter["conditions"] = fighter["first_conditions"]
    for at, name in enumerate(game.rules.numbered_counters):
        fighter["counters"][at] = max(fighter["counters"][at], game.rules.counters[name].knocks_out)
    if int(state["floor"]) >> row & 1:
        effects.wield(state, row, row)


def _newcomer(game: Game, side: int) -> Role:
    return Role(holds_out=max((game.roles[row].holds_out for row in game.team(side)), default=0))


def _changed(game: Game, **changes: Any) -> Game:
    """How the fight began no longer counts, and may no longer fit."""
    return replace(game, starts_at=None, initiative=None, **changes)


def _put(items: Sequence[Item], row: int, item: Item) -> tuple[Item, ...]:
    return (*items[:row], item, *items[row + 1 :])


def _with_sheet(game: Game, row: int, sheet: Fighter) -> Game:
    return _changed(game, fighters=_put(game.fighters, row, sheet))


def _under(position: Position, game: Game) -> Position:
    return settled(position, game, carried(position, game))
