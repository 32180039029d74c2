"""Scripts under users' rules."""

import re

import numpy as np
import places
import pytest

from randori.agents import BOTS, load_agent
from randori.agents.agent import Scripted
from randori.env import FileError, Game, Position, Rules, load_fighter, load_rules
from randori.env.arena import Arena
from randori.env.bots import Line, Script
from randori.env.words import phrases

WRESTLING = load_rules("wrestling")
STUN = {"needs": ["contact"], "skill": "melee", "effects": [{"give": "stunned"}]}
FINISH = {"needs": ["contact", "target_stunned"], "effects": ["knock_out"]}


def action(bot, text, rules, pair=("judoka", "guard")):
    bot = load_agent(bot) if isinstance(bot, str) else Scripted("bot", Script.of(bot))
    (chosen,) = bot.odds(Position.parse(Game.duel(*pair, rules), text))
    return chosen.action


def test_a_script_names_what_the_rules_add():
    manual = (places.ROOT / "docs/bots.md").read_text("utf-8")
    lines = re.findall(r"if: \[(.*)\], do: (disarm|arm_lock)", manual)
    lines = [{"if": tests.split(", "), "do": do} for tests, do in lines] + [{"do": "throw"}]
    assert action(lines, "B12t3 A:body:B turn:A", WRESTLING) == "disarm"
    assert action(lines, "A:body:B turn:A", WRESTLING, ("judoka", "boxer")) == "arm_lock"
    locked = Position.parse(Game.duel("judoka", "boxer", WRESTLING), "A:body:B turn:A")
    locked = locked.play("arm_lock").roll(1).play("resist_wrestling").roll(0)
    bot = Scripted("bot", Script.of([{"if": "locked", "do": "wriggle"}, {"do": "overpower"}]))
    assert [move.action for move in bot.odds(locked)] == ["wriggle"]


def test_escape_is_whatever_gets_free():
    slip = {"needs": ["held_by_target"], "skill": "dodge", "dice": 20, "effects": ["push"]}
    rules = Rules(techniques={"slip": slip})
    assert action([{"do": "escape"}], "B:body:A turn:A", rules) == "slip"


@pytest.mark.parametrize("line", [{"do": "disarm"}, {"if": "foe_pinned", "do": "strike"}])
def test_rules_that_lack_a_word_refuse_it_by_file_and_line(line):
    bot = Scripted("mine", Script.of([{"do": "choke"}, line], "mine.yaml"))
    assert bot.caveats(Game.duel("abel", "baker", WRESTLING)) == []
    with pytest.raises(FileError, match=r"mine\.yaml, line 2 .*'(disarm|foe_pinned)'") as refusal:
        bot.odds(Game.duel("abel", "guard").start())
    assert "строка 2" in phrases("ru").text(refusal.value)


def test_a_name_like_a_shipped_one_is_declared_and_saved(tmp_path):
    with pytest.raises(FileError, match=r"Did you mean 'block'\?.*uses"):
        Script.of([{"do": "lock"}])
    Script([Line(do="lock")], minds_goal=True).save(tmp_path / "bot.yaml")
    again = Script.load(tmp_path / "bot.yaml")
    assert (again.lines, again.minds_goal) == ((Line(do="lock"),), True)


def test_a_removed_technique_has_no_chance():
    lines = [{"if": "throw_chance > 0", "do": "grab"}, {"do": "strike"}]
    assert action(lines, "A-B turn:A", Rules()) == "grab"
    assert action(lines, "A-B turn:A", Rules(techniques={"throw": False})) == "strike"


@pytest.mark.parametrize("name", BOTS)
def test_a_shipped_bot_plays_where_techniques_are_removed_or_rewritten(name):
    throw = {"skill": None, "defences": [], "effects": ["topple", {"hurt": 2}]}
    rules = Rules(techniques={"strike": False, "overpower": False, "throw": throw})
    game = Game.duel(*(load_fighter("judoka").but(health=4),) * 2, rules)
    arena = Arena(game.rulebook, np.repeat(game.opening, 60), np.random.default_rng(0))
    winners = arena.play_out((load_agent(name), load_agent("random"))).winners
    assert np.mean(winners == 0) > np.mean(winners == 1)


@pytest.mark.parametrize(("dice", "used"), [(4, True), (-5, False)])
def test_the_tactician_uses_a_new_blow_only_when_it_is_good(dice, used):
    kick = {"needs": ["contact"], "skill": "melee", "dice": dice, "defences": ["dodge", "block"]}
    rules = Rules(techniques={"kick": kick | {"effects": [{"wound": 3}], "on_failure": ["fall"]}})
    assert (action("tactician", "B12t1 A-B turn:A", rules, ("abel", "guard")) == "kick") == used


def test_the_tactician_sets_up_a_technique_only_if_something_follows():
    techniques = {"stun": STUN, "finish": FINISH}
    rules = Rules(techniques=techniques, conditions={"stunned": {}})
    assert action("tactician", "B12t1 A-B turn:A", rules) == "stun"
    idle = rules.but(techniques={"finish": False})
    assert action("tactician", "B12t1 A-B turn:A", idle) != "stun"


def test_the_tactician_counts_the_wounds_of_a_failure():
    feint = {"needs": ["contact"], "skill": "dodge", "defences": ["block"], "effects": ["push"]}
    for hurt, used in ((12, True), (0, False)):
        rules = Rules(techniques={"feint": feint | {"on_failure": [{"hurt": hurt}]}})
        assert (action("tactician", "B12t1 A-B turn:A", rules) == "feint") == used


def test_the_tactician_goes_by_what_a_technique_does_and_not_by_its_name():
    shipped = Rules().own_techniques
    copies = {f"my_{name}": technique for name, technique in shipped.items()}
    renamed = Rules(techniques=dict.fromkeys(shipped, False) | copies)
    texts = ("B12t1 A-B", "B12t1 A:body:B", "B12t1b1 A:throat:B", "A12b2 B12t1 B:throat:A")
    pair = ("wrestler", "cossack")
    usual = [action("tactician", f"{text} turn:A", Rules(), pair) for text in texts]
    assert len(set(usual)) > 2
    assert [action("tactician", f"{text} turn:A", renamed, pair) for text in texts] == [
        f"my_{name}" for name in usual
    ]


def test_the_tactician_gives_up_a_hold_that_the_foe_breaks_at_will():
    slip = {"needs": ["held_by_target"], "skill": "dodge", "dice": 30, "effects": ["get_free"]}
    text, pair = "B12t1 A-B turn:A", ("judoka", "guard")
    assert action("tactician", text, Rules(), pair).startswith("grab")
    assert action("tactician", text, Rules(techniques={"slip": slip}), pair) == "strike"
