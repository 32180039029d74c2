"""Entries of a rulebook as sentences."""

import pytest
from rulebooks import draw_game

from randori.app.wording.rule_text import RuleText
from randori.env.files import load_rules
from randori.env.model.bases import TABLES
from randori.env.words import phrases

BOOK = {
    "base": "blank",
    "skills": {"strength": 3, "blades": 0, "body": 3},
    "soak_roll": "body + 1",
    "counters": {"actions": {"full": 2, "refill": "round"}},
    "techniques": {
        "approach": {"spend": {"actions": 1}},
        "cut": {
            "quick": True,
            "spend": {"actions": 1},
            "skill": "strength + blades",
            "threshold": "target_body - 2",
            "defences": ["parry"],
            "effects": [{"wound": "-1 + strength"}],
            "critical": {"at": 3, "effects": [{"drain": {"actions": "successes"}}]},
        },
    },
    "defences": {"parry": {"needs": ["armed"], "skill": "blades", "effects": [{"hurt": 1}]}},
    "modifiers": {"low": {"to": ["parry"], "against": ["cut"], "when": ["prone"], "dice": -2}},
}


def test_each_kind_of_entry_reads_as_it_is_written():
    text = RuleText(load_rules(BOOK), phrases("en"))
    assert text.entry("techniques", "cut") == (
        "It costs 1 from “actions”. It is quick, so the turn goes on. The fighter rolls strength + "
        "blades. Successes needed: the opponent's body − 2. The opponent may defend with “parry”. "
        "If it succeeds, the opponent loses health (successes − 1 + strength). With 3 or more "
        "successes, also the opponent's “actions” falls by (successes)."
    )
    assert text.entry("defences", "parry") == (
        "Possible when the fighter is armed. The fighter rolls blades. If the defence holds, the "
        "opponent loses 1 health."
    )
    assert text.entry("modifiers", "low") == (
        "−2 dice to “parry” against “cut”, when the fighter is prone."
    )
    assert text.entry("techniques", "approach") == "It costs 1 from “actions”."
    assert text.entry("counters", "actions").endswith("It is refilled as each round begins.")
    assert "rolls body + 1," in text.setting("soak_roll")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_any_rulebook_can_be_read_back(language):
    for seed in range(40):
        rules = draw_game(seed, mechanics=True).rules
        text = RuleText(rules, phrases(language))
        said = [text.entry(table, name) for table in TABLES for name in getattr(rules, table)]
        for sentence in (*said, text.setting("soak_roll"), text.setting("wound_step")):
            assert sentence.endswith(".")
            assert "None" not in sentence
            assert "target_" not in sentence
