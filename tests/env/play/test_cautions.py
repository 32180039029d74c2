"""Warnings about a rulebook that is valid but hardly meant."""

import json

import places
import pytest
import rulebooks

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


LUCK = {"counters": {"luck": {"full": "dodge - 5"}}}
PARRY = {"skill": "melee"}
LUCKY = {"spend": {"luck": 1}}


@pytest.mark.parametrize(
    ("changes", "rules", "said"),
    [
        ({}, LUCK, "counters.luck: nothing spends or drains it"),
        ({"effects": [{"gain": {"luck": 1}}]}, LUCK, "nothing spends or drains"),
        ({"spend": {"luck": 3}}, {"counters": {"luck": {"full": 2}}}, "no sheet can have so much"),
        (
            LUCKY,
            {"counters": {"luck": {"full": 1}}, "techniques": {"approach": {"spend": {"luck": 2}}}},
            "techniques.approach: nobody can use it. It spends 2 of luck",
        ),
        ({}, {"defences": {"parry": PARRY}}, "defences.parry: no technique lists it"),
        (
            {"defences": ["parry"]},
            {"defences": {"parry": PARRY | {"needs": ["approached"]}}},
            "never holds for one who defends",
        ),
        (
            {},
            {"modifiers": {"low": {"to": ["shove"], "when": ["grip", "not contact"], "dice": 1}}},
            "modifiers.low: it can never count",
        ),
        ({}, {"modifiers": {"low": {"to": ["throw"], "when": ["prone"], "dice": 1}}}, "both prone"),
        ({"skill": "-melee"}, {}, "no dice at any skill"),
    ],
)
def test_each_fault_of_a_defence_a_counter_or_a_modifier_gets_one(changes, rules, said):
    [caution] = about(changes, **rules)
    assert said in caution


def test_the_sheets_decide_about_spends_and_sums():
    assert (
        about({"spend": {"luck": 3}}, **LUCK) == about({"spend": {"luck": 2}}, [ABEL], **LUCK) == []
    )
    assert "none of these fighters has" in about({"spend": {"luck": 3}}, [ABEL], **LUCK)[0]
    against = {"skill": "dodge - target_melee"}
    assert "none of these fighters a die" in about(against, [ABEL])[0]
    assert about(against, [ABEL, ABEL.but(melee=6)]) == []
    assert about(against, [ABEL], modifiers={"keen": {"to": ["shove"], "dice": 2}}) == []


@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        (LUCKY | {"needs": [], "skill": None, "effects": ["fall"]}, LUCK),
        ({"effects": [{"drain": {"luck": 1}}]}, LUCK),
        ({}, {"techniques": {"intercept": {"dice": 1}}}),
        ({"critical": {"at": 2, "effects": [{"give": "lame"}]}}, {"conditions": {"lame": {}}}),
        (
            {"defences": ["parry"], "needs": ["contact", "target_wary"]},
            {
                "defences": {
                    "parry": PARRY | {"needs": ["wary"]},
                    "block": {"effects": [{"take": "wary"}]},
                },
                "conditions": {"wary": {"until": "turn_start"}},
            },
        ),
        (
            {"needs": ["approached", "grip", "wild"]},
            {
                **LUCK,
                "conditions": {"wild": {"until": "turn_start"}},
                "techniques": {
                    "grab": LUCKY | {"quick": True, "effects": ["grip_body", {"take": "wild"}]}
                },
            },
        ),
    ],
)
def test_what_the_newer_keys_make_sound_gets_none(changes, rules):
    assert about(changes, **rules) == []


def test_a_whole_chapter_gets_none_and_a_sheet_of_another_book_is_no_part_of_its_cast():
    cases = json.loads((places.ROOT / "tests" / "data" / "mechanics-values.json").read_text())
    rules = load_rules(cases[-1]["rules"])
    assert cautions(rules) == cautions(rules, [ABEL]) == []


@pytest.mark.parametrize("seed", range(30))
def test_any_rulebook_can_be_looked_over(seed):
    game = rulebooks.draw_game(seed, mechanics=True)
    for caution in (*cautions(game.rules), *cautions(game.rules, game.fighters)):
        assert "{" not in phrases("ru").text(caution)
