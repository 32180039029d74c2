"""Whatever passes validation can be played."""

import contextlib
import random

import numpy as np
import pytest
from rulebooks import draw_technique, played

from randori.agents import load_agent, solve
from randori.env import Fighter, Game, Position, RandoriError, Rules, Scene, TooLargeError, edits
from randori.env.arena import Arena
from randori.env.model import vocabulary as v

SKILLS = {f"skill{n}": 30 for n in range(v.MAX_SKILLS - len(v.SKILLS))}


def extreme(sign, contest, size, health):
    """Every limit reached at once, with all figures at +30 or at −30."""
    figure, rng = 30 * sign, random.Random(0)
    conditions = {
        f"state{n}": {"actions": figure, "defences": figure, "until": "cleared"}
        for n in range(v.MAX_CONDITIONS)
    }
    every = [f"resist_{skill}" for skill in (*v.SKILLS, *SKILLS)]
    techniques = {
        f"move{n}": draw_technique(rng, SKILLS, conditions)
        | {"skill": "skill0", "dice": figure, "terms": v.TERMS, "defences": every[n % 5 :][:4]}
        for n in range(v.MAX_ADDED_TECHNIQUES)
    }
    techniques["move0"] |= {"needs": [], "effects": [{"weapon_wound": figure}] * v.MAX_EFFECTS}
    amounts = [key for key in Rules.model_fields if key.endswith(("_penalty", "_bonus", "_damage"))]
    rules = Rules(
        **dict.fromkeys(amounts, 30),
        min_defence_dice=30 * (sign < 0),
        sides=100,
        success_on=2,
        explode_on=51,
        double_on=2,
        cancel_on=1,
        contest=contest,
        round_limit=2,
        wounded=dict.fromkeys(range(100), 30),
        weapons={"sabre": {"damage": 30, "close_penalty": 30, "dice": figure, "block": figure}},
        clothing={"clothed": {"soak": 30}},
        skills=SKILLS,
        conditions=conditions,
        techniques=techniques,
    )
    plain = Fighter(name="x", **dict.fromkeys(v.SKILLS, 30), health=health)
    laden = plain.but(weapon="sabre", conditions=list(conditions), techniques=list(techniques))
    sides = [[(laden, plain)[(side + n) % 2] for n in range(size)] for side in (0, 1)]
    position = Game.of(Scene(sides=sides, rules=rules)).start()
    return edits.set_modifier(position, 0, figure).game


@pytest.mark.parametrize(("sign", "contest"), [(1, "opposed"), (-1, "book")])
def test_every_limit_at_once(sign, contest):
    game = extreme(sign, contest, v.MAX_SIDE, v.MAX_HEALTH)
    fight = played(game, 0)
    assert fight.position.is_over
    for position in list(fight.replay())[::20]:
        assert Position.parse(game, str(position)) == position
        assert all(0 <= option.chance <= 1 + 1e-9 for option in position.options())
        assert not position.needs_roll or sum(position.odds()) == pytest.approx(1)
    arena = Arena(game.rulebook, np.repeat(game.opening, 20), np.random.default_rng(0))
    assert (arena.play_out((load_agent("random"),) * 2).endings >= 0).all()


def test_the_solver_answers_or_refuses_under_the_greatest_penalties(monkeypatch):
    monkeypatch.setenv("RANDORI_MEMORY_MB", "20")
    with contextlib.suppress(TooLargeError):
        assert abs(solve(extreme(-1, "book", 1, 3)).value) <= 1 + 1e-9


def test_the_solver_refuses_dice_that_fall_in_too_many_ways():
    with pytest.raises(TooLargeError, match="too many ways"):
        solve(extreme(1, "opposed", 1, 3))


def test_the_largest_pool_has_the_mean_that_its_dice_give():
    start = extreme(1, "book", 1, 3).start()
    rolling = start.play("move0")
    assert rolling.pool.dice == 30 * (1 + v.MAX_CONDITIONS + 3 - 1)
    odds, mean_of_a_die = rolling.odds(), (2 * 0.99 - 0.01) / (1 - 0.5)
    assert np.arange(len(odds)) @ odds == pytest.approx(rolling.pool.dice * mean_of_a_die)


def fullest_blank_book():
    """As many actions as a book can have, which is more than fit beside the shipped numbers."""
    skills, counters = [f"s{n}" for n in range(v.MAX_SKILLS)], [f"c{n}" for n in range(4)]
    guards = [f"d{n}" for n in range(v.MAX_ADDED_DEFENCES)]
    every = [*guards, *(f"resist_{skill}" for skill in skills)]
    moves = [f"t{n}" for n in range(v.MAX_TECHNIQUES)]
    most = "s0 + s1 + s2 + target_s3 + s11"
    effects = [{"wound": most}, {"drain": {"c3": "successes - 30"}}]
    techniques = {
        name: {"skill": most, "defences": (every * 2)[n % 20 :][:6], "effects": effects}
        | {"quick": n % 2 == 0, "spend": {counters[n % 3]: 7}, "threshold": "target_s0"}
        | {"critical": {"at": 30, "effects": ["topple"]}}
        for n, name in enumerate(moves)
    }
    return Rules(
        base="blank",
        contest="opposed",
        skills=dict.fromkeys(skills, 30),
        counters={name: {"full": "s0", "knocks_out": name == "c3"} for name in counters},
        defences={name: {"skill": "s4", "spend": {"c0": 1}, "effects": effects} for name in guards},
        modifiers={f"m{n}": {"to": moves, "dice": 11} for n in range(v.MAX_MODIFIERS)},
        techniques=techniques,
        soak_roll=most,
        clothing={"clothed": {"soak_dice": 30}},
        wound_step=1,
        round_limit=2,
    )


def test_every_limit_of_a_blank_book_at_once():
    rules = fullest_blank_book()
    assert len(rules.numbered_actions) == v.MAX_ACTIONS
    sheet = Fighter(name="x", health=v.MAX_HEALTH)
    game = Game.of(Scene(sides=[[sheet] * 3] * 2, rules=rules))
    assert game.full_counters(0) == dict.fromkeys(rules.counters, v.MAX_FULL)
    assert {move.action for move in game.start().moves()} == {*rules.techniques, "approach"}
    fight = played(game, 0)
    assert fight.position.is_over
    for position in fight.replay():
        assert Position.parse(game, str(position)) == position
        assert not position.needs_roll or sum(position.odds()) == pytest.approx(1)


def test_a_pool_that_the_tables_cannot_hold_is_refused_with_the_rules():
    with pytest.raises(RandoriError, match=r"techniques\.t0: its pool could reach 405 dice"):
        fullest_blank_book().but(modifiers={"m0": {"dice": 30}})
