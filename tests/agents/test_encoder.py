"""The features that the value network reads."""

from dataclasses import replace

import numpy as np
import pytest

from randori.agents import load_agent
from randori.agents.networks.encoder import encode
from randori.agents.networks.features import FIGHT, FIGHTER, PARTICULARS, VERSION, WIDTHS
from randori.agents.networks.models import Model
from randori.env import Game, Position, RandoriError, load_fighter
from randori.env.arena import Arena, joined, take
from randori.eval.compare.drawn import Draw

USUAL = PARTICULARS.start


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
    for rules in (*(draw.rules() for _ in range(6)), draw.rules().but(wounded={50: 1, 25: 2})):
        game = draw.game(rules, sizes, goals=0.7)
        states = played(game, draw.rng)
        before, together = states.tobytes(), rows(game, states)
        assert states.tobytes() == before
        assert (abs(together) < 8).all()
        alone = [rows(game, states[at : at + 1]) for at in range(len(states))]
        assert (together == np.concatenate(alone)).all()


def test_only_the_particulars_tell_how_near_the_next_wound_penalty_is():
    def seen(full_health):
        game = Game.duel(load_fighter("judoka").but(health=full_health), "guard", "armour")
        states = game.opening.copy()
        states["fighters"]["health"][0, 0] = 14
        return rows(game, states)

    near, far = seen(20), seen(14)
    assert (near[:, :USUAL] == far[:, :USUAL]).all()
    assert (near[0] != far[0]).any()
    assert (near[1] == far[1]).all()


def test_a_model_must_have_the_inputs_that_its_card_names(tmp_path):
    model = Model.load("general-duels")
    card = model.card.model_copy(update={"observation": 2})
    replace(model, card=card).save(tmp_path / "model.safetensors")
    with pytest.raises(RandoriError, match="do not fit"):
        Model.load(tmp_path)
