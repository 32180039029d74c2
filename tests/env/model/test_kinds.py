"""A technique's kind follows from its needs and effects."""

import pytest

from randori.env import Rules
from randori.env.model import kinds
from randori.env.model.techniques import Technique


@pytest.mark.parametrize(
    ("is_of_kind", "names"),
    [
        (kinds.wounds, "strike throw"),
        (kinds.can_win, "strike throw choke"),
        (kinds.is_attack, "strike grab grab_throat throw choke"),
        (kinds.is_hold, "grab grab_throat choke"),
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
    assert (kinds.is_attack(shove), kinds.is_escape(shove)) == (True, False)
    twist = Technique(needs=["held_by_target"], skill="athletics", effects=["push"])
    assert (kinds.is_attack(twist), kinds.is_escape(twist)) == (False, True)


def test_an_escape_that_can_win_is_an_attack_too():
    headbutt = Technique(needs=["held_by_target"], skill="melee", effects=["wound", "get_free"])
    assert (kinds.is_attack(headbutt), kinds.is_escape(headbutt)) == (True, True)
    pinch = Technique(needs=["held_by_target"], effects=[{"hurt": 1}, "get_free"])
    assert (kinds.wounds(pinch), kinds.is_attack(pinch)) == (True, False)


def test_each_shipped_attack_is_most_like_itself():
    attacks = {name: one for name, one in Rules().own_techniques.items() if kinds.is_attack(one)}
    assert [kinds.most_like(one) for one in attacks.values()] == list(attacks)
