"""A level errs only among moves that an onlooker would find natural."""

from pathlib import Path

import numpy as np
import pytest

from randori.agents import Agent, load_agent, solve
from randori.agents.levels import SOFTMAXES
from randori.agents.search.agent import SearchAgent
from randori.agents.search.depth import ONE_TURN
from randori.agents.search.glance import glance_at
from randori.env import Game, Position, load_fighter, load_scene
from randori.env.arena import Arena, joined

DATA = Path(__file__).parents[1] / "data"
KIDNAPPING, HUNT = (load_scene(DATA / f"{name}.yaml") for name in ("kidnapping", "bear-hunt"))
GAMES = {
    "kidnapping": Game.of(KIDNAPPING),
    "ward": Game.of(KIDNAPPING.but(goal={"protect": ["Heiress"]})),
    "hunt": Game.of(HUNT),
    "sabres": Game.duel("cossack", "cossack"),
    "judo": Game.duel("judoka", "judoka"),
}


def by_looks(game, text):
    """The actions of a level to which every position is as good as any other."""

    def even(_, states):
        return np.zeros((len(states), 2))

    level = SearchAgent("blind", even, ONE_TURN, SOFTMAXES["novice"], believable=True)
    return {move.action for move in level.odds(Position.parse(GAMES[game], text))}


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        ("kidnapping", "turn:A", {"wait"}),
        ("ward", "C8t1 D8t1 turn:A", {"wait"}),
        ("kidnapping", "B8t1 C1t1p D4f B-C turn:A", {"wait"}),
        ("kidnapping", "A-C turn:A", {"retreat"}),
        ("kidnapping", "A-C turn:A approached", {"strike", "grab"}),
        ("hunt", "A0 B0 D20t1 C-D turn:C", {"strike"}),
        ("hunt", "D20t1 turn:A", {"strike"}),
        ("sabres", "B12t1 A-B", {"strike"}),
        ("judo", "B12t1 A-B", {"strike", "grab", "grab_throat"}),
    ],
)
def test_where_all_moves_are_as_good_it_makes_only_natural_ones(game, text, expected):
    found = by_looks(game, text)
    assert found <= expected
    assert len(found) > 1 or game != "judo"  # it still has room to err


@pytest.mark.parametrize("level", SOFTMAXES)
@pytest.mark.parametrize("game", ["kidnapping", "ward"])
def test_the_heiress_neither_charges_nor_lets_herself_be_strangled(level, game):
    def actions(text):
        return {move.action for move in load_agent(level).odds(Position.parse(GAMES[game], text))}

    assert actions("turn:A") == {"wait"}
    assert "wait" not in actions("C:throat:A turn:A")


def test_a_captor_who_has_charged_waits_rather_than_kill():
    sides = [["cossack", "thug"], [load_fighter("baker").but(health=1)]]
    rules = {"techniques": {"grab": False, "grab_throat": False}, "allow_wait": True}
    game = Game.of(load_scene({"sides": sides, "goal": {"capture": "baker"}, "rules": rules}))
    position = Position.parse(game, "A-C approached")
    assert [move.action for move in load_agent("novice").odds(position)] == ["wait"]


@pytest.mark.parametrize("name", ["novice", "veteran:wrestler"])
def test_the_whole_fight_weighs_moves_as_one_move_does(name):
    frail = [load_fighter(who).but(health=2) for who in ("guard", "thug", "baker")]
    keys = {"goal": {"capture": "baker"}, "morale": {"thug": 50}, "rules": {"round_limit": 2}}
    game, level = Game.of(load_scene({"sides": [frail[:2], frail[2:]], **keys})), load_agent(name)

    class Asked(Agent):
        policy = staticmethod(level.policy)

    quick, asked = (solve(game, players=(one, one)).value for one in (level, Asked(name)))
    assert quick == pytest.approx(asked, abs=1e-4)


@pytest.mark.parametrize("scene", ["postern", "uprising"])
def test_a_glance_at_a_position_does_not_depend_on_the_one_before(scene):
    game, random = Game.of(load_scene(scene)), load_agent("random")
    arena, seen = Arena(game.rulebook, game.opening, np.random.default_rng(0)), []

    class Watcher:
        def policy(self, rules, states):
            seen.append(states)
            return random.policy(rules, states)

    arena.play_out((Watcher(), Watcher()))
    states = joined(seen)
    together, alone = np.empty((2, len(states)))
    glance_at(game.rulebook[0], states, False, together)
    for at in range(len(states)):
        glance_at(game.rulebook[0], states[at : at + 1], False, alone[at : at + 1])
    assert len(set(alone)) > 3
    assert together.tolist() == alone.tolist()
