"""What a move does to counters: what is paid, gained and drained, on average."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..kernel.codes import named
from ..kernel.layout import Rulebook, State
from ..play.game import Game, Position
from ..play.spending import price


class Ledger(NamedTuple):
    """Expectations by counter, without the zeros and before anything refills.

    Where one roll both gives a fighter some of a counter and takes some, the balance counts.
    """

    spends: dict[str, float]
    """The move's price, and for an approach that of a defence against the intercept."""
    gains: dict[str, float]
    loses: dict[str, float]
    """What the foe drains from the mover."""
    foe_spends: dict[str, float]
    """What the foe pays to defend or to intercept."""
    drains: dict[str, float]


def without_refills(game: Game) -> Rulebook:
    """A move that ends a turn may be followed by a refill, which would hide what it did."""
    books = game.rulebook.copy()
    books["refills"] = 0
    return books[0]


def ledger_of(position: Position, action: str, foe: int, nodes: Iterable[State]) -> Ledger:
    """From the NODE records of a walk `without_refills`."""
    rules, me = position.game.rules, position.mover
    had = position.states[0]["fighters"]["counters"].tolist()
    ledger = Ledger(*(defaultdict(float) for _ in Ledger._fields))
    for node in nodes:
        paid = {me: [price(rules, action)], foe: []}
        for reply in named(node["replies"], rules.numbered_actions):
            is_mine = action == "approach" and reply in rules.defence_names
            paid[me if is_mine else foe].append(price(rules, reply))
        has, probability = node["state"]["fighters"]["counters"], float(node["probability"])
        for at, name in enumerate(rules.numbered_counters):
            spent = {row: sum(one.get(name, 0) for one in paid[row]) for row in paid}
            mine, theirs = (int(has[row, at]) + spent[row] - had[row][at] for row in (me, foe))
            for part, amount in zip(
                ledger, (spent[me], mine, -mine, spent[foe], -theirs), strict=True
            ):
                if amount > 0:
                    part[name] += probability * amount
    return Ledger(*map(dict, ledger))
