"""The designer's tools under rules that add techniques, conditions and skills."""

import re
from dataclasses import replace

import pytest
import yaml

from randori.agents import load_agent, solve
from randori.agents.agent import Scripted
from randori.app.reports.crib import in_words
from randori.env import Fighter, Game, RandoriError, Rules
from randori.env.bots import Script
from randori.env.files import load_rules
from randori.env.model.scenes import Role
from randori.eval.balance import Cache, Lab, Study, balance, read_knobs, read_plans
from randori.eval.balance.duels import fingerprint
from randori.eval.balance.knobs import turn
from randori.eval.balance.repertoire import MOST_DERIVED, attacks_of, plans_of
from randori.eval.balance.settings import differences
from randori.eval.balance.teams import Tactic, weigh_tactics
from randori.eval.builds import Budget, Space, find_best, read_costs
from randori.eval.crib.sheets import distil
from randori.eval.workers import Cores

BOOK = {
    "round_limit": 3,
    "breath": 2,
    "skills": {"борьба": "athletics"},
    "clothing": {"mail": {"body": 1, "throat": 1, "soak": 1}},
    "techniques": {
        "arm_lock": {
            "label": {"en": "arm lock", "ru": "залом"},
            "needs": ["grip", "not target_locked"],
            "skill": "борьба",
            "defences": ["resist_борьба"],
            "effects": [{"give": "locked"}],
        },
        "death_touch": {
            "label": {"en": "touch of death", "ru": "касание смерти"},
            "trained": True,
            "needs": ["contact"],
            "skill": "борьба",
            "effects": [{"wound": 2}],
        },
    },
    "conditions": {"locked": {"label": {"en": "locked", "ru": "в заломе"}, "actions": -2}},
}
RULES = load_rules(BOOK)
ANN = Fighter(name="Аз", melee=3, dodge=2, athletics=3, acrobatics=2, health=3)
BOB = ANN.but(name="Буки", melee=4, athletics=2)
STUDY = Study.of([ANN, BOB], RULES, mirrors=False)
LAB = Lab(Cores(1), Cache(limit=0))


def score(one, other, rules=RULES):
    return sum(solve(Game.duel(one, other, rules, opener=side)).score for side in (0, 1)) / 2


def test_the_shipped_plans_keep_their_names_and_others_follow_the_techniques():
    shipped = {
        "striking": ("strike",),
        "choking": ("grab", "grab_throat", "choke"),
        "throwing": ("grab", "throw"),
    }
    assert list(plans_of(Rules()).items()) == list(shipped.items())
    assert plans_of(RULES) == shipped | {
        "arm_lock": (*shipped["choking"], "arm_lock"),
        "death_touch": ("death_touch",),
    }
    wrench = {"needs": ["target_locked"], "effects": ["knock_out"]}
    plans = plans_of(RULES.but(techniques={"wrench": wrench, "throw": False}))
    assert plans["wrench"] == ("grab", "arm_lock", "wrench")
    assert not plans.keys() & {"throwing", "arm_lock"}


def test_every_attack_is_in_some_plan_however_many_there_are():
    blows = {f"blow{n}": {"needs": ["contact"], "effects": [{"hurt": n}]} for n in range(16)}
    rules = Rules(techniques=blows)
    assert len(plans_of(rules)) == MOST_DERIVED
    assert set().union(*plans_of(rules).values()) == set(attacks_of(rules))


def test_plans_follow_other_rules_and_those_given_by_hand_stay():
    study = Study.of([ANN], plans=read_plans(["mixed=strike,grab"]))
    assert study.under(RULES).plans == dict(plans_of(RULES)) | {"mixed": ("strike", "grab")}


@pytest.mark.parametrize(
    ("text", "values", "change"),
    [
        ("arm_lock.dice=-3..-1", (-3, -2, -1), {"techniques": {"arm_lock": {"dice": -1}}}),
        ("locked.actions=-1..0", (-1, 0), {"conditions": {"locked": {"actions": 0}}}),
        ("mail.soak=0,3", (0, 3), {"clothing": {"mail": {"soak": 3}}}),
        ("explode_on", (None, 5, 6), {"explode_on": 6}),
        ("cancel_on=none,1", (None, 1), {"cancel_on": 1}),
        ("contest", ("book", "opposed"), {"contest": "opposed"}),
        ("wounded.50=0..1", (0, 1), {"wounded": {50: 1}}),
        ("skills.борьба=melee,2", ("melee", 2), {"skills": {"борьба": 2}}),
        ("locked.until=free", ("free",), {"conditions": {"locked": {"until": "free"}}}),
        ("death_touch.wound=1", (1,), {"techniques": {"death_touch": {"effects": {"wound": 1}}}}),
    ],
)
def test_a_knob_turns_what_it_names(text, values, change):
    (knob,) = read_knobs([text], STUDY)
    assert knob.values == values
    assert turn(STUDY, [knob], values[-1:]).rules == RULES.but(**change)


def test_a_knob_on_an_added_skill_and_on_what_is_no_figure():
    (knob,) = read_knobs(["Аз.борьба=5"], STUDY)
    assert (knob.present, turn(STUDY, [knob], [5]).fighters["Аз"].skills) == (3, {"борьба": 5})
    with pytest.raises(RandoriError, match="not a figure"):
        read_knobs(["arm_lock.needs"], STUDY)
    with pytest.raises(RandoriError, match=r"arm_lock\.dice"):
        read_knobs(["arm_lock.dise"], STUDY)


