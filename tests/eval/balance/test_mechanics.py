"""The designer's tools under a blank book: its own skills, counters, defences and quick actions."""

import json
import re
from dataclasses import replace
from statistics import fmean

import pytest
import yaml
from rulebooks import draw_game

from randori.agents import solve
from randori.app.reports.balance import words
from randori.app.reports.balance.data import report_json
from randori.app.reports.balance.outline import report_outline
from randori.app.reports.balance.sources import Sources
from randori.env import Fighter, Game, RandoriError, Rules
from randori.env.words import LANGUAGES, speaking
from randori.eval.balance import Cache, Lab, Study, balance, naming, read_knobs
from randori.eval.balance.duels import fingerprint
from randori.eval.balance.knobs import turn
from randori.eval.balance.repertoire import attacks_of, plans_of
from randori.eval.balance.settings import differences, variables_of, with_settings
from randori.eval.builds import Budget, Space, find_best
from randori.eval.workers import Cores

BOOK = yaml.safe_load("""
base: blank
round_limit: 3
contest: opposed
skills: {strength: 2, blades: 2, body: 1, will: 1}
counters:
  actions: {full: 2, refill: round}
  will: {full: will, label: {en: willpower, ru: воля}}
weapons: {sword: {damage: 1, block: 1}}
techniques:
  cut: {needs: [contact, armed], skill: blades + 2, spend: {actions: 1}, defences: [parry],
        effects: [{weapon_wound: strength - 3}], critical: {at: 3, effects: [topple]}}
  shove: {quick: true, spend: {actions: 1}, needs: [contact, not target_prone],
          skill: strength + 2, threshold: target_body, effects: [topple]}
  dare: {quick: true, spend: {will: 1}, needs: [not daring], effects: [{take: daring}]}
defences:
  parry: {needs: [armed], skill: blades, terms: [weapon_block], spend: {actions: 1}}
conditions:
  daring: {actions: 2, until: action}
modifiers:
  fallen_foe: {to: [cut], when: [target_prone], dice: 3}
""")
RULES = Rules(**BOOK)
ANN = Fighter(name="Ann", health=3, weapon="sword", skills={"strength": 2, "blades": 3})
BO = ANN.but(name="Bo", skills={"strength": 3, "blades": 2})
STUDY = Study.of([ANN, BO], RULES, mirrors=False)
LAB = Lab(Cores(1), Cache(limit=0))

BLOW = {"needs": ["contact"], "skill": "strength", "effects": ["wound"]}
SET_UP = {"needs": ["contact"], "skill": "strength"}


def score(one, other, rules=RULES, banned=()):
    games = (Game.duel(one, other, rules, opener=side) for side in (0, 1))
    return fmean(solve(game, banned=(banned, ())).score for game in games)


def gain(skill, rules=RULES):
    """What one more of a skill adds, on average over the two fighters."""
    return fmean(
        score(one.with_skills({skill: rules.skill_of(one, skill) + 1}), other, rules)
        - score(one, other, rules)
        for one, other in ((ANN, BO), (BO, ANN))
    )


def by_name(results):
    return {result.name: result for result in results}


@pytest.fixture(scope="module")
def report():
    return balance(STUDY, LAB)


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book.yaml").write_text(yaml.safe_dump(BOOK), encoding="utf-8")
    (tmp_path / "two.yaml").write_text(yaml.safe_dump([one.model_dump() for one in (ANN, BO)]))
    return tmp_path


def test_strength_against_skill_by_price(report):
    prices = {price.name: price.mean for price in report.prices if price.kind == "skill"}
    assert prices == pytest.approx({f"+1 {skill}": gain(skill) for skill in RULES.skills})
    assert prices["+1 strength"] > prices["+1 blades"] > 1


def test_strength_against_skill_by_build():
    space = Space.of(Budget(5, 1, 4, ANN, only=("strength", "blades")), RULES)
    assert [build.name for build in space.builds] == ["1/4", "2/3", "3/2", "4/1"]
    best = find_best(space, [BO], LAB).best_reply
    assert best.score == pytest.approx(max(score(build, BO) for build in space.builds))
    assert best.score == pytest.approx(score(best.sheet, BO))
    everything = Space.of(Budget(5, 1, 2), RULES).builds
    assert [sorted(build.all_skills.values()) for build in everything] == [[1, 1, 1, 2]] * 4


