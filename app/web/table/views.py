"""Positions, moves and steps as the API shows them. What players may not see is left out here."""

import math
from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel, Field

from ....env.play.fight import Step
from ....env.play.game import Position
from ....env.play.moves import Option
from ....env.play.spending import price
from ....env.play.status import Contest
from ....env.words import capital
from ....eval.coach import happening
from ...wording import Wording
from ...wording.rulings import can_cover, status_seen
from ...wording.turns import is_quick, may_show_threshold
from .rolls import PoolView, RollView, pool_view, roll_view, veiled_pool_view

# Players see an NPC's health and counters only to the quarter.
_HEALTH_STEPS = 4

Players = Collection[int] | None
"""The rows whose figures may be shown. None shows them all."""


Part = Literal["ward", "captive", "runner", "leader"]


class ConditionView(BaseModel):
    name: str
    label: str


class CounterView(BaseModel):
    name: str
    label: str
    left: int | None = Field(description="Null for an NPC in the player-safe view.")
    full: int | None
    share: float = Field(description="Of its full; for such an NPC, rounded up.")
    refill: Literal["never", "turn_start", "round"]
    knocks_out: bool


class ObjectiveView(BaseModel):
    kind: Literal["protect", "capture", "escape", "hold_out"]
    side: int = Field(description="The side that pursues it.")
    text: str
    done: int
    needed: int = Field(description="The runs, rounds or grips that reach it; 0 if none count.")


class FighterView(BaseModel):
    name: str
    side: int
    weapon: str | None = Field(description="The one on its sheet.")
    in_hand: str | None
    dropped: bool = Field(description="Whether the weapon of its sheet lies on the floor.")
    clothing: str
    health: int | None = Field(description="Null for an NPC in the player-safe view.")
    full_health: int | None
    vigour: float = Field(description="The share of health left; for such an NPC, rounded up.")
    breath: int
    full_breath: int
    counters: list[CounterView]
    tokens: int
    prone: bool
    modifier: int | None
    contacts: list[int]
    holds: int | None
    grip: Literal["body", "throat"] | None
    held_by: list[int]
    out: Literal["beaten", "choked", "knocked_out", "fled", "yielded"] | None
    conditions: list[ConditionView]
    parts: list[Part] = Field(description="What it is to the scene's goals and to its side.")
    covered: bool = Field(description="Whether an ally gives it cover now.")
    covers: bool = Field(description="Whether it gives an ally cover now.")
    acted: bool = Field(description="Whether it has had its turn in this round.")
    morale: int | None = Field(description="The percent of health at which it breaks. GM only.")
    wavers: bool = Field(description="Whether it will break when its turn begins. GM only.")


class Moment(BaseModel):
    """All that the picture of a fight needs. Fighters are known by their rows in `fighters`."""

    round: int
    phase: str = Field(
        description="`act`, `meet`, `roll`, `defend`, `defence_roll`, `soak_roll` or `over`."
    )
    turn: int
    used_quick: bool = Field(
        description="The turn goes on after a quick technique: `wait` ends it."
    )
    mover: int | None = Field(description="Who must decide or roll now.")
    order: list[int]
    fighters: list[FighterView]
    contest: Contest | None
    pending: str = Field(
        description="What is to be answered or rolled for, or what is left of the turn."
    )
    token_penalty: int = Field(description="The dice that a token takes from a defence.")
    uses_breath: bool = Field(description="Whether anything in the rules takes breath.")
    objectives: list[ObjectiveView] = Field(description="The scene's goals, and their progress.")
    winner: int | None
    ending: str | None = Field(description="The action that beat a side, `captured`, and so on.")
    outcome: str = Field(description="How the fight ended; empty while it goes on.")


class OptionView(BaseModel):
    action: str
    target: int | None
    label: str = Field(description="The action in words.")
    pool: PoolView | None = Field(description="Null for a move that rolls no dice.")
    spend: dict[str, int] = Field(description="Its price, by counter.")
    quick: bool = Field(description="Whether the turn goes on after it.")
    threshold: int | None = Field(description="The successes that it needs. Null where secret.")
    notes: list[str] = Field(description="Those three in words, where they apply.")
    chance: float = Field(description="That it lands against the best defence, or holds.")
    unavailable: str | None = Field(description="Why it is not legal, or null if it is.")


class LogLine(BaseModel):
    """One step: a move, a roll or a ruling."""

    round: int
    phase: str = Field(description="What was due before it.")
    row: int | None = Field(description="Who moved or rolled. Null for a ruling.")
    text: str
    narration: str
    roll: RollView | None


