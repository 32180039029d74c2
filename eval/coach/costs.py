"""The reasons that lie in counters: what a price rules out, and what is gained or drained."""

from ...env.play.game import Position
from ...env.play.spending import price as price_of
from ...env.summary.aftermath import Aftermath, is_mid_turn, next_decision
from ...env.summary.reading import MoveSummary
from .reason import HEALTH, Reason, Weighed
from .sequels import best_move

# Of a counter that is no second health, a smaller difference is not worth a sentence.
_UNITS = 0.2


def left_undefended(summary: MoveSummary) -> tuple[str, ...]:
    """The defences that a move's price rules out against the enemy's next blow."""
    return next((one.undefended for one in _going_on(summary)), ())


def left_unaffordable(summary: MoveSummary) -> tuple[str, ...]:
    """The same for the mover's own next action."""
    return next((one.unaffordable for one in _going_on(summary)), ())


def _going_on(summary: MoveSummary) -> list[Aftermath]:
    """Those that both fighters survive."""
    both = summary.position.mover, summary.foe
    alive = (one for one in summary.aftermaths if not one.after.is_over)
    return [one for one in alive if not any(one.after.status(row).out for row in both)]


def of_counters(
    position: Position, better: MoveSummary, other: MoveSummary, exact: bool
) -> Weighed:
    if position.game.rules.counters:
        yield from _prices(position, better, other, exact)
        yield from _ledgers(position, better, other)


def _prices(position: Position, better: MoveSummary, other: MoveSummary, exact: bool) -> Weighed:
    rules, counters = position.game.rules, position.game.rules.counters
    turn = [better, *_what_follows(better, exact)]
    price = {name: sum(one.price.get(name, 0) for one in turn) for name in counters}
    for name in (name for name in other.price if other.price[name] > price[name]):
        given_up = {defence for one in turn for defence in left_undefended(one)}
        paid_with_it = {one for one in rules.actions if name in price_of(rules, one)} - given_up
        if defences := tuple(one for one in left_undefended(other) if one in paid_with_it):
            left = position.status(position.mover).counters[name] - other.price[name]
            yield 0.8, Reason("exposes", other=left, actions=defences, counter=name)
        kept = tuple(
            one for one in left_unaffordable(other) if one in paid_with_it and _keeps(better, one)
        )
        if kept and not other.goes_on:
            yield 0.85, Reason("keeps", actions=kept, counter=name)
        if counters[name].refill == "never":
            yield 0.45, Reason("saves", price[name], other.price[name], counter=name)
    for name in (name for name in better.price if better.price[name] > other.price.get(name, 0)):
        if better.goes_on:
            ends_round = other.outcomes[0].position.round > position.round
            is_spare = ends_round and counters[name].refill == "round"
        else:
            is_spare = _comes_back(better, name)
        if is_spare:
            yield 0.35, Reason("spare", counter=name)


def _keeps(summary: MoveSummary, action: str) -> bool:
    """Whether the mover can pay for an action when it next acts, however the move turns out."""
    me, needed = summary.position.mover, price_of(summary.position.game.rules, action)
    turns = [next_decision(one.after, me) for one in _going_on(summary)]
    left = [turn.status(me).counters if turn else {} for turn in turns]
    return bool(left) and all(has.get(name, 0) >= n for has in left for name, n in needed.items())


def _what_follows(summary: MoveSummary, exact: bool) -> list[MoveSummary]:
    """The best next action of the turn, after the likeliest outcome."""
    ahead = summary.outcomes[0].position
    return [best_move(ahead, exact)] if is_mid_turn(ahead, summary.position.mover) else []


def _comes_back(summary: MoveSummary, counter: str) -> bool:
    """Whether it is full again by anyone's next decision."""
    me = summary.position.mover
    full, aftermaths = summary.position.game.full_counters(me)[counter], _going_on(summary)
    return bool(aftermaths) and all(
        a.after.status(me).counters[counter] == full for a in aftermaths
    )


def _ledgers(position: Position, better: MoveSummary, other: MoveSummary) -> Weighed:
    for kind, part, row in (
        ("drains", "drains", better.foe),
        ("gains", "gains", position.mover),
        ("taxes", "foe_spends", better.foe),
    ):
        for name, ours in getattr(better.ledger, part).items():
            theirs, counter = (
                getattr(other.ledger, part).get(name, 0.0),
                position.game.rules.counters[name],
            )
            if ours - theirs >= (HEALTH if counter.knocks_out else _UNITS):
                share = (ours - theirs) / max(position.game.full_counters(row)[name], 1)
                weight = 2 * share if counter.knocks_out else 0.1 + 0.4 * share
                yield weight, Reason(kind, ours, theirs, counter=name)
