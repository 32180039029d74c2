"""The strategy map, against `appraise` on the same positions."""

import itertools

import numpy as np
import pytest

from randori.agents import appraise, load_agent, solve
from randori.agents.solver.solving import forget
from randori.env import Game, Position, RandoriError, load_fighter
from randori.env.errors import TooLargeError
from randori.env.files import load_scene
from randori.eval import strategy_map, strategy_maps
from randori.eval.maps.positions import positions_of
from randori.eval.maps.situations import SITUATIONS

SHORT = {"round_limit": 6}


def duel(rules=SHORT, first=7, second=6):
    judoka, guard = load_fighter("judoka").but(health=first), load_fighter("guard")
    return Game.duel(judoka, guard.but(health=second), rules)


def check_against_advice(found, agent=None, every=1):
    cells = itertools.product(enumerate(found.healths), enumerate(found.enemy_healths))
    for (row, health), (column, theirs) in itertools.islice(cells, 0, None, every):
        position = found.at(health, theirs)
        assert position.status(position.mover).health == health
        assert position.status(1 - position.mover).health == theirs
        advice = appraise(Position.parse(position.game, str(position)))
        scores = {rated.move.action: rated.score for rated in advice.moves}
        mapped = dict(zip(found.actions, found.scores[row, column], strict=True))
        assert advice.exact
        assert {a: s for a, s in mapped.items() if not np.isnan(s)} == pytest.approx(scores)
        assert found.best[row, column] == advice.moves[0].move.action
        losses = [advice.moves[0].score - score for score in scores.values()]
        margin = min((loss for loss in losses if loss > 1e-6), default=0)
        assert found.margin[row, column] == pytest.approx(margin)
        if agent:
            played = sum(p * scores[move.action] for move, p in agent.odds(position).items())
            assert found.cost[row, column] == pytest.approx(max(scores.values()) - played, abs=1e-5)


@pytest.mark.parametrize("side", [0, 1])
def test_every_cell_is_what_advice_says_there(side):
    agent = load_agent("random")
    maps = strategy_maps(duel(), agent=agent, side=side)
    assert tuple(maps) == SITUATIONS
    for found in maps.values():
        assert found.position.mover == side
        check_against_advice(found, agent)


def test_each_situation_is_what_its_name_says():
    positions = positions_of(duel())
    stands = {
        name: (bool(p.status(0).contacts), p.status(0).grip, p.status(1).grip, p.status(0).prone)
        for name, p in positions.items()
    }
    assert stands == {
        "apart": (False, None, None, False),
        "contact": (True, None, None, False),
        "holding": (True, "body", None, False),
        "choking": (True, "throat", None, False),
        "held": (True, None, "body", False),
        "choked": (True, None, "throat", False),
        "prone": (True, None, None, True),
    }


def test_situations_come_from_effects_and_not_from_names_or_earlier_questions():
    def technique(*effects):
        return {"needs": ["contact"], "skill": "melee", "effects": list(effects)}

    gone = {"grab_throat": False, "choke": False, "throw": False}
    game = duel(SHORT | {"techniques": gone | {"grab": technique("wound")}})
    solve(Position.parse(game, "A3p B:throat:A"))
    assert list(positions_of(game)) == ["apart", "contact"]
    with pytest.raises(RandoriError, match=r"never come to 'held'.*apart and contact"):
        strategy_map(game, "held")
    game = duel(SHORT | {"techniques": gone | {"grab": False, "hug": technique("grip_throat")}})
    assert list(positions_of(game)) == ["apart", "contact", "choking", "choked"]


def test_wound_bands_that_play_never_reaches_are_mapped_too():
    forget()
    game = duel(SHORT | {"wound_step": 2, "techniques": {"retreat": False}})
    for found in strategy_maps(game).values():
        check_against_advice(found, every=2)


@pytest.mark.parametrize(
    ("book", "pair", "text"),
    [
        ("two-actions", ("sergeant", "smith"), "A-B A.actions=1 A+extended quick"),
        ("two-actions", ("sergeant", "smith"), "A-B B.actions=1 turn:B cut:A:2"),
        ("all-out", ("veteran", "hunter"), "A-B A.willpower=0"),
    ],
)
def test_a_blank_book_with_counters_and_quick_techniques(book, pair, text):
    game = Game.duel(*pair, book)
    assert {"apart", "contact"} <= set(positions_of(game)) <= {"apart", "contact", "prone"}
    for found in (strategy_map(game), strategy_map(Position.parse(game, text))):
        assert len(found.actions) > 1
        check_against_advice(found, every=7)


def test_nobody_decides_at_a_health_where_its_nerve_has_broken():
    scene = {"sides": [["judoka"], ["guard"]], "morale": {"judoka": 50}, "rules": SHORT}
    found = strategy_map(Game.of(load_scene(scene)))
    assert (found.healths, found.enemy_healths) == (tuple(range(7, 13)), tuple(range(1, 13)))
    check_against_advice(found, every=5)
    with pytest.raises(RandoriError, match="loses nerve"):
        found.at(6, 12)


def test_much_health_is_shown_in_steps_unless_asked_otherwise():
    game = duel({"round_limit": 2}, first=100, second=21)
    found = strategy_map(game)
    assert found.healths == (1, *range(5, 101, 5))
    assert found.enemy_healths == (1, *range(2, 21, 2), 21)
    whole = strategy_map(game, step=1)
    assert whole.best.shape == (100, 21)
    assert np.array_equal(whole.scores[4::5, 1::2], found.scores[1:, 1:-1], equal_nan=True)
    check_against_advice(whole, every=97)


def test_an_equal_move_is_no_departure_and_does_not_hide_the_margin():
    # Abel's melee equals his athletics, so two of his escapes are one and the same.
    def breaks_the_grip(position):
        return "break_grip"

    found = strategy_map(Game.duel("abel", "cossack", SHORT), "held", agent=breaks_the_grip)
    escapes = np.isin(found.best, ["overpower", "break_grip"])
    assert escapes.any()
    assert found.margin[escapes].min() > 0
    assert not found.cost[escapes].any()
    assert found.departs[~escapes].any()


def test_perfect_play_never_departs():
    found = strategy_map(duel(), "holding", agent="perfect")
    assert (found.choice == found.best).all()
    assert not found.cost.any()


def test_what_has_no_map_is_refused_with_the_cause(monkeypatch):
    game = duel()
    for start, options, cause in (
        (Game.of(load_scene("ambush")), {}, "one fighter on each side"),
        (game, {"situation": "hold"}, "Did you mean"),
        (game, {"side": 2}, "0 or 1"),
        (game, {"step": 0}, "1 or more"),
        (game.start(), {"situation": "held"}, "not both"),
        (Position.parse(game, "A-B strike:B"), {}, "No decision"),
    ):
        with pytest.raises(RandoriError, match=cause):
            strategy_map(start, **options)
    with pytest.raises(RandoriError, match="health 1 to 6, not 7"):
        strategy_map(game).at(7, 7)
    monkeypatch.setenv("RANDORI_MEMORY_MB", "8")
    big = duel(first=100, second=100)
    for start in (big, big.start()):
        with pytest.raises(TooLargeError, match=r"no strategy map.*budget is 8 MB"):
            strategy_map(start)