def test_a_point_of_a_counter_is_priced_for_one_fighter_alone(report):
    prices = by_name(report.prices)
    assert prices["+1 counters.will"].mean == pytest.approx(gain("will"))
    assert prices["+1 counters.will"].mean > 1
    by_skill = RULES.but(
        skills=RULES.skills | {"speed": 2}, counters={"actions": {"full": "speed"}}
    )
    assert prices["+1 counters.actions"].mean == pytest.approx(gain("speed", by_skill))


def test_a_counter_is_priced_in_a_book_with_every_skill_taken():
    rules = RULES.but(round_limit=2, skills=RULES.skills | {f"craft{n}": 0 for n in range(8)})
    prices = by_name(balance(STUDY.under(rules), LAB, quick=True).prices)
    assert prices["+1 counters.will"].mean == pytest.approx(gain("will", rules))


def test_a_parry_that_pays_for_its_action(report):
    parry = by_name(report.analysis.actions)["parry"]
    lost = [score(a, b) - score(a, b, banned=["parry"]) for a, b in ((ANN, BO), (BO, ANN))]
    assert parry.mean_worth == pytest.approx(fmean(lost))
    assert ("parry", "endure") in [choice.options for choice in report.analysis.choices]
    (told,) = words.paid_defences(report.analysis)
    assert told.startswith("“parry” pays for what it spends")


def test_a_parry_that_does_not():
    rules = RULES.but(defences={"parry": {"dice": -9}})
    analysis = balance(STUDY.under(rules), LAB, quick=True).analysis
    assert score(ANN, BO, rules, ["parry"]) == pytest.approx(score(ANN, BO, rules))
    assert ("dead", "parry") in [finding.key for finding in analysis.findings]
    assert [choice.always_right for choice in analysis.choices] == ["endure"]
    assert "does not pay" in words.paid_defences(analysis)[0]


def test_a_quick_shove_before_a_blow_is_alive_and_the_only_plan_is_no_flaw(report):
    assert plans_of(RULES) == {"cut": ("cut", "shove")}
    assert by_name(report.analysis.actions)["shove"].greatest_worth > 1
    assert not {finding.subject for finding in report.findings} & {"shove", "cut", "endure"}


@pytest.mark.parametrize(
    ("changes", "plans"),
    [
        ({"techniques": {"strike": BLOW}}, {"strike": ("shove", "strike")}),
        (
            {
                "counters": {"stun": {"full": 2, "knocks_out": True}},
                "techniques": {"cosh": SET_UP | {"effects": {"drain": {"stun": "successes"}}}},
            },
            {"cosh": ("shove", "cosh")},
        ),
        (
            {"techniques": {"kick": BLOW, "shove": {"quick": False}}},
            {"kick": ("kick",)},
        ),
        (
            {
                "conditions": {"fooled": {}},
                "techniques": {"kick": BLOW, "feint": SET_UP | {"effects": {"give": "fooled"}}},
                "modifiers": {"feinted": {"to": ["parry"], "when": ["fooled"], "dice": -2}},
            },
            {"cut": ("cut", "shove", "feint"), "kick": ("shove", "kick")},
        ),
        (
            {"techniques": {"beat": SET_UP | {"effects": {"drain": {"actions": 1}}}}},
            {"cut": ("cut", "shove", "beat")},
        ),
        ({"defences": {"parry": {"effects": ["wound"]}}}, {"parry": ()}),
    ],
)
def test_plans_follow_the_mechanics(changes, plans):
    found = {name: set(plan) for name, plan in plans_of(RULES.but(**changes)).items()}
    assert found == {name: set(plan) for name, plan in ({"cut": ("cut", "shove")} | plans).items()}


