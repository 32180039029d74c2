"""The shipped bots, and users' own."""

import re

import places
import pytest

from randori.agents import BOTS, load_agent
from randori.agents.agent import Scripted
from randori.env import Game, Position, load_fighter, load_scene
from randori.env.bots import Script
from randori.env.bots.features import PLAIN
from randori.eval.compare.gaps import gap
from randori.eval.comparison import compare
from randori.eval.schedules import Schedule

MANUAL = (places.ROOT / "docs/bots.md").read_text("utf-8")

# Rows A and B against C and D.
PAIRS = Game.of(load_scene({"sides": [["abel", "judoka"], ["thug", "thug"]]}))


def move(bot, game, text):
    bot = load_agent(bot) if isinstance(bot, str) else Scripted("bot", Script.of(bot))
    (chosen,) = bot.odds(Position.parse(game, text))
    return chosen


@pytest.fixture(scope="module")
def standings():
    roster = Schedule.roster([load_fighter(n) for n in ("judoka", "boxer", "guard", "cossack")])
    comparison = compare(BOTS, roster, against=["random"], fights=1000, jobs=1)
    return {standing.name: standing for standing in comparison.standings}


@pytest.mark.parametrize("bot", BOTS)
def test_each_bot_beats_random_play_and_does_not_stall(standings, bot):
    assert standings[bot].score.low > 62
    assert standings[bot].draw.value < 2


@pytest.mark.parametrize(
    ("bot", "action"),
    [("brawler", "strike"), ("grappler", "throw"), ("strangler", "choke"), ("fencer", "intercept")],
)
def test_each_bot_is_in_character(standings, bot, action):
    uses = {name: one.uses[action].value for name, one in standings.items() if action in one.uses}
    assert max(uses, key=uses.get) == bot


def test_the_tactician_is_near_perfect_where_striking_alone_is_not():
    game = Game.duel(*(load_fighter(name).but(health=8) for name in ("judoka", "guard")))
    assert gap(load_agent("tactician"), game) < 5 < gap(load_agent("brawler"), game)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_finishes_the_weakest(bot):
    assert move(bot, PAIRS, "C12t1 D1t1 A-C A-D turn:A") == ("strike", 3)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_goes_to_an_ally_who_is_being_choked(bot):
    assert move(bot, PAIRS, "C10t1 D12t1 D:throat:B A-C turn:A") == ("approach", 3)
    assert move(bot, PAIRS, "C10t1 D12t1 D:throat:B A-C A-D turn:A approached").target == 3


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_attacks_the_foe_that_its_ally_holds(bot):
    nimble = load_fighter("cutthroat").but(weapon=None, melee=3)
    game = Game.of(load_scene({"sides": [["boxer", "judoka"], [nimble, nimble]]}))
    assert move(bot, game, "C10t1 D10t1 B:throat:D A-C A-D turn:A").target == 3


@pytest.mark.parametrize("bot", BOTS)
def test_a_strong_bot_tears_a_hand_off_its_throat(bot):
    game = Game.duel("wrestler", "guard")
    assert move(bot, game, "A14b2 B12t1 B:throat:A turn:A").action == "overpower"


def test_the_fencer_steps_back_only_where_it_can_intercept():
    text = "B12t1 A-B turn:A"
    assert move("fencer", Game.duel("cossack", "judoka"), text).action == "retreat"
    no_zone = Game.duel("cossack", "judoka", {"control_zone": False})
    assert move("fencer", no_zone, text).action == "strike"


def test_the_tactician_does_not_step_back_and_leave_the_foe_to_its_ally():
    game = Game.of(load_scene({"sides": [["wrestler"], ["thug", "thug"]]}))
    assert move("tactician", game, "A14t1 A-B A:body:C turn:B").action == "strike"


def test_the_tactician_closes_in_to_cramp_a_sabre():
    assert move("tactician", Game.duel("cutthroat", "cossack"), "turn:A").action == "approach"
    assert move("tactician", Game.duel("cossack", "cutthroat"), "turn:A").action == "strike"


def test_the_first_line_that_fits_and_is_legal_decides():
    lines = [
        {"do": "choke"},
        {"if": ["contact", "health < foe_health"], "do": "retreat"},
        {"do": "grab"},
    ]
    game = Game.duel("abel", "thug")
    assert move(lines, game, "A5 A-B turn:A").action == "retreat"
    assert move(lines, game, "A-B turn:A").action == "grab"


def test_with_no_line_a_bot_takes_the_likeliest_roll_and_the_larger_defence():
    game, lines = Game.duel("abel", "boxer"), [{"do": "choke"}]
    assert move(lines, game, "A-B turn:A").action == "strike"
    assert move(lines, game, "A12t1 A-B turn:A strike:B:2").action == "block"


def test_an_empty_about_and_a_pick_in_capitals_are_read():
    script = Script.of({"about": None, "lines": [{"do": "any", "pick": "BEST"}]})
    assert (script.about, script.lines[0].pick) == ("", "best")


def test_the_manual_lists_every_condition_and_its_example_plays(cli, tmp_path):
    assert all(f"`{feature}`" in MANUAL for feature in PLAIN)
    bot = tmp_path / "bot.yaml"
    bot.write_text(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])
    result = cli("eval", bot, "--fighters", "abel", "abel", "--against", "random", "--json")
    assert result.json["agents"][0]["low"] > 50


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- {do: strik}", "Did you mean 'strike'?"),
        ("- {if: helth < 3, do: strike}", "Did you mean 'health'?"),
        ("- {if: held and prone, do: strike}", "put several in a list"),
        ("- {if: held}", "do"),
        ("- {do: strike, pick: worst}", "pick"),
        ("lines: []", "lines"),
        ("format: 99\nlines: [{do: strike}]", "format"),
        ("- {do: [strike", "line"),
    ],
)
def test_a_faulty_file_is_explained(cli, tmp_path, text, message):
    (tmp_path / "bot.yaml").write_text(text)
    result = cli("eval", tmp_path / "bot.yaml")
    assert result.status == 2
    assert "bot.yaml" in result.stderr
    assert message in result.stderr.replace(str(tmp_path), "")
