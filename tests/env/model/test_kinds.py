"""A technique's kind follows from its needs and effects."""

from functools import partial

import pytest

from randori.env import Rules
from randori.env.model import kinds
from randori.env.model.techniques import Technique

RULES = Rules()


@pytest.mark.parametrize(
    ("is_of_kind", "names"),
    [
        (kinds.wounds, "strike throw"),
        (partial(kinds.can_win, rules=RULES), "strike throw choke"),
        (partial(kinds.is_attack, rules=RULES), "strike grab grab_throat throw choke"),
        (partial(kinds.is_hold, rules=RULES), "grab grab_throat choke"),
        (kinds.is_escape, "overpower wriggle break_grip"),
        (kinds.is_positional, "grab grab_throat overpower wriggle break_grip retreat stand"),
        (kinds.disarms, ""),
    ],
)
def test_the_kinds_of_the_shipped_techniques(is_of_kind, names):
    assert {name for name, one in Rules().own_techniques.items() if is_of_kind(one)} == {
        *names.split()
    }


def test_a_push_is_an_escape_only_if_it_is_made_for_one_who_is_held():
    shove = Technique(needs=["contact"], skill="athletics", effects=["push"])
    assert (kinds.is_attack(shove, RULES), kinds.is_escape(shove)) == (True, False)
    twist = Technique(needs=["held_by_target"], skill="athletics", effects=["push"])
    assert (kinds.is_attack(twist, RULES), kinds.is_escape(twist)) == (False, True)


def test_an_escape_that_can_win_is_an_attack_too():
    headbutt = Technique(needs=["held_by_target"], skill="melee", effects=["wound", "get_free"])
    assert (kinds.is_attack(headbutt, RULES), kinds.is_escape(headbutt)) == (True, True)
    pinch = Technique(needs=["held_by_target"], effects=[{"hurt": 1}, "get_free"])
    assert (kinds.wounds(pinch), kinds.is_attack(pinch, RULES)) == (True, False)


def test_each_shipped_attack_is_most_like_itself():
    attacks = {
        name: one for name, one in Rules().own_techniques.items() if kinds.is_attack(one, RULES)
    }
    assert [kinds.most_like(one, RULES) for one in attacks.values()] == list(attacks)


def test_second_healths_criticals_and_set_ups():
    def own(effects, **keys):
        return {"needs": ["contact"], "skill": "might", "effects": effects, **keys}

    quick = {"quick": True, "spend": {"luck": 1}}
    rules = Rules(
        base="blank",
        skills={"might": 3},
        counters={"wits": {"full": 6, "knocks_out": True}, "luck": {"full": 2}},
        conditions={"daring": {"actions": 2, "until": "action"}},
        techniques={
            "punch": own([{"drain": {"wits": "successes"}}]),
            "jinx": own([{"drain": {"luck": "successes"}}]),
            "trip": own(["topple"], critical={"at": 3, "effects": ["knock_out"]}),
            "shove": own(["topple"], **quick),
            "jab": own(["wound"], **quick),
            "dare": {"effects": [{"take": "daring"}], **quick},
            "rise": {"needs": ["prone"], "effects": ["rise"], **quick},
        },
    )

    def those(is_of_kind):
        return {name for name, one in rules.techniques.items() if is_of_kind(one, rules)}

    assert those(kinds.injures) == those(kinds.harms) == {"punch", "jab"}
    assert those(kinds.can_win) == {"punch", "jab", "trip"}
    assert those(kinds.is_set_up) == {"jinx", "shove", "dare"}
    assert kinds.most_like(rules.techniques["punch"], rules) == "strike"