def test_a_defence_that_wins_fights_has_a_plan_with_its_cost():
    rules = RULES.but(defences={"parry": {"effects": [{"wound": 2}]}})
    analysis = balance(STUDY.under(rules), LAB, quick=True).analysis
    cost = score(ANN, BO, rules) - score(ANN, BO, rules, ["cut", "shove"])
    assert by_name(analysis.plans)["parry"].cost_by_fighter["Ann"] == pytest.approx(cost)
    assert analysis.matchups.endings["parry"] > 0
    assert ("weak", "parry") not in [finding.key for finding in analysis.findings]


def test_blows_with_no_roll_are_no_standoff():
    rules = Rules(base="blank", techniques={"jab": {"effects": [{"hurt": 1}]}})
    study = Study.of([Fighter(name="Ann", health=2)], rules)
    assert "standoff" not in {finding.kind for finding in balance(study, LAB).findings}


def cut(**keys):
    return {"techniques": {"cut": keys}}


@pytest.mark.parametrize(
    ("text", "values", "change"),
    [
        ("counters.will.full=0..2", (0, 1, 2), {"counters": {"will": {"full": 2}}}),
        ("will.full=will,will+1", ("will", "will + 1"), {"counters": {"will": {"full": "will+1"}}}),
        ("will.full", tuple(range(-4, 5)), {"counters": {"will": {"full": "will + 4"}}}),
        ("actions.full", tuple(range(7)), {"counters": {"actions": {"full": 6}}}),
        ("actions.refill=never", ("never",), {"counters": {"actions": {"refill": "never"}}}),
        ("defences.parry.spend.actions=2,0", (2, 0), {"defences": {"parry": {"spend": {}}}}),
        ("cut.spend.will=1", (1,), cut(spend={"actions": 1, "will": 1})),
        ("approach.spend.will=1", (1,), {"techniques": {"approach": {"spend": {"will": 1}}}}),
        ("modifiers.fallen_foe.dice=1", (1,), {"modifiers": {"fallen_foe": {"dice": 1}}}),
        ("cut.threshold", (1, 2, 3, 4, 5), cut(threshold=5)),
        ("cut.critical.at=2", (2,), cut(critical={"at": 2, "effects": ["topple"]})),
        ("cut.weapon_wound.plus=-1..0", (-1, 0), cut(effects={"weapon_wound": "strength"})),
        ("cut.skill=strength+blades", ("strength + blades",), cut(skill="strength + blades")),
        ("wound_step", (None, 1, 2, 3, 4), {"wound_step": 4}),
        ("soak_roll=body", ("body",), {"soak_roll": "body"}),
        ("clothed.soak_dice=2", (2,), {"clothing": {"clothed": {"soak_dice": 2}}}),
    ],
)
def test_a_knob_turns_what_it_names_and_the_cache_tells_the_difference(text, values, change):
    (knob,) = read_knobs([text], STUDY)
    assert knob.values == values
    turned = turn(STUDY, [knob], values[-1:])
    assert turned.rules == RULES.but(**change)
    assert len(differences(RULES, turned.rules)) == 1
    assert fingerprint(turned.game(("Ann", "Bo"))) != fingerprint(STUDY.game(("Ann", "Bo")))


def test_knobs_on_one_row_go_together():
    drain = {"at": 3, "effects": [{"drain": {"will": "successes - 1"}}]}
    study = STUDY.under(RULES.but(**cut(critical=drain)))
    knobs = read_knobs(["cut.critical.at=2", "cut.critical.drain.will.plus=1"], study)
    drain = {"at": 2, "effects": [{"drain": {"will": "successes + 1"}}]}
    assert turn(study, knobs, [2, 1]).rules == RULES.but(**cut(critical=drain))


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("parry.spend.action=1", r"parry\.spend\.actions"),
        ("shove.spend.actions=0", "quick"),
        ("cut.skill=strenght", "strength"),
        ("will.full=3..1", "rising range"),
        ("base", "not a figure"),
        ("Ann.melee=2", "no setting"),
    ],
)
def test_a_wrong_knob(text, hint):
    with pytest.raises(RandoriError, match=hint):
        read_knobs([text], STUDY)