def moment(
    position: Position, words: Wording, players: Players = None, unseen: Collection[int] = ()
) -> Moment:
    """The `unseen` keep their rows, but no text names them."""
    rows, objectives = range(len(position.game.fighters)), words.objectives(position, unseen)
    rules = position.game.rules
    actions = (*rules.techniques.values(), *rules.defences.values(), position.game.improvised)
    return Moment(
        round=position.round,
        phase=position.phase,
        turn=position.turn,
        used_quick=position.used_quick and not position.is_over,
        mover=None if position.is_over else position.mover,
        order=list(position.game.order),
        fighters=[_fighter(position, row, words, players, unseen) for row in rows],
        contest=position.contest,
        pending=pending(position, words, players),
        token_penalty=rules.token_penalty,
        uses_breath=any(e.kind == "choke" for one in actions if one for e in one.all_effects),
        objectives=[ObjectiveView(**one._asdict()) for one in objectives],
        winner=position.winner,
        ending=position.ending,
        outcome=words.outcome(position, unseen),
    )


def pending(position: Position, words: Wording, players: Players) -> str:
    return f"{words.pending(position)} {words.at_stake(position, players)}".strip()


def _fighter(
    position: Position, row: int, words: Wording, players: Players, unseen: Collection[int]
) -> FighterView:
    game, status = position.game, status_seen(position, row, unseen)
    sheet, role, is_open = game.fighters[row], game.roles[row], players is None or row in players
    parts: dict[Part, object] = {
        "ward": role.protected,
        "captive": role.captive,
        "runner": role.runs,
        "leader": role.leader,
    }
    behind = (r for r, other in enumerate(game.roles) if row in other.behind and r not in unseen)
    return FighterView(
        name=game.names[row],
        side=game.sides[row],
        weapon=sheet.weapon,
        in_hand=status.weapon,
        dropped=row in position.floor,
        clothing=sheet.clothing,
        health=status.health if is_open else None,
        full_health=sheet.health if is_open else None,
        vigour=_share(status.health, sheet.health, is_open),
        breath=status.breath,
        full_breath=game.rules.breath,
        counters=[
            CounterView(
                name=name,
                label=words.counter(game, name),
                left=status.counters[name] if is_open else None,
                full=full if is_open else None,
                share=_share(status.counters[name], full, is_open),
                refill=game.rules.counters[name].refill,
                knocks_out=game.rules.counters[name].knocks_out,
            )
            for name, full in game.full_counters(row).items()
        ],
        tokens=status.tokens,
        prone=status.prone,
        modifier=game.modifiers[row] if is_open else None,
        contacts=list(status.contacts),
        holds=status.holds,
        grip=status.grip,
        held_by=list(status.held_by),
        out=status.out,
        conditions=[ConditionView(name=c, label=words.label(game, c)) for c in status.conditions],
        parts=[part for part, plays_it in parts.items() if plays_it],
        covered=status.covered,
        covers=can_cover(status) and any(position.status(other).covered for other in behind),
        acted=position.has_acted(row),
        morale=role.morale if players is None else None,
        wavers=players is None and not position.is_over and position.wavers(row),
    )


def _share(left: int, full: int, is_open: bool) -> float:
    share = left / max(full, 1)
    return share if is_open else math.ceil(share * _HEALTH_STEPS) / _HEALTH_STEPS


def option_view(
    option: Option, position: Position, words: Wording, players: Players = None
) -> OptionView:
    move, pool, rules = option.move, None, position.game.rules
    if option.pool and players is None:
        pool = pool_view(option.pool, rules, words)
    elif option.pool:
        pool = veiled_pool_view(option.pool, rules, words, due=False)
    is_open = may_show_threshold(position, move.action, position.mover, move.target, players)
    return OptionView(
        action=move.action,
        target=move.target,
        label=capital(words.choice(position, move.action)),
        pool=pool,
        spend=dict(price(rules, move.action)),
        quick=is_quick(position, move),
        threshold=option.threshold if is_open else None,
        notes=words.move_notes(position, option, players),
        chance=option.chance,
        unavailable=words.unavailable(option) or None,
    )


def options_view(position: Position, words: Wording) -> list[OptionView]:
    return [option_view(one, position, words) for one in position.options(unavailable=True)]


def pool_due(position: Position, words: Wording, players: Players = None) -> PoolView | None:
    if not position.needs_roll:
        return None
    if players is None:
        return pool_view(position.pool, position.game.rules, words)
    return veiled_pool_view(position.pool, position.game.rules, words, due=True)


def log_line(
    step: Step, index: int, words: Wording, players: Players = None, unseen: Collection[int] = ()
) -> LogLine:
    row = None if happening(step).kind == "ruling" else step.before.mover
    return LogLine(
        round=step.before.round,
        phase=step.before.phase,
        row=row,
        text=words.log_line(step, safe=players is not None, players=players or (), unseen=unseen),
        narration=words.narration(step, index, unseen),
        roll=roll_view(step, players is None or row in players),
    )
