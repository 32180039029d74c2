"""The log and the narration tell what a step really did, under any rules and in any scene."""

import re

import numpy as np
import pytest

from randori.agents import load_agent
from randori.app.wording import Wording
from randori.env import edits
from randori.env.files import load_fighter, load_rules, load_scene
from randori.env.play.fight import Fight, Roll
from randori.env.play.game import Game, Position
from randori.env.play.moves import Move
from randori.env.summary.reading import summary_of
from randori.eval import coach

RULES = {
    "clothing": {"mail": {"body": 0, "throat": 0, "soak": 2}},
    "conditions": {"dazed": {"actions": -2, "label": {"en": "dazed", "ru": "оглушение"}}},
    "techniques": {
        "snatch": {"needs": ["contact"], "skill": "melee", "effects": ["seize"]},
        "knock": {"needs": ["contact"], "skill": "melee", "effects": ["disarm", {"give": "dazed"}]},
        "stoop": {"needs": ["weapon_on_floor"], "effects": ["pick_up"]},
        "shove": {
            "needs": ["contact"],
            "skill": "athletics",
            "effects": ["push"],
            "on_failure": ["fall"],
            "narration": {"en": "{actor} sends {target} reeling.", "ru": "{actor} толкает."},
        },
        "shake": {"skill": "athletics", "effects": [{"clear": "dazed"}]},
    },
}
EN = Wording("en")


def duel(text, rules=RULES, second="guard"):
    return Fight(Position.parse(Game.duel("abel", second, rules), text))


def scene(**keys):
    return Fight(load_scene({"sides": [["abel"], ["guard", "thug"]], **keys}))


def last(fight):
    return EN.log_line(fight.steps[-1]), EN.narration(fight.steps[-1])


@pytest.mark.parametrize(
    ("action", "successes", "log", "told"),
    [
        ("snatch", 1, "abel takes the baton from guard.", "wrenches the baton from guard"),
        (
            "knock",
            1,
            "guard drops the baton. guard gains “dazed”.",
            "baton. guard is (strug|bad)",
        ),
        ("shove", 1, "abel and guard are apart.", "abel sends guard reeling."),
        ("shove", 0, "It fails. abel is prone.", "abel (goes down|hits the ground)"),
        ("shake", 1, "It changes nothing.", "no difference|Nothing comes"),
    ],
)
def test_a_users_technique_is_told_by_what_it_changed(action, successes, log, told):
    line, story = last(duel("A-B").play(action).roll(successes))
    assert line.endswith(log)
    assert re.search(told, story)


def test_a_narration_waits_for_the_effect_and_lines_follow_the_weapon_in_hand():
    assert re.fullmatch("abel (tries to shove|barges) .*", last(duel("A-B").play("shove"))[1])
    fight = duel("A-B").play("knock").roll(1).play("strike")
    assert "baton" not in last(fight)[1]
    assert "− 2 (dazed)" in last(fight)[0]
    assert EN.floor(fight.position) == "On the floor: baton."
    assert last(fight.roll(0).play("stoop"))[0] == "abel: stoop. abel picks up the baton."


def test_a_shipped_technique_that_was_rewritten_loses_its_stock_lines():
    rules = {"techniques": {"grab": {"effects": ["topple"], "defences": []}}}
    line, story = last(duel("A-B", rules).play("grab").roll(1))
    assert line.endswith("guard is prone.")
    assert "hold" not in story


def test_armour_opposed_rolls_and_explosions_show_in_the_log():
    knight = load_fighter("guard").but(clothing="mail")
    for successes, end in ((2, "and guard is unhurt."), (3, "2. guard loses 1 health, 11 left.")):
        fight = duel("A-B", second=knight).play("strike").roll(successes).play("block").roll(0)
        assert last(fight)[0].endswith(end)
    fight = duel("A-B", {"contest": "opposed", "explode_on": 6}).play("strike")
    assert "6! 5 1 1 1 1 1 1 +5: 3" in last(fight.apply(Roll(3, (6, 5, *[1] * 6, 5))))[0]
    assert "1 success is left. guard loses 1 health" in last(fight.play("block").roll(2))[0]
    assert "The defence holds" in last(fight.undo().roll(3))[0]


def test_goals_are_counted_and_each_ending_is_told():
    fight = scene(goal={"escape": {"who": "abel", "turns": 1}})
    assert EN.objectives(fight.position)[0].text == "abel must get away: 0 of 1 runs made."
    assert last(fight.play("run"))[0] == "abel: run. Run 1 of 1. abel gets away."

    fight = scene(goal={"capture": "abel"}, position="B:body:A C:body:A")
    assert last(fight.play("wait"))[1].endswith("abel is taken alive.")
    fight = scene(goal={"capture": "abel"}, position="A1 turn:B")
    fight.play("strike").roll(1).play("dodge").roll(0)
    assert EN.outcome(fight.position).startswith("A draw in round 1. abel was wanted alive")

    fight = scene(morale={"guard": 100, "thug": 100}, position="A:body:B")
    fight.play("throw").roll(0)
    assert last(fight)[0].endswith(
        "thug breaks and flees. guard breaks and yields. The losers’ nerve has broken."
    )
    assert "thug" not in EN.log_line(fight.steps[-1], safe=True, unseen=[2])


def test_a_ruling_tells_of_conditions_and_weapons():
    fight = duel("")
    fight.edit(edits.set_weapon(edits.set_conditions(fight.position, 1, ["dazed"]), 0, 1))
    assert last(fight)[0] == (
        "GM’s ruling: abel holds the baton; guard gains “dazed”; guard loses the baton"
    )


@pytest.mark.parametrize(
    ("rulebook", "keys"),
    [
        ("wrestling", {"goal": {"capture": "Глеб"}, "morale": {"Вера": 70}, "leaders": ["Глеб"]}),
        ("armour", {"goal": {"escape": {"who": "Аня", "turns": 3}}, "behind": {"Аня": ["Борис"]}}),
        ("opposed-d10", {"goal": {"protect": ["Аня"], "hold_out": {"side": 1, "rounds": 2}}}),
    ],
)
def test_any_fight_can_be_told_and_coached_in_russian_alone(rulebook, keys):
    rules, names = load_rules(rulebook).but(round_limit=3), iter(["Аня", "Борис", "Вера", "Глеб"])
    trained = [name for name, technique in rules.techniques.items() if technique.trained]
    sides = [
        [load_fighter(one).but(name=next(names), techniques=trained).model_dump() for one in side]
        for side in (["judoka", "cossack"], ["guard", "wrestler"])
    ]
    fight, words = Fight(load_scene({"sides": sides, **keys}, rules), seed=2), Wording("ru")
    rng, bot, told = np.random.default_rng(2), load_agent("random"), []
    while not (position := fight.position).is_over:
        told += [objective.text for objective in words.objectives(position)]
        for option in position.options()[len(fight.steps) % 4 :: 4]:
            known = summary_of(position, option.move)
            assert not option.pool or known.chance == pytest.approx(option.chance, abs=1e-4)
            told += words.purpose(coach.motive(position, option.move))
        fight.roll() if position.needs_roll else fight.play(bot.choose(position, rng))
        step = fight.steps[-1]
        told += [words.log_line(step), words.narration(step), *words.condition(step.after, 0)]
        if isinstance(step.event, Move) and len(fight.steps) % 16 == 1:
            told += words.hint(coach.hint(position, exact=False))
    told.append(words.outcome(position))
    assert [line for line in told if not line or re.search("[A-Za-z]", line)] == []
