"""Scripts and the tactician under blank books."""

import places
import pytest

from randori.agents import load_agent
from randori.agents.agent import Scripted
from randori.env import Game, Position, load_scene
from randori.env.bots import Script

ACTION = {"spend": {"actions": 1}}
BLOW = {"needs": ["contact"], "skill": "art", "effects": ["wound"]}
BOOK = {
    "base": "blank",
    "success_on": 4,
    "contest": "opposed",
    "skills": {"art": 4},
    "counters": {"actions": {"full": 2, "refill": "round"}, "luck": {"full": 3}},
}
WARD = {"defences": {"ward": {"skill": "art"} | ACTION}}


def action(bot, text, techniques, **rules):
    sides = [[{"name": name, "health": 12}] for name in "ab"]
    game = Game.of(load_scene({"sides": sides, "rules": BOOK | rules | {"techniques": techniques}}))
    bot = load_agent(bot) if isinstance(bot, str) else Scripted("bot", Script.of(bot))
    (chosen,) = bot.odds(Position.parse(game, text))
    return chosen.action


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("luck = 1", True),
        ("luck_left < luck_full", True),
        ("foe_luck < foe_luck_full", False),
        ("used_quick", True),
        ("foe_used_quick", False),
    ],
)
def test_a_script_reads_counters_and_the_turn(condition, holds):
    lines = [{"if": condition, "do": "wait"}, {"do": "jab"}]
    jab = {"jab": BLOW | ACTION | {"quick": True}}
    assert action(lines, "A-B A.luck=1 quick", jab) == ("wait" if holds else "jab")


def test_a_script_names_added_defences_and_endure():
    lines, cut = (
        [{"if": "actions >= 2", "do": "ward"}, {"do": "endure"}],
        BLOW | {"defences": "ward"},
    )
    assert action(lines, "A-B cut:B:2", {"cut": cut}, **WARD) == "ward"
    assert action(lines, "A-B B.actions=1 cut:B:2", {"cut": cut}, **WARD) == "endure"


def test_a_shipped_name_stands_for_the_most_alike_in_a_blank_book():
    techniques = {"cut": BLOW, "trip": BLOW | {"dice": 5, "effects": ["topple"]}}
    assert action("brawler", "A-B", techniques) == "cut"
    assert action("grappler", "A-B", techniques) == "trip"


def test_the_tactician_makes_a_quick_set_up_and_then_the_blow():
    focus = {"quick": True, "spend": {"luck": 1}, "needs": "not keen", "effects": {"take": "keen"}}
    rules = {"conditions": {"keen": {"actions": 3, "until": "action"}}}
    techniques = {"cut": BLOW, "focus": focus}
    assert action("tactician", "A-B", techniques, **rules) == "focus"
    assert action("tactician", "A-B A+keen A.luck=2 quick", techniques, **rules) == "cut"


def test_it_prefers_two_quick_blows_to_one_that_is_a_little_heavier():
    techniques = {"blow": BLOW | {"dice": 1, "spend": {"actions": 2}}}
    assert (
        action("tactician", "A-B", techniques | {"jab": BLOW | ACTION | {"quick": True}}) == "jab"
    )


def test_it_recovers_what_it_needs_to_pay():
    techniques = {"cut": BLOW | {"spend": {"luck": 1}}, "rest": {"effects": {"gain": {"luck": 2}}}}
    techniques["bow"] = {"effects": "rise"}
    assert action("tactician", "A-B A.luck=0", techniques) == "rest"
    assert action("tactician", "A-B A.luck=1", techniques) == "cut"


def test_it_goes_for_the_health_that_is_nearer_its_end():
    techniques = {"cut": BLOW, "punch": BLOW | {"effects": {"drain": {"stun": "successes"}}}}
    counters = {"stun": {"full": 12, "knocks_out": True}}
    assert action("tactician", "A-B B.stun=4", techniques, counters=counters) == "punch"
    assert action("tactician", "A-B B4", techniques, counters=counters) == "cut"


@pytest.mark.parametrize(("riposte", "best"), [("rise", "cut"), ({"hurt": 12}, "poke")])
def test_it_fears_a_riposte(riposte, best):
    techniques = {"cut": BLOW | {"dice": 2, "defences": "parry"}, "poke": BLOW | {"dice": -2}}
    defences = {"parry": {"skill": 3, "effects": riposte}}
    assert action("tactician", "A-B", techniques, defences=defences) == best


def test_it_makes_the_riposte_though_another_defence_is_safer():
    defences = {"duck": {"skill": 5}, "parry": {"skill": 4, "effects": {"hurt": 6}}}
    cut = {"cut": BLOW | {"defences": [*defences]}}
    assert action("tactician", "A-B cut:B:1", cut, defences=defences) == "parry"


def test_it_endures_a_scratch_to_keep_its_own_blow():
    techniques = {"cut": BLOW | ACTION | {"dice": 4, "defences": "ward"}}
    assert (
        action("tactician", "A-B A.actions=0 B.actions=1 cut:B:1", techniques, **WARD) == "endure"
    )
    assert (
        action("tactician", "A-B A.actions=0 B1 B.actions=1 cut:B:1", techniques, **WARD) == "ward"
    )


def test_the_manuals_script_keeps_an_action_for_a_parry(tmp_path):
    manual = (places.ROOT / "docs/bots.md").read_text("utf-8")
    (text,) = (block for block in manual.split("```") if "[used_quick" in block)
    (tmp_path / "bot.yaml").write_text(text.removeprefix("yaml"))
    position = Position.parse(
        Game.duel("duellist", "smith", "two-actions"), "A-B A.actions=1 quick"
    )
    assert load_agent(tmp_path / "bot.yaml").choose(position).action == "wait"
