"""The shipped bots pursue a scene's goal."""

import numpy as np
import pytest

from randori.agents import BOTS, load_agent
from randori.agents.agent import Scripted
from randori.env import Game, Position, load_scene
from randori.env.arena import Arena
from randori.env.bots import Script
from randori.env.play.status import ending_names

NOBLE = {"name": "noble", "melee": 2, "dodge": 4, "athletics": 3, "acrobatics": 5}
ARREST = {"sides": [["guard"] * 3, ["cossack"]], "goal": {"capture": "cossack"}}
# The bodyguard is A and the noble B, against C and D.
DOOR = {
    "sides": [["guard", NOBLE], ["wrestler", "thug"]],
    "goal": {"protect": ["noble"]},
    "behind": {"noble": ["guard"]},
}
FLIGHT = DOOR | {"goal": {"escape": {"who": "noble", "turns": 3}}}


@pytest.fixture(params=BOTS)
def bot(request):
    return request.param


def move(bot, scene, text):
    bot = load_agent(bot) if isinstance(bot, str) else bot
    (chosen,) = bot.odds(Position.parse(Game.of(load_scene(scene)), text))
    return chosen


def test_captors_take_their_man_alive(bot):
    game, agent = Game.of(load_scene(ARREST)), load_agent(bot)
    arena = Arena(game.rulebook, np.repeat(game.opening, 100), np.random.default_rng(0))
    endings = [ending_names(game.rules)[code] for code in arena.play_out((agent, agent)).endings]
    assert endings.count("captive_killed") < 10
    assert endings.count("captured") > 70


def test_a_captor_keeps_hold_and_spares_a_captive_who_is_nearly_dead(bot):
    assert move(bot, ARREST, "D2 A:body:D turn:A").action in ("grab_throat", "wait")
    assert move(bot, ARREST, "D2 A:body:D B-D turn:B").action in ("grab", "grab_throat")


def test_a_captive_struggles(bot):
    scene = {"sides": [["guard"] * 2, ["wrestler"]], "goal": {"capture": "wrestler"}}
    assert move(bot, scene, "A:body:C B:body:C turn:C").action == "overpower"


def test_a_ward_stays_behind_cover_and_gets_back_there(bot):
    assert move(bot, DOOR, "turn:B").action == "wait"
    assert move(bot, DOOR, "B-D turn:B").action == "retreat"
    assert move(bot, DOOR, "C:body:A turn:B").action == "wait"


def test_a_runner_runs_and_gets_clear_to_run(bot):
    assert move(bot, FLIGHT, "turn:B").action == "run"
    assert move(bot, FLIGHT, "B-D turn:B").action == "retreat"


@pytest.mark.parametrize("scene", [DOOR, FLIGHT])
def test_attackers_drag_the_bodyguard_down_and_go_past(bot, scene):
    assert move(bot, scene, "A12t1 A-C A-D turn:C") in (("grab", 0), ("grab_throat", 0))
    assert move(bot, scene, "C:body:A A-D turn:D") == ("approach", 1)


def test_a_side_that_holds_out_lets_the_enemy_come(bot):
    scene = {"sides": [["boxer"], ["thug"] * 2], "goal": {"hold_out": {"side": 1, "rounds": 4}}}
    assert move(bot, scene, "turn:A").action == "wait"
    assert move(bot, scene, "turn:B").action == "approach"


def test_a_script_that_does_not_mind_the_goal_follows_its_lines():
    heedless = Scripted("heedless", Script(Script.load("brawler").lines))
    assert move(heedless, ARREST, "D2t3 A-D turn:A").action == "strike"
