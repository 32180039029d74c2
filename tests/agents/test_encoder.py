"""The features that the value network reads."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from randori.agents import load_agent
from randori.agents.networks.encoder import encode
from randori.agents.networks.features import (
    FIGHT,
    FIGHTER,
    PARTICULARS,
    RIPOSTE,
    TO_BEST,
    TO_SAFEST,
    VERSION,
    WIDTHS,
)
from randori.agents.networks.models import Model
from randori.agents.networks.value import ValueNetwork
from randori.env import Game, Position, RandoriError, Rules, load_fighter
from randori.env.arena import Arena, joined, take
from randori.env.files import shipped_fighters
from randori.eval.compare.drawn import Draw
from randori.eval.compare.drawn_mechanics import draw_mechanics


def rows(game, states):
    return encode(game.rulebook, states).fighters


def played(game, rng):
    arena, seen = Arena(game.rulebook, np.repeat(game.opening, 4), rng), [game.opening]
    while len(live := np.flatnonzero(arena.due >= 0)) and len(seen) < 40:
        seen.append(take(arena.states, live))
        arena.decide(live, load_agent("random").policy(game.rulebook, seen[-1]))
        arena.advance()
    return joined(seen)


def test_the_newest_observation_version_counts_every_feature():
    assert WIDTHS[VERSION] == (FIGHTER.itemsize // 4, FIGHT.itemsize // 4)


def test_features_are_read_by_name_with_the_movers_side_first():
    game = Game.duel("judoka", "guard")
    guard, judoka = rows(game, Position.parse(game, "A:throat:B B12p turn:B").states).view(FIGHTER)
    for name in ("acts_now", "prone", "throat_held"):
        assert (guard[name], judoka[name]) == (1, 0)
    assert (judoka["on_throat"], judoka["armed"], guard["armed"]) == (1, 0, 1)
    assert judoka["subdue"] > guard["subdue"] == 0


def test_the_features_do_not_depend_on_what_a_technique_is_called():
    kick = {"needs": ["contact"], "skill": "athletics", "effects": [{"wound": 2}]}
    trip = {"needs": ["contact"], "skill": "melee", "defences": ["dodge"], "effects": ["topple"]}
    one, other = (
        Game.duel("judoka", "guard", {"techniques": dict(zip(names, (kick, trip), strict=True))})
        for names in (("a_move", "b_move"), ("z_move", "b_move"))
    )
    seen = [rows(game, game.opening) for game in (one, other)]
    plain = Game.duel("judoka", "guard")
    assert (seen[0] == seen[1]).all()
    assert (seen[0] != rows(plain, plain.opening)).any()


@pytest.mark.parametrize("sizes", [(1, 1), (2, 3)])
def test_a_position_has_the_same_features_whatever_was_encoded_before_it(sizes):
    draw = Draw(np.random.default_rng(0))
    books = [*(draw.rules() for _ in range(4)), *(draw_mechanics(draw) for _ in range(8))]
    for rules in (*books, draw.rules().but(wounded={50: 1, 25: 2})):
        game = draw.game(rules, sizes, goals=0.7, natures=True)
        states = played(game, draw.rng)
        before, together = states.tobytes(), rows(game, states)
        assert states.tobytes() == before
        assert (abs(together) < 8).all()
        for at in range(0, len(states), 7):
            with ThreadPoolExecutor(1) as new_thread:  # whose memos are empty
                alone = new_thread.submit(rows, game, states[at : at + 1]).result()
            first = len(rows(game, states[:at]))
            assert (together[first : first + len(alone)] == alone).all()


def test_a_blank_book_reads_the_same_whatever_the_names_and_order_of_its_parts():
    def seen(reverse, suffix):
        def table(*entries):
            return dict(entries[:: -1 if reverse else 1])

        might, speed, wind, stun, dazed = (f"{suffix(n)}_{n}" for n in range(5))
        blow = {"needs": ["contact"], "skill": f"{might} + {speed}", "defences": ["duck"]}
        jab = blow | {"quick": True, "spend": {wind: 1}, "effects": ["wound", {"give": dazed}]}
        rules = {
            "base": "blank",
            "skills": table((might, 3), (speed, 2)),
            "counters": table((wind, {"full": 2}), (stun, {"full": 5, "knocks_out": True})),
            "conditions": {dazed: {"actions": -1, "until": "cleared"}},
            "techniques": table(
                (f"{suffix(0)}_jab", jab),
                (f"{suffix(1)}_club", blow | {"effects": [{"drain": {stun: "successes"}}]}),
            ),
            "defences": {"duck": {"skill": speed, "effects": ["wound"]}},
        }
        game = Game.duel({"name": "one"}, {"name": "other", "health": 7}, rules)
        return np.delete(rows(game, game.opening), PARTICULARS, axis=1)

    assert (seen(False, "abcde".__getitem__) == seen(True, "zyxwv".__getitem__)).all()


@pytest.mark.parametrize(
    ("book", "text", "feature"),
    [
        ("two-actions", "B.actions=0", "paid_guards_spent"),
        ("two-actions", "B.actions=1", "round_points_spent"),
        ("soak-and-stun", "B.stun=2", "second_frailty"),
        ("all-out", "B.willpower=0", "no_reserve"),
    ],
)
def test_a_counter_is_read_by_its_part_in_the_rules(book, text, feature):
    game = Game.duel(*shipped_fighters(book)[:2], book)
    whole, spent = (rows(game, Position.parse(game, each).states) for each in ("", text))
    assert spent.view(FIGHTER)[feature][1] > whole.view(FIGHTER)[feature][1]


def test_what_a_defence_does_and_what_a_blow_leaves_open_are_read():
    def answers(rules):
        game = Game.duel("thug", "thug", rules)
        return rows(game, game.opening).view(FIGHTER)["answers"][0, 0]

    plain, riposte = answers({}), answers({"defences": {"block": {"effects": ["wound"]}}})
    assert riposte[RIPOSTE] > plain[RIPOSTE] == 0
    lunge = {"needs": ["contact"], "skill": "melee + 5", "effects": ["wound", {"take": "open"}]}
    lunge["defences"] = ["block"]
    exposed = {"open": {"defences": -4, "until": "turn_start"}}
    reckless = answers({"techniques": {"lunge": lunge}, "conditions": exposed})
    assert reckless[TO_BEST] > reckless[TO_SAFEST]


def test_it_reads_how_near_the_next_wound_penalty_is():
    def seen(full_health):
        game = Game.duel(load_fighter("judoka").but(health=full_health), "guard", "armour")
        states = game.opening.copy()
        states["fighters"]["health"][0, 0] = 14
        return rows(game, states).view(FIGHTER)["penalty_near"][0]

    assert seen(20) > seen(14)


def test_positions_that_share_fighters_are_judged_as_each_is_alone():
    game = Draw(np.random.default_rng(1)).game(Rules(), (3, 3), goals=1)
    states, network = played(game, np.random.default_rng(1)), ValueNetwork(Model.load("learned"))
    assert len(np.unique(rows(game, states), axis=0)) < 0.9 * len(rows(game, states))
    alone = [network(game.rulebook, states[at : at + 1])[0] for at in range(len(states))]
    assert network(game.rulebook, states) == pytest.approx(np.array(alone), abs=1e-3)


def test_a_model_must_have_the_inputs_that_its_card_names(tmp_path):
    model = Model.load("learned")
    card = model.card.model_copy(update={"observation": 2})
    replace(model, card=card).save(tmp_path / "model.safetensors")
    with pytest.raises(RandoriError, match="do not fit"):
        Model.load(tmp_path)
