"""What a step did to the counters: the price of its move, and then any gains and drains."""

from collections.abc import Mapping

from ..kernel import turns
from ..model.rules import Rules
from ..model.techniques import Action
from .game import Position
from .moves import Move
from .steps import Edit, Roll, Step


def entry(rules: Rules, name: str | None) -> Action | None:
    """The technique or the defence of that name in the rules' tables."""
    return rules.techniques.get(name or "") or rules.defences.get(name or "")


def price(rules: Rules, name: str | None) -> Mapping[str, int]:
    """What is paid for an action or a defence, by counter."""
    return action.spend if (action := entry(rules, name)) else {}


def gains(step: Step) -> dict[tuple[int, str], int]:
    """By row and counter, what a step's effects added. A drain is negative.

    A step that ends a turn may refill a counter too, so it is played again with no refills.
    """
    before, event, game = step.before, step.event, step.before.game
    if isinstance(event, Edit) or not _may_gain_or_drain(step):
        return {}
    book, states = game.rulebook.copy(), before.states.copy()
    book["refills"] = 0
    if isinstance(event, Roll):
        turns.roll(book[0], states[0], event.successes)
    else:
        turns.play(book[0], states[0], before.code(event))
    after = Position(game, states)
    paid = price(game.rules, event.action) if isinstance(event, Move) else {}
    return {
        (row, name): change
        for row in range(len(game.fighters))
        for name, had in before.status(row).counters.items()
        if (
            change := after.status(row).counters[name]
            - had
            + (row == before.mover) * paid.get(name, 0)
        )
    }


def _may_gain_or_drain(step: Step) -> bool:
    game, contest = step.before.game, step.before.contest
    names = [contest.action, contest.defence] if contest else []
    names += [step.event.action] if isinstance(step.event, Move) else []
    actions = (game.improvised if n == "improvised" else entry(game.rules, n) for n in names)
    return any(effect.counter for one in actions if one for effect in one.all_effects)
