"""Both languages say everything, and the players' log gives nothing away."""

import re

import numpy as np
import pytest

from randori.agents import BOTS, LEVELS, STYLES, load_agent
from randori.app.wording import LANGUAGES, Wording
from randori.app.wording.beats import COUNTED, LOOKS
from randori.env import edits
from randori.env.errors import RandoriError
from randori.env.files import load_fighter, load_scene
from randori.env.kernel.codes import ACTION_TERMS, ACTIONS, DEFENCE_TERMS
from randori.env.model.fighters import SKILLS
from randori.env.model.rules import Rules
from randori.env.model.vocabulary import ENDINGS
from randori.env.play.fight import Fight
from randori.env.play.moves import _LACKS
from randori.env.summary.changes import KINDS as CHANGES
from randori.env.summary.reading import summary_of
from randori.eval import coach

KEYS = {
    "action": ACTIONS,
    "story.try": {*ACTIONS, *(look for look, *_ in LOOKS.values())},
    "skill": SKILLS,
    "term": {*ACTION_TERMS, *DEFENCE_TERMS, "minimum"} - {"conditions"},
    "lacks": _LACKS.values(),
    "weapon": Rules().weapons,
    "clothing": Rules().clothing,
    "level": LEVELS,
    "style": STYLES,
    "bot": BOTS,
    "grade": coach.GRADES,
    "counted": coach.GRADES,
    "theme": (*coach.ALL_THEMES, "own_mistake"),
    "drill.question": (*coach.ALL_THEMES, "own_mistake"),
    "story.told": {*CHANGES, *COUNTED} - {"gains", "loses", "runs"},
    "ending": ENDINGS,
    "point": re.findall(r"^ +([a-z_]+)  ", coach.Reason.__doc__, re.MULTILINE),
}


def played(fight):
    rng, bot = np.random.default_rng(fight.seed), load_agent("random")
    while not (position := fight.position).is_over and len(fight.steps) < 120:
        fight.roll() if position.needs_roll else fight.play(bot.choose(position, rng))
    return fight


def example():
    """The rulebook's scene, up to the grab that lands."""
    fight = Fight("abel", "baker").play("approach").play("intercept").roll(2).play("dodge").roll(1)
    return fight.play("grab").roll(2).play("block").roll(0)


@pytest.mark.parametrize("kind", KEYS)
def test_everything_in_the_game_has_its_words(kind):
    assert KEYS[kind]
    assert set(KEYS[kind]) <= set(Wording().names(kind))


def test_russian_plurals():
    words = Wording("ru")
    found = [
        words.count(n, "success").split()[1] for n in (0, 1, 2, 4, 5, 11, 12, 21, 22, 111, 101)
    ]
    one, few, many = "успех", "успеха", "успехов"
    assert found == [many, one, few, few, many, many, many, one, few, many, one]
    counted = words.names("counted")
    assert all(len(forms) == 3 for forms in counted.values())


def test_figures():
    english, russian = Wording("en"), Wording("ru")
    assert [english.percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%",
        "<1%",
        "50%",
        ">99%",
        "100%",
    ]
    assert [russian.points(x, signed=True) for x in (-4.26, -0.01, 3)] == ["−4,3", "0,0", "+3,0"]


def test_the_rulebook_example_reads_as_the_rulebook_does():
    steps = example().steps
    assert Wording("en").log_line(steps[3]) == "abel: dodge [dodge 7 − 2 (successes) = 5 dice]"
    assert Wording("ru").pool(steps[7].after.pool) == "ближний бой 4 − 2 (успехи) − 2 (жетоны) = 0К"
    assert Wording("en").log_line(steps[8]) == "baker rolls 0 successes. abel holds baker."


def test_names_that_are_not_shipped_stay_as_they_are():
    words = Wording("ru")
    assert (words.weapon("{spear}"), words.agent("my.yaml")) == ("{spear}", "my.yaml")
    assert words.agent("veteran:strangler") == "ветеран, душитель"
    with pytest.raises(RandoriError, match="en, ru"):
        Wording("de")


def test_whole_fights_can_be_told_in_russian_alone():
    names = iter(["Аня {0}", "Борис", "Вера", "Глеб", "Дина"])
    sides = [["judoka", "cutthroat"], ["cossack", "wrestler", "guard"]]
    sheets = [[load_fighter(f).but(name=next(names)).model_dump() for f in side] for side in sides]
    words, told = Wording("ru"), []
    for seed in range(3):
        fight = played(Fight(load_scene({"sides": sheets}), seed=seed))
        for index, step in enumerate(fight.steps):
            told += [words.narration(step, index), words.log_line(step)]
            told += words.condition(step.after, 0)
            if not step.before.needs_roll:
                told.append(words.motive(coach.motive(step.before, step.event)))
                assert words.proposal(step.before, step.event, index) == words.narration(
                    step, index
                )
    review = coach.review(fight, exact=False)
    told += [*words.review(review), words.dice_check(review)]
    for decision in review.decisions[:6]:
        told += [words.decision(decision), *words.explanation(coach.explain(decision.verdict))]
    assert [line for line in told if not line or re.search("[A-Za-z]", line)] == []
    assert len(set(told)) > 200


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_point_can_be_worded(language):
    position = example().steps[5].before
    base = coach.hint(position, exact=False)
    better, other = (summary_of(position, rated.move) for rated in base.moves[:2])
    for kind in KEYS["point"]:
        for figures in ((0.5, 0), (0.25, 1)):
            point = coach.Reason(kind, *figures, actions=("throw", "choke"))
            explanation = coach.Explanation(position, better, other, 60, 50, (point,), False)
            first, last = Wording(language).explanation(explanation)
            assert first.endswith(".")
            assert Wording(language).say("estimate") in last


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_safe_log_is_the_same_whatever_the_npc_sheet(language):
    def log(npc, **form):
        fight = Fight("abel", npc).play("approach").play("intercept").roll(2).play("dodge").roll(1)
        fight.play("strike").roll(3).play("block").roll(0)
        fight.edit(edits.adjust(fight.position, 1, health=npc.melee), f"secret {npc.dodge}")
        return [Wording(language).log_line(step, **form) for step in fight.steps]

    weak = load_fighter("baker")
    strong = weak.but(melee=9, dodge=8, health=30)
    assert log(weak, safe=True, players=[0]) == log(strong, safe=True, players=[0])
    assert log(weak) != log(strong)
    assert log(weak, safe=True, players=[0])[3] == log(weak)[3]


def test_the_safe_log_does_not_show_how_many_dice_an_npc_rolled():
    step = Fight("guard", "abel", seed=1).play("strike").roll().steps[-1]
    faces = " ".join(map(str, step.event.faces))
    assert faces in Wording().log_line(step)
    assert faces not in Wording().log_line(step, safe=True, players=[1])


def test_a_ruling_is_logged_with_what_it_changed():
    fight = example()
    fight.edit(edits.adjust(fight.position, "baker", health=3), "a falling crate")
    fight.edit(edits.join(fight.position, load_fighter("thug"), 1))
    assert [Wording().log_line(step) for step in fight.steps[-2:]] == [
        "GM’s ruling: a falling crate; baker: health 12 → 3",
        "GM’s ruling: thug joins the fight (melee 5, dodge 3, athletics 6, acrobatics 2, "
        "unarmed, clothed, health 12/12)",
    ]
