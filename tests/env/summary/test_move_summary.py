"""A move's summary against plain enumeration of the same move."""

import random
from collections import Counter

import pytest

from randori.env import Game, Position, Rules, load_fighter, load_scene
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


@pytest.mark.parametrize(
    "dice", [{}, {"explode_on": 6}, {"contest": "opposed", "double_on": 6, "cancel_on": 1}]
)
def test_a_summary_is_the_average_over_every_roll(dice):
    sheets = (load_fighter(name).but(health=5) for name in ("judoka", "guard"))
    game, rng = Game.duel(*sheets, Rules(**ADDED, **dice)), random.Random(1)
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
        merged = Counter()
        for one, chance in after:
            merged[one] += chance
        for one, _, chance in summary.outcomes:
            merged[one] -= chance
        assert max(map(abs, merged.values())) < 1e-9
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


def test_a_foe_who_breaks_does_not_hide_what_the_move_did():
    scene = {"sides": [["judoka"], ["thug"]], "morale": {"thug": 99}}
    throw = summary_of(Position.parse(Game.of(load_scene(scene)), "A:body:B turn:A"), "throw")
    assert throw.routs == pytest.approx(throw.chance - throw.finishes)
    assert throw.finishes < throw.chance / 2
    assert "target_prone" in throw.lands.gained


def test_the_last_move_of_a_fight_spoils_nothing_by_the_draw():
    game = Game.duel("judoka", "guard", Rules(round_limit=1))
    grab = summary_of(Position.parse(game, "A-B turn:B"), "grab")
    assert {outcome.position.ending for outcome in grab.outcomes} == {"draw"}
    assert (grab.spoils, grab.wins, grab.loses) == (0, 0, 0)