def test_an_added_technique_is_one_difference():
    assert RULES.labels  # what the rules have cached is no setting
    assert differences(RULES, load_rules(BOOK)) == {}
    found = differences(Rules(), RULES)
    assert found["techniques.arm_lock"] == (False, True)
    assert not any(name.startswith("techniques.arm_lock.") for name in found)


def test_a_duel_s_key_covers_all_that_plays_and_no_words():
    game = Game.duel(ANN, BOB, RULES)
    others = [
        replace(game, roles=(Role(morale=50),)),
        replace(game, starts_at="r1 A1 B3 turn:A"),
        replace(game, initiative="dodge"),
        replace(game, sides=(1, 0)),
        replace(game, fighters=(ANN.but(techniques=["death_touch"]), BOB)),
        replace(game, fighters=(ANN.but(skills={"борьба": 9}), BOB)),
        replace(game, fighters=(ANN.but(conditions=["locked"]), BOB)),
        replace(game, rules=RULES.but(conditions={"locked": {"actions": -1}})),
        replace(game, rules=RULES.but(wounded={50: 1})),
    ]
    assert len({fingerprint(one) for one in (game, *others)}) == len(others) + 1
    renamed = RULES.but(techniques={"arm_lock": {"label": "hammerlock"}})
    assert fingerprint(replace(game, rules=renamed)) == fingerprint(game)


def test_added_skills_and_training_are_priced():
    report = balance(STUDY, LAB, quick=True)
    prices, free = {price.name: price for price in report.prices}, score(ANN, BOB)
    for name, bought in (
        ("death_touch", ANN.but(techniques=["death_touch"])),
        ("+1 борьба", ANN.but(skills={"борьба": 4})),
    ):
        assert prices[name].by_fighter["Аз"] == pytest.approx(score(bought, BOB) - free, abs=1e-6)
    (finding,) = (one for one in report.findings if one.subject == "death_touch")
    assert "trained in “touch of death”" in finding.headline


def test_added_skills_and_training_are_bought():
    costs = read_costs(["борьба=1", "death_touch=2"], RULES)
    space = Space.of(Budget(8, 1, 3, ANN, costs), RULES)
    assert all(
        sum(RULES.skill_of(build, s) for s in RULES.all_skills) + 2 * len(build.techniques) == 8
        for build in space.builds
    )
    best = find_best(space, [BOB], LAB).best_reply
    assert best.sheet.techniques == ("death_touch",)
    assert best.score == pytest.approx(max(score(build, BOB) for build in space.builds))


def test_a_crib_sheet_uses_added_techniques_and_conditions():
    lines = [
        {"if": "foe_locked", "do": "death_touch"},
        *({"do": action} for action in ("arm_lock", "grab", "approach", "strike")),
    ]
    rules = RULES.but(round_limit=6)
    game = Game.duel(ANN.but(techniques=["death_touch"], melee=7, health=6), BOB, rules)
    sheet = distil(Scripted("locker", Script.of(lines, rules=rules)), game)
    assert sheet.agreement > 99
    said = " ".join(in_words(line, rules) for line in sheet.script.lines)
    assert all(words in said for words in ("“arm lock”", "“touch of death”", "condition “locked”"))
    assert distil(load_agent("perfect"), game).gap < 2


def test_captors_can_be_held_to_grips():
    frail = [sheet.but(health=1) for sheet in (ANN, ANN, BOB)]
    roles = (Role(), Role(), Role(captive=True, runs=2))
    game = Game(tuple(frail), (0, 0, 1), (0, 1, 2), Rules(round_limit=2), (0, 0, 0), roles)
    costs = {its.tactic: its.cost for its in weigh_tactics(game, LAB).tactics}
    assert 0 <= costs[Tactic("seize", 0)] < costs[Tactic("ban", 0, action="approach")]
    assert costs[Tactic("ban", 1, action="run")] >= 0


@pytest.mark.parametrize(
    ("line", "page"),
    [
        ("balance --roster а.csv --quick --no-mirrors --against с.yaml", "report"),
        ("sweep explode_on --fighters а.csv:Аз а.csv:Буки", "sweep"),
        ("sweep locked.actions=-1,0 arm_lock.dice=0,1 --fighters а.csv:Аз а.csv:Буки", "sweep"),
        ("builds --next а.csv:Аз --against а.csv:Буки --cost death_touch=1", "builds"),
        ("tune locked.until arm_lock.dice=1 --even а.csv:Аз а.csv:Буки --within 0 --tries 3", None),
    ],
)
def test_reports_in_russian_have_no_identifiers(cli, tmp_path, monkeypatch, line, page):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "п.yaml").write_text(yaml.safe_dump(BOOK), encoding="utf-8")
    (tmp_path / "с.yaml").write_text("round_limit: 3")
    sheets = "name,melee,dodge,athletics,acrobatics,health\nАз,3,2,3,2,2\nБуки,4,2,2,2,2"
    (tmp_path / "а.csv").write_text(sheets, encoding="utf-8")
    arguments = [*line.split(), "--rules", "п.yaml", "--out", "о"]
    result = cli(*arguments, "--jobs", 1, "--lang", "ru")
    assert result.status == (0 if page else 1), result.stderr
    text = re.sub(r"randori .*", "", result.stdout)
    if page:
        html = (tmp_path / "о" / f"{page}.html").read_text(encoding="utf-8")
        text += re.sub(r"(?s)<(style|pre).*?</\1>|<[^>]+>|&\w+;", " ", html)
    text = text.replace("Впишите death_touch", "")  # which is to be typed on a sheet
    assert not re.findall(".*(?:arm_lock|death_touch|locked|resist_|explode_on|turn_start).*", text)
