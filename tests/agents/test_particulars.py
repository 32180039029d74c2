"""The further inputs of a general network that is adapted to one rulebook."""

from dataclasses import replace

import numpy as np
import pytest

from randori.agents import load_agent
from randori.agents.networks import inputs, particulars
from randori.agents.networks.general import describe
from randori.agents.networks.models import MEMBER_WIDTHS, Model
from randori.env import Game, RandoriError, load_fighter
from randori.env.arena import Arena, joined, take
from randori.eval.compare.drawn import Draw

USUAL, WIDTH = inputs.MEMBER_FEATURES, MEMBER_WIDTHS[particulars.VERSION]


def rows(game, states):
    return describe(game.rulebook, states, WIDTH).members


def played(game, rng):
    arena, seen = Arena(game.rulebook, np.repeat(game.opening, 4), rng), [game.opening]
    while len(live := np.flatnonzero(arena.due >= 0)) and len(seen) < 40:
        seen.append(take(arena.states, live))
        arena.decide(live, load_agent("random").policy(game.rulebook, seen[-1]))
        arena.advance()
    return joined(seen)


@pytest.mark.parametrize("sizes", [(1, 1), (2, 3)])
def test_they_follow_the_usual_inputs_and_depend_on_the_position_alone(sizes):
    draw = Draw(np.random.default_rng(0))
    for rules in (draw.rules(), draw.rules().but(wounded={50: 1, 25: 2})):
        game = draw.game(rules, sizes, goals=0.7)
        states = played(game, draw.rng)
        before, together = states.tobytes(), rows(game, states)
        assert states.tobytes() == before
        assert (together[:, :USUAL] == describe(game.rulebook, states).members).all()
        assert (abs(together[:, USUAL:]) < 8).all()
        alone = [rows(game, states[at : at + 1]) for at in range(len(states))]
        assert (together == np.concatenate(alone)).all()


def test_they_fill_their_row_and_no_more():
    game, unset = Game.duel("judoka", "guard", "armour"), np.float32(99)
    members = np.full((3, WIDTH), unset)
    particulars.describe(game.rulebook[0], game.opening, game.opening.copy(), members)
    assert (members[:, :USUAL] == unset).all()
    assert (members[2] == unset).all()
    assert members[:2, -1].all()


def test_they_tell_how_near_the_next_wound_is_where_the_usual_inputs_do_not():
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
    card = model.card.model_copy(update={"observation": particulars.VERSION})
    replace(model, card=card).save(tmp_path / "model.safetensors")
    with pytest.raises(RandoriError, match="do not fit"):
        Model.load(tmp_path)
