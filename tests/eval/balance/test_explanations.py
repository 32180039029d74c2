"""A planted flaw is one finding: its reason, a position that shows it and a cure that works."""

import places
import pytest

from randori.agents import solve
from randori.app.reports.balance import reasons
from randori.env import Fighter, Rules
from randori.env.files import load_roster, load_rules
from randori.eval.balance import Cache, Lab, Study, balance, naming
from randori.eval.balance.book import gear_of, skills_of
from randori.eval.balance.findings import SEVERITIES
from randori.eval.balance.repertoire import actions_of, plans_of
from randori.eval.workers import Cores

DATA = places.DATA / "balance"
ROSTER, SOUND = load_roster(DATA / "roster.csv")[::2], load_rules(DATA / "rules.yaml")
SMALL = load_rules(DATA / "small-book.yaml")
BLOW = {"needs": ["contact"], "skill": "might", "defences": ["guard"], "effects": ["wound"]}
BLANK = Rules(
    base="blank",
    round_limit=8,
    contest="opposed",
    skills={"might": 4, "wits": 3, "lore": 2},
    techniques={"blow": BLOW},
    defences={"guard": {"skill": "wits"}},
)
ANN = Fighter(name="Ann", health=4)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    lab = Lab(Cores(1), Cache(tmp_path_factory.getbasetemp() / "balance" / "duels"))
    return lambda study, **options: balance(study, lab, quick=True, **options)


def leading(report, key):
    (found,) = (its for its in report.leading if its.cause.lead.key == key)
    return found


def test_the_throat_grab_the_choke_and_their_plan_are_one_finding(report):
    found = leading(report(Study.of(ROSTER, SOUND.but(throat_penalty=5))), ("dead", "grab_throat"))
    assert [finding.subject for finding in found.cause.findings] == [
        "grab_throat",
        "choke",
        "choking",
    ]
    assert "“Grab the throat” lands too seldom" in reasons.why(found)
    assert "melee 6 − 5 (throat) = 1 die" in reasons.why(found)
    assert reasons.remedy(found).startswith(
        f"Throat penalty: 5 → {found.remedy.value}. Then it pays"
    )

    position, scores = found.example.position, found.example.scores
    sign = 1 - 2 * position.mover
    for action, score in scores.items():
        assert 50 + sign * (solve(position.play(action)).score - 50) == pytest.approx(
            score, abs=1e-4
        )
    assert scores["grab_throat"] < max(scores.values()) - 0.5


@pytest.mark.parametrize(
    ("rules", "roster", "key", "setting"),
    [
        (SOUND.but(throat_penalty=30), ROSTER, ("dead", "grab_throat"), "throat_penalty"),
        (
            SOUND.but(throat_penalty=0, breath=1),
            ROSTER[:1],
            ("dominant", "choking"),
            "throat_penalty",
        ),
        (SOUND.but(round_limit=2), ROSTER[:1], ("standoff", "grappler vs grappler"), None),
        (BLANK.but(techniques={"blow": {"dice": 9}}), [ANN], ("first_move", "first"), None),
        (BLANK, [ANN], ("dump_skill", "lore"), "techniques.blow.skill"),
        (
            BLANK.but(techniques={"kick": BLOW | {"dice": -3}}),
            [ANN],
            ("dominant", "blow"),
            None,
        ),
        (
            BLANK.but(
                defences={"duck": {"skill": "wits", "dice": -2}},
                techniques={"blow": {"defences": ["guard", "duck"]}},
            ),
            [ANN],
            ("dead", "duck"),
            "defences.duck.dice",
        ),
        (
            BLANK.but(
                weapons={"axe": {"dice": 4}, "club": {"dice": 1}},
                techniques={"blow": {"terms": ["weapon"]}},
            ),
            [ANN],
            ("best_equipment", "axe"),
            "weapons.axe.dice",
        ),
        (BLANK, [ANN, ANN.but(name="Ogre", health=9)], ("best_fighter", "Ogre"), "Ogre.health"),
    ],
)
def test_a_cure_ends_its_finding(report, rules, roster, key, setting):
    found = leading(report(Study.of(roster, rules)), key)
    assert found.remedy.lever.name == (setting or found.remedy.lever.name)
    assert key not in [finding.key for finding in report(found.remedy.study).findings]
    with naming.labelled(rules):
        assert len(reasons.why(found)) > 40


def test_at_most_five_lead_and_every_finding_has_one_cause(report):
    result = report(Study.of(ROSTER[:1], SOUND.but(throw_damage=0, prone_penalty=0, round_limit=2)))
    assert [its.cause for its in result.leading] == result.causes[:5]
    assert sorted(f.key for f in result.findings) == sorted(f.key for f in result.analysis.findings)
    ranks = [SEVERITIES.index(cause.severity) for cause in result.causes]
    assert ranks == sorted(ranks)
    assert len(result.findings) > len(result.causes)


def test_a_finding_says_how_far_its_roster_supports_it(report):
    rules = BLANK.but(techniques={"kick": BLOW | {"dice": -3}})
    crowd = [ANN.but(name=f"Ann {n}") for n in range(5)]
    for roster, grade in ((crowd[:2], "thin"), (crowd, "broad")):
        support = leading(report(Study.of(roster, rules)), ("dominant", "blow")).cause.lead.support
        assert (support.grade, support.pairings) == (grade, 2 * len(roster) ** 2)


def test_what_a_book_removes_takes_its_dependants_along():
    rules = Rules(techniques={"grab": False, "grab_throat": False}, control_zone=False)
    assert actions_of(rules) == ["approach", "strike", "retreat", "dodge", "block"]
    assert list(plans_of(rules)) == ["striking"]
    assert skills_of(rules) == skills_of(SMALL) == ["melee", "dodge"]
    assert "break_grip" not in actions_of(Rules(melee_escape=False))
    own = rules.but(techniques={"wrench": {"needs": ["grip"], "effects": ["knock_out"]}})
    assert "wrench" in actions_of(own)


def test_shipped_gear_is_priced_only_where_the_book_or_a_sheet_has_it():
    unarmed, guard = ROSTER
    assert gear_of(Study.of([unarmed], SOUND), "weapons") == ["baton", "knife", "sabre"]
    assert gear_of(Study.of([unarmed], SMALL), "weapons") == ["sword", "dagger", "spear"]
    assert gear_of(Study.of([guard], SMALL), "weapons")[0] == "baton"
    spears = Study.of([guard.but(weapon="spear")], Rules(weapons={"spear": {"damage": 1}}))
    assert (gear_of(spears, "weapons"), gear_of(spears, "clothing")) == (["spear"], [])
    assert gear_of(Study.of([guard], SMALL), "clothing") == ["leather", "chain"]
