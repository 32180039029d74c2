"""An agent's tactics in brief are what it does."""

import pytest

from randori.agents import as_agent, load_agent
from randori.eval.compare.mistakes import SITUATIONS
from randori.eval.compare.usual_moves import usual_moves
from randori.eval.schedules import CASES, Schedule


def moves_of(agent, pair, case):
    return dict(usual_moves(agent, Schedule.duel(*pair), case, fights=60))


def test_only_the_side_of_the_case_is_counted():
    def waits_if_armed(position):
        actions = [move.action for move in position.moves()]
        is_armed = position.status(position.mover).weapon is not None
        liked = ("let_in", "wait") if is_armed else ("strike", "approach")
        return next((action for action in liked if action in actions), actions[0])

    agent = as_agent(waits_if_armed)
    unarmed = moves_of(agent, ("master", "guard"), CASES[1])
    assert unarmed == {"contact": {"strike": 1}, "closed_in": {"strike": 1}}
    assert moves_of(agent, ("guard", "master"), CASES[2])["approached"] == {"let_in": 1}
    assert moves_of(agent, ("master", "guard"), CASES[0]) == {}


def test_it_names_a_few_moves_in_a_few_situations_in_the_order_of_a_fight():
    found = moves_of(load_agent("random"), ("judoka", "boxer"), CASES[0])
    assert list(found) == sorted(found, key=SITUATIONS.index, reverse=True)
    assert len(found) == 5
    assert found["closed_in"] == pytest.approx(
        dict.fromkeys(("strike", "grab", "grab_throat"), 1 / 3)
    )
    assert all(len(shares) <= 3 for shares in found.values())