def test_labels_do_not_change_a_duel_s_key():
    label, game = {"label": "other"}, Game.duel(ANN, BO, RULES)
    rows = {"defences": "parry", "counters": "will", "modifiers": "fallen_foe"}
    renamed = RULES.but(**{table: {name: label} for table, name in rows.items()})
    assert fingerprint(replace(game, rules=renamed)) == fingerprint(game)


@pytest.mark.parametrize("seed", range(8))
def test_any_rules_have_a_report_and_words_for_every_setting(seed):
    game = draw_game(seed, rounds=1, health=2, mechanics=True)
    rules, report = game.rules, balance(Study.of(game.fighters[:1], game.rules), LAB, quick=True)
    assert set().union(*plans_of(rules).values()) == set(attacks_of(rules))
    for language in LANGUAGES:
        with speaking(language), naming.labelled(rules):
            assert report_outline(report, Sources()).verdict
            json.dumps(report_json(report, Sources()))
            for name, value in variables_of(rules).items():
                assert words.source(name, rules)
                assert not re.search(r"[{}]|balance\.|rule_text", words.change(name, value, value))
    numbers = {
        name: value - 1
        for name, value in variables_of(rules).items()
        if name.endswith(".plus") and "threshold" not in name  # which only a roll can have
    }
    assert numbers.items() <= variables_of(with_settings(rules, numbers)).items()


def test_a_sweep_and_a_tuning_agree_with_direct_solves(cli, files):
    common = ["--rules", "book.yaml", "--roster", "two.yaml", "--jobs", 1, "--json"]
    swept = cli("sweep", "parry.spend.actions=0..2", "--fighters", "Ann", "Bo", *common)
    costs = ({}, {"actions": 1}, {"actions": 2})
    expected = [score(ANN, BO, RULES.but(defences={"parry": {"spend": cost}})) for cost in costs]
    points = json.loads(swept.stdout)["points"]
    assert [point["scores"]["Ann"] for point in points] == pytest.approx(expected, abs=1e-6)

    tuned = cli("tune", "cut.weapon_wound", "--even", "Ann", "Bo", "--within", 3, *common)
    ((name, number),) = json.loads(tuned.stdout)["changes"].items()
    assert abs(score(ANN, BO, with_settings(RULES, {name: number})) - 50) <= 3
    assert abs(score(ANN, BO) - 50) > 3


SHIPPED_WORDS = {
    "en": r"melee|dodge|athletics|sabre|knife|throat|chok|grab|rulebook|reading|default|house rule"
    r"|control zone|bare hands|shipped",
    "ru": r"ближн|уворот|атлети|сабл|горл|удуш|захват|книг|трактов|исходн|домашн|зон\w контр|голые",
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("line", "page"),
    [
        ("balance --no-mirrors --against other.yaml", "report"),
        ("sweep will.full=0,1 --fighters Ann Bo", "sweep"),
        ("builds --points 4 --skills strength,blades --like Ann", "builds"),
        ("builds --next Ann --against Bo", "builds"),
        ("tune fallen_foe.dice=2 --no-dominant-build 3 --skills strength,blades --like Ann", None),
    ],
)
def test_nothing_is_said_of_the_shipped_game(cli, files, line, page, language):
    other = BOOK | {"soak_roll": "body - 1", "modifiers": {}}
    (files / "other.yaml").write_text(yaml.safe_dump(other), encoding="utf-8")
    common = ["--rules", "book.yaml", "--roster", "two.yaml", "--out", "out", "--jobs", 1]
    result = cli(*line.split(), *common, "--lang", language)
    assert result.status == (0 if page else 1), result.stderr
    text = result.stdout
    if page:
        html = (files / "out" / f"{page}.html").read_text(encoding="utf-8")
        text += re.sub(r"(?s)<(style|pre).*?</\1>|<[^>]+>|&\w+;", " ", html)
    assert len(text) > 200
    assert not re.findall(f".*(?:{SHIPPED_WORDS[language]}).*", text.lower())


def test_an_action_that_the_book_lacks_cannot_be_banned(cli, files):
    result = cli(
        "solve", "two.yaml:Ann", "two.yaml:Bo", "--rules", "book.yaml", "--ban", "first:grab"
    )
    assert result.status == 2
    assert "'grab'" in result.stderr
