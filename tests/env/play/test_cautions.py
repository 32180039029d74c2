"""Warnings about a rulebook that is valid but hardly meant."""

import json

import pytest

from randori.env import Rules, load_fighter, load_roster, load_rules
from randori.env.model.examples import rulebook_files
from randori.env.play.cautions import cautions
from randori.env.words import phrases

ABEL = load_fighter("abel")
SHOVE = {"needs": ["contact"], "skill": "athletics", "effects": ["push"]}


def about(changes, sheets=None, **rules):
    techniques = {"shove": SHOVE | changes} | rules.pop("techniques", {})
    found = cautions(Rules(techniques=techniques, **rules), sheets)
    assert all(phrases("ru").text(caution) != caution for caution in found)
    return found


@pytest.mark.parametrize("name", rulebook_files())
def test_the_shipped_rulebooks_have_none(name):
    assert cautions(load_rules(name)) == cautions(load_rules(name), load_roster(rules=name)) == []


@pytest.mark.parametrize(
    ("changes", "rules", "said"),
    [
        ({"needs": ["contact", "prone", "not prone"]}, {}, "both for prone and"),
        ({"needs": ["throat_grip", "not engaged"]}, {}, "both for engaged and"),
        ({"needs": ["reach", "not armed", "not contact"]}, {}, "both for contact and"),
        ({"needs": ["contact", "target_prone"]}, {"techniques": {"throw": False}}, "target_prone"),
        ({"dice": -30}, {}, "no dice at any skill"),
        ({"needs": []}, {}, "from any distance"),
        ({"needs": [], "skill": None, "effects": ["fall"]}, {}, "allow_wait"),
        ({}, {"conditions": {"lame": {}}}, "conditions.lame: no technique gives it"),
        ({}, {"cancel_on": 4}, "a larger pool can be the worse one"),
    ],
)
def test_each_fault_gets_one_warning(changes, rules, said):
    [caution] = about(changes, **rules)
    assert said in caution


@pytest.mark.parametrize(
    ("condition", "said"),
    [({"bars": ["shove"]}, "bars it"), ({"until": "turn_start"}, "turn begins")],
)
def test_a_needed_condition_that_gets_in_the_way(condition, said):
    sheets = [ABEL.but(conditions=["wild"])]
    assert about({"needs": ["contact", "wild"]}, sheets, conditions={"wild": {}}) == []
    [caution] = about({"needs": ["contact", "wild"]}, sheets, conditions={"wild": condition})
    assert said in caution


def test_a_condition_that_only_its_own_bearer_could_gain():
    [caution] = about({"needs": ["wild"], "effects": [{"take": "wild"}]}, conditions={"wild": {}})
    assert "no technique in use brings that about" in caution


def test_the_sheets_decide_about_training_and_dice():
    trained = ABEL.but(techniques=["shove"])
    assert about({"trained": True}) == about({"trained": True}, [ABEL, trained]) == []
    assert "none of these sheets lists it" in about({"trained": True}, [ABEL])[0]
    assert about({"dice": -7}, [ABEL]) == []
    assert "none of these fighters" in about({"dice": -8}, [ABEL])[0]


def test_ones_that_cancel_are_no_fault_in_themselves():
    assert about({}, sides=10, success_on=6, cancel_on=1) == []


@pytest.mark.parametrize(("start", "count"), [({}, 1), ({"position": "A+lame"}, 0)])
def test_a_command_warns_once(cli, tmp_path, start, count):
    sides = [[ABEL.but(conditions=["shield"]).model_dump()], ["thug"]]
    rules = {"conditions": {"lame": {}, "shield": {}}, "round_limit": 1}
    (scene := tmp_path / "a.json").write_text(json.dumps({"sides": sides, "rules": rules} | start))
    said = cli("forecast", scene, "--level", "random", "--fights", 2, "--jobs", 1).stderr
    assert (said.count("conditions.lame"), said.count("shield")) == (count, 0)
