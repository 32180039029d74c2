"""What a step did, where a contest has a threshold, a choice to endure and a soak roll."""

import pytest

from randori.env.model.fighters import Fighter
from randori.env.model.rules import Rules
from randori.env.play.fight import Fight
from randori.eval.coach import happening

CUT = {
    "skill": "blades",
    "threshold": 2,
    "defences": ["parry"],
    "effects": ["wound"],
    "critical": {"at": 4, "effects": ["topple"]},
}
RULES = Rules(
    base="blank",
    contest="opposed",
    skills={"blades": 6},
    soak_roll=2,
    counters={"actions": {"full": 2}},
    techniques={"cut": CUT, "hex": {"effects": [{"hurt": 2}]}},
    defences={"parry": {"skill": "blades", "spend": {"actions": 1}}},
)


@pytest.mark.parametrize(
    ("events", "kinds", "last"),
    [
        (["cut", 1], "chosen missed", (0, False, None)),
        (["cut", 3, "parry", 2], "chosen threatens chosen defended", (0, False, None)),
        (["cut", 4, "parry", 1, 2], "chosen threatens chosen connects landed", (3, False, 2)),
        (["cut", 4, "endure", 0], "chosen threatens connects landed", (4, True, 0)),
        (["hex", 1], "chosen landed", (0, False, 1)),
    ],
)
def test_each_step_of_a_contest_is_told_apart(events, kinds, last):
    fight = Fight(Fighter(name="A", health=9), Fighter(name="B", health=9), RULES)
    for event in events:
        fight.play(event) if isinstance(event, str) else fight.roll(event)
    found = [happening(step) for step in fight.steps]
    assert [one.kind for one in found] == kinds.split()
    assert {(one.action, one.actor, one.target) for one in found} == {(events[0], 0, 1)}
    assert (found[-1].successes, found[-1].critical, found[-1].soaked) == last
