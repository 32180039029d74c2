"""A move's summary against plain enumeration of the same move."""

import random

import numpy as np
import pytest

from randori.env import Game, Position, Rules, load_fighter, load_scene
from randori.env.summary.figures import FIGURES, write_figures
from randori.env.summary.reading import summary_of

ADDED = {
    "techniques": {
        "lock": {
            "needs": ["grip", "not target_locked"],
            "skill": "athletics",
            "defences": ["resist_athletics"],
            "effects": [{"give": "locked"}, "disarm"],
            "on_failure": ["fall"],
        }
    },
    "conditions": {"locked": {"actions": -2, "bars": ["strike"], "until": "free"}},
    "clothing": {"clothed": {"soak": 2}},
}


def outcomes(position, chance=1.0):
    """Each next decision with its chance, by the safest defence and past any intercept."""
    if position.needs_roll:
        for successes, odds in enumerate(position.odds()):
            yield from outcomes(position.roll(successes), chance * odds)
    elif position.phase == "defend":
        safest = max(position.options(), key=lambda option: option.chance)
        yield from outcomes(position.play(safest.move), chance)
    elif position.phase == "meet":
        yield from outcomes(position.play("intercept"), chance)
    else:
        yield position, chance


@pytest.mark.parametrize("dice", [{}, {"contest": "opposed", "double_on": 6, "cancel_on": 1}])
def test_a_summary_is_the_average_over_every_roll(dice):
    sheets = (load_fighter(name).but(health=5) for name in ("judoka", "guard"))
    game, rng, figures = Game.duel(*sheets, Rules(**ADDED, **dice)), random.Random(1), np.zeros(99)
    position, seen = game.start(), set()
    for _ in range(90):
        if position.is_over or position.round > 20:
            position = game.start()
        if position.needs_roll:
            position = position.roll(rng.choices(*zip(*enumerate(position.odds()), strict=True))[0])
            continue
        move, me = rng.choice(position.moves()), position.mover
        summary, after = summary_of(position, move), list(outcomes(position.play(move)))
        for row, lost in ((me, summary.own_damage), (1 - me, summary.damage)):
            left = sum(chance * one.status(row).health for one, chance in after)
            assert lost == pytest.approx(position.status(row).health - left)
        assert summary.wins == pytest.approx(sum(p for one, p in after if one.winner == me))
        if move.action != "approach":
            (option,) = (option for option in position.options() if option.move == move)
            assert summary.chance == pytest.approx(option.chance)
        book, code = game.rulebook[0], position.code(move)
        write_figures(book, position.states[0], int(book["move_action"][code]), 0, figures)
        assert np.abs(figures).max() <= 1
        assert not figures[len(FIGURES) :].any()
        assert figures[FIGURES.index("chance")] == pytest.approx(summary.chance)
        seen.add(position.phase)
        position = position.play(move)
    assert seen == {"act", "meet", "defend"}


def test_a_summary_says_what_changes_and_what_that_opens():
    position = Position.parse(Game.duel("judoka", "guard", Rules(**ADDED)), "A:body:B turn:A")
    summary = summary_of(position, "lock")
    assert set(summary.lands.gained) == {"weapon_on_floor", "target_locked"}
    assert summary.lands.lost == ("target_armed",)
    assert "strike" in summary.lands.closes_for_foe
    assert "prone" in summary.fails.gained
    assert "stand" in summary.fails.opens
    assert "throw" in summary.fails.closes


def test_a_summary_knows_the_goal():
    game = Game.of(load_scene({"sides": [["guard"], ["thug"]], "goal": {"capture": "thug"}}))
    position = Position.parse(game, "B1 A-B turn:A")
    strike = summary_of(position, "strike")
    assert strike.spoils == pytest.approx(strike.chance)
    assert strike.wins == 0
    assert summary_of(position, "grab").lands.progress > 0
