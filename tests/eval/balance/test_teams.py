"""Team tactics, exact and sampled."""

import numpy as np
import pytest

from randori.agents import solve
from randori.env.model.fighters import Fighter
from randori.env.model.rules import Rules
from randori.env.model.scenes import Scene
from randori.env.play.fight import Fight
from randori.env.play.game import Game
from randori.eval.balance import Cache, Lab, teams
from randori.eval.balance.teams import ConstrainedAgent, Tactic, weigh_tactics
from randori.eval.workers import Cores

ANN = Fighter(name="ann", melee=3, dodge=2, athletics=3, acrobatics=1, health=1)
BOB, OGRE = ANN.but(name="bob", melee=2), ANN.but(name="ogre", melee=4, health=2)
GAME = Game.of(Scene(sides=((ANN, BOB), (OGRE,)), rules=Rules(round_limit=2, breath=1)))
LAB = Lab(Cores(1), Cache(limit=0))


@pytest.fixture(scope="module")
def exact():
    return {its.tactic: its for its in weigh_tactics(GAME, LAB).tactics}


def test_a_small_scene_is_exact(exact):
    free = solve(GAME).score
    no_strike = exact[Tactic("ban", 1, action="strike")]
    assert no_strike.cost == pytest.approx(solve(GAME, banned=((), ["strike"])).score - free)
    assert all(its.score.interval is None for its in exact.values())
    assert all(exact[Tactic("hold", 0, row)].cost > 0 for row in (0, 1))
    unbound = ConstrainedAgent(GAME, Tactic("free", 0), exact=True)
    assert solve(GAME, players=(unbound, None)).score == pytest.approx(free)


def test_roles_in_a_larger_scene_are_sampled_with_the_solvers_moves(exact, monkeypatch):
    monkeypatch.setattr(teams, "EXACT_ROLES", 0)
    for its in weigh_tactics(GAME, LAB).tactics:
        assert (its.score.interval is None) == (its.tactic.kind == "ban")
        # An opponent who does not adapt can only do worse than the best reply.
        assert (its.score.interval or [its.score])[-1] >= exact[its.tactic].score


def test_a_scene_too_large_to_solve_is_left_to_the_learned_agent(monkeypatch):
    monkeypatch.setattr(teams, "FIGHTS", 4)
    crowd = (ANN.but(health=30),) * 4
    report = weigh_tactics(Game.of(Scene(sides=(crowd, crowd), rules=Rules(round_limit=1))), LAB)
    assert not report.solved
    assert all(
        low <= its.cost <= high for its in report.tactics for low, high in [its.cost.interval]
    )
    assert [its.tactic.kind for its in report.tactics[:3]] == ["hold", "focus", "ban"]


def moves_under(tactic):
    """Side 0's moves in some fights of two against two, each with the position before it."""
    sturdy = [sheet.but(melee=6, health=6) for sheet in (ANN, BOB, OGRE, OGRE)]
    game = Game.of(Scene(sides=(tuple(sturdy[:2]), tuple(sturdy[2:])), rules=Rules(round_limit=5)))
    agents = (
        ConstrainedAgent(game, tactic, exact=False),
        ConstrainedAgent(game, Tactic("free", 1), exact=False),
    )
    rng = np.random.default_rng(0)
    for seed in range(2):
        fight = Fight(game, seed=seed)
        while not (position := fight.position).is_over:
            if position.needs_roll:
                fight.roll()
                continue
            move = agents[game.sides[position.mover]].choose(position, rng)
            if position.mover < 2:
                yield position, move
            fight.play(move)


def test_the_holder_never_strikes_and_the_others_never_grab():
    done = {(position.mover, move.action) for position, move in moves_under(Tactic("hold", 0, 0))}
    assert (1, "strike") in done
    assert done & {(0, "grab"), (0, "grab_throat")}
    assert not done & {(0, "strike"), (0, "throw"), (1, "grab"), (1, "grab_throat")}


def test_everyone_goes_for_one_target_while_it_stands():
    targets = {
        move.target
        for position, move in moves_under(Tactic("focus", 0, 3))
        if move.action in ("approach", "strike") and not position.status(3).out
    }
    assert targets == {3}
