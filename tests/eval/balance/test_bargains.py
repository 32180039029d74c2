"""Flaws of fighters, skills, equipment and ordinary play, planted in rules that have none."""

from statistics import fmean

import pytest

from randori.agents import load_agent, solve
from randori.env.model.fighters import Fighter
from randori.env.model.rules import Rules
from randori.env.play.game import Game
from randori.env.words import phrases
from randori.eval.balance import Cache, Lab, Study, Thresholds, balance, naming
from randori.eval.compare.mistakes import SITUATIONS
from randori.eval.workers import Cores

KINDS = {"best_fighter", "best_skill", "dump_skill", "best_equipment", "trap"}
OIL = {"body": 8, "throat": 8}
CLUB, SKIN = {"damage": 0, "close_penalty": 1}, {"body": 0, "throat": 0}
FAIR = Rules(
    round_limit=6,
    breath=2,
    throw_damage=2,
    throat_penalty=2,
    weapons=dict.fromkeys(("baton", "knife", "sabre"), CLUB),
    clothing={"bare": SKIN, "oiled": SKIN},
)
ANN = Fighter(name="ann", melee=3, dodge=4, athletics=5, acrobatics=5, health=3)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    lab = Lab(Cores(1), Cache(tmp_path_factory.mktemp("duels")))

    def make(rules=FAIR, roster=(ANN,), level=None, **options):
        return balance(Study.of(roster, rules, **options), lab, quick=True, level=level)

    return make


def found(report):
    return {finding.key: finding for finding in report.findings if finding.kind in KINDS}


def test_balanced_rules_raise_none(report):
    assert found(report(roster=[ANN, ANN.but(name="twin")], level="perfect")) == {}


@pytest.mark.parametrize(("dice", "severity"), [(11, "serious"), (12, "notable")])
def test_a_fighter_who_beats_all(report, dice, severity):
    brute = ANN.but(name="brute", melee=dice, dodge=1, athletics=4, acrobatics=1)
    finding = found(report(roster=[ANN, brute], mirrors=False))["best_fighter", "brute"]
    both = fmean(solve(Game.duel(brute, ANN, FAIR, opener=side)).score for side in (0, 1))
    assert finding.severity == severity
    assert finding.evidence["mean_score"] == pytest.approx(both)


def test_without_grappling_one_skill_rules_and_two_are_dumped(report):
    rules = FAIR.but(clothing={"clothed": {"body": 30, "throat": 30}})
    findings = found(report(rules))
    dumped = {("dump_skill", "athletics"), ("dump_skill", "acrobatics")}
    assert findings.keys() == dumped | {("best_skill", "melee")}
    assert findings["dump_skill", "athletics"].evidence["mean_worth"] == 0


@pytest.mark.parametrize(
    ("flaw", "item"),
    [
        ({"clothing": {"oiled": OIL}, "throat_penalty": 0, "breath": 1}, "oiled"),
        ({"clothing": {"oiled": OIL, "waxed": OIL}, "throat_penalty": 0, "breath": 1}, "oiled"),
        ({"weapons": {"knife": {"damage": 3, "close_penalty": 0}}}, "knife"),
    ],
)
def test_equipment_that_everyone_should_take(report, flaw, item):
    named = [
        subject for kind, subject in found(report(FAIR.but(**flaw))) if kind == "best_equipment"
    ]
    assert named == [item]


def test_ordinary_players_and_a_trap_set_for_them(report):
    # A throw now looks as it always did, and is far worse than a grip on the throat.
    rules, novice = FAIR.but(throw_damage=0, prone_penalty=0), load_agent("novice")
    result = report(rules, level="novice")
    played = solve(Game.duel(ANN, ANN, rules), players=(novice, novice))
    assert result.ordinary.mean_rounds == pytest.approx(played.summary.rounds)
    assert [plan.name for plan in result.ordinary.plans] == ["striking", "choking", "throwing"]
    traps = [finding for finding in result.findings if finding.kind == "trap"]
    assert traps
    assert all(trap.evidence["points"] >= 1 and trap.evidence["uses"] >= 0.1 for trap in traps)
    assert not report(rules, level="novice", thresholds=Thresholds(trap_cost=50)).ordinary.traps


def test_every_situation_of_a_trap_has_words():
    situations = [phrases("en").say(f"mistake.when.{name}") for name in SITUATIONS]
    assert all(phrases().has(f"finding.trap.{name.replace(' ', '_')}") for name in situations)


@pytest.mark.parametrize(
    ("worth", "shown"), [(0.0971, "0.097"), (0.09996, "0.09996"), (0.04, "0.04")]
)
def test_a_figure_is_never_rounded_onto_its_limit(worth, shown):
    assert naming.beside(worth, 0.1, digits=2) == shown
