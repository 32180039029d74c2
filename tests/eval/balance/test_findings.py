"""Flaws planted in sound rules are named, and every figure agrees with plain solves."""

from itertools import product
from statistics import fmean

import places
import pytest

from randori.agents.solver import solve
from randori.env.files import load_roster, load_rules
from randori.env.play.game import Game
from randori.eval.balance import Cache, Lab, Study, Thresholds, balance, read_plans
from randori.eval.balance.averages import mean, percent
from randori.eval.balance.plans import equilibrium
from randori.eval.balance.readings import other_readings
from randori.eval.balance.study import Pairing
from randori.eval.workers import Cores

DATA = places.DATA / "balance"
ROSTER, SOUND = load_roster(DATA / "roster.csv"), load_rules(DATA / "rules.yaml")
SEATS = list(product(ROSTER, ROSTER, (0, 1)))


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    return Lab(Cores(1), Cache(tmp_path_factory.getbasetemp() / "balance" / "duels"))


@pytest.fixture(scope="module")
def full(lab):
    return balance(Study.of(ROSTER, SOUND), lab)


def analyse(lab, rules=SOUND, roster=ROSTER, **options):
    return balance(Study.of(roster, rules, **options), lab, quick=True).analysis


def subjects(analysis, kind):
    return {finding.subject for finding in analysis.findings if finding.kind == kind}


def score(me, foe, opener, rules=SOUND, mine=(), theirs=()):
    return solve(Game.duel(me, foe, rules, opener=opener), banned=(mine, theirs)).score


def test_sound_rules_raise_no_alarm_about_play(lab):
    of_sheets = {"best_fighter", "best_skill", "dump_skill", "best_equipment"}
    assert {finding.kind for finding in analyse(lab).findings} <= of_sheets


@pytest.mark.parametrize(
    ("flaw", "plan"),
    [
        ({"clothing": {"clothed": {"body": 30, "throat": 30}}}, "striking"),
        ({"throat_penalty": 0, "breath": 1, "throw_damage": 0}, "choking"),
        ({"throw_damage": 30, "throat_penalty": 30}, "throwing"),
    ],
)
def test_a_plan_made_dominant_is_named_first(lab, flaw, plan):
    hardy = [ROSTER[0].but(health=7), ROSTER[0].but(name="twin", health=7, dodge=5)]
    analysis = analyse(lab, SOUND.but(**flaw), hardy)
    assert analysis.findings[0].key == ("dominant", plan)
    assert subjects(analysis, "dominant") == {plan}
    assert not subjects(analysis, "standoff") | subjects(analysis, "weak")
    assert analysis.plan_table.mix[plan] == pytest.approx(100)


@pytest.mark.parametrize(
    ("flaw", "action", "reason"),
    [
        ({"throat_penalty": 30}, "grab_throat", "never_legal"),
        ({"throw_damage": 0, "prone_penalty": 0}, "throw", "worthless"),
    ],
)
def test_an_action_made_useless_is_named(lab, flaw, action, reason):
    rules = SOUND.but(**flaw)
    analysis = analyse(lab, rules)
    dead = {f.subject: f.evidence["reason"] for f in analysis.findings if f.kind == "dead"}
    assert dead[action] == reason
    assert not subjects(analysis, "standoff")
    for seat in SEATS:  # no false alarm: nobody misses any of them
        free = score(*seat, rules)
        assert all(free - score(*seat, rules, [name]) < 0.1 for name in dead)


def test_a_standoff_through_waiting(lab):
    rules = SOUND.but(allow_wait=True, token_penalty=6, breath=1)
    flagged = [f for f in analyse(lab, rules).findings if f.evidence.get("both_wait")]
    waiting = set()
    for one, other in product(ROSTER, ROSTER):
        start = Game.duel(one, other, rules).start()
        if all(may_as_well_wait(position) for position in (start, start.play("wait"))):
            waiting.add(" vs ".join(sorted((one.name, other.name))))
    assert waiting
    assert {finding.subject for finding in flagged} == waiting
    assert not subjects(analyse(lab, rules.but(allow_wait=False)), "standoff")


def may_as_well_wait(position):
    return solve(position.play("wait")).score == pytest.approx(solve(position).score, abs=1e-9)


def test_a_standoff_through_draws(lab):
    rules = SOUND.but(round_limit=2)
    drawn = {
        " vs ".join(sorted((one.name, other.name)))
        for one, other in product(ROSTER, ROSTER)
        if solve(Game.duel(one, other, rules)).summary.draw > 0.5
    }
    assert 0 < len(drawn) < 6
    assert subjects(analyse(lab, rules), "standoff") == drawn


def test_a_choice_with_one_right_answer(lab):
    analysis = analyse(lab, roster=[fighter.but(dodge=0) for fighter in ROSTER])
    (finding,) = (f for f in analysis.findings if f.key == ("no_choice", "dodge or block"))
    assert finding.evidence["always_right"] == "block"


def test_a_defence_that_is_sometimes_the_only_one_is_not_dead(lab):
    nimble = [fighter.but(acrobatics=12) for fighter in ROSTER[:2]]
    actions = {action.name: action for action in analyse(lab, roster=nimble).actions}
    assert actions["resist_athletics"].greatest_worth < 0.1
    assert actions["resist_athletics"].verdict == "forced"


def test_the_first_mover_always_wins(lab):
    analysis = analyse(lab, SOUND.but(success_on=1), [ROSTER[0].but(dodge=0)])
    assert [f.kind for f in analysis.findings[:2]] == ["first_move", "lopsided"]
    assert not analysis.plans


def test_thresholds_and_plans_of_ones_own(lab):
    plans = read_plans(["Всё = strike, grab, grab_throat, choke, throw"])
    assert subjects(analyse(lab, plans=plans), "dominant") == {"Всё"}
    eased = analyse(lab, thresholds=Thresholds(dominant_share=50, dead_worth=100))
    assert subjects(eased, "dominant") == {"striking"}
    assert "strike" in subjects(eased, "dead")


def test_the_figures_are_those_of_plain_solves(full):
    analysis, grappling = full.analysis, ["grab", "grab_throat", "throw", "choke"]
    free = {seat: score(*seat) for seat in SEATS}
    contested = [seat for seat in SEATS if 5 <= free[seat] <= 95]
    costs = {seat: free[seat] - score(*seat, mine=grappling) for seat in contested}
    striking = analysis.plans[0]
    assert striking.share == pytest.approx(100 * fmean(cost < 2 for cost in costs.values()))
    assert striking.mean_cost == pytest.approx(fmean(costs.values()))
    against = {f.name: sum(c for s, c in costs.items() if s[1] == f and c >= 2) for f in ROSTER}
    assert striking.counter.opponent == max(against, key=against.get)

    duelled = [score(*seat, mine=grappling, theirs=["strike", "throw"]) for seat in contested]
    assert analysis.plan_table.scores["striking"]["choking"] == pytest.approx(fmean(duelled))

    (throw,) = (action for action in analysis.actions if action.name == "throw")
    worth = {seat: free[seat] - score(*seat, mine=["throw"]) for seat in SEATS}
    assert throw.greatest_worth == pytest.approx(max(worth.values()))
    assert throw.mean_worth == pytest.approx(fmean(worth[seat] for seat in contested))

    grappler, _, guard = ROSTER
    both_orders = fmean(free[grappler, guard, opener] for opener in (0, 1))
    assert analysis.matchups.scores["grappler"]["guard"] == pytest.approx(both_orders)
    edges = [free[me, foe, 0] - free[me, foe, 1] for me, foe, _ in SEATS]
    assert analysis.matchups.first_move_edge == pytest.approx(fmean(edges))
    assert sum(analysis.matchups.endings.values()) + analysis.matchups.draws == pytest.approx(100)


def test_prices(full):
    prices = {price.name: price.mean for price in full.prices}
    assert list(prices)[4:] == ["+1 health", "baton", "knife", "sabre", "bare", "oiled"]
    contested = [seat for seat in SEATS if 5 <= score(*seat) <= 95]
    dodge = [score(me.but(dodge=me.dodge + 1), *rest) - score(me, *rest) for me, *rest in contested]
    knife = [
        score(me.but(weapon="knife"), *rest) - score(me.but(weapon=None), *rest)
        for me, *rest in contested
    ]
    assert prices["+1 dodge"] == pytest.approx(fmean(dodge))
    assert prices["knife"] == pytest.approx(fmean(knife))


def test_a_reading_finds_what_a_report_under_it_would(full, lab):
    assert [reading.name for reading in full.readings] == list(other_readings(SOUND))
    keys = {finding.key for finding in full.findings}
    assert any(f.key not in keys for reading in full.readings for f in reading.analysis.findings)
    for reading in full.readings[1:]:
        thorough = analyse(lab, SOUND.but(**reading.changes))
        assert {f.key for f in reading.analysis.findings} == {f.key for f in thorough.findings}


def test_a_finding_is_claimed_only_under_readings_where_its_ban_costs_nothing(lab):
    fighter = ROSTER[0].but(melee=5, dodge=1, athletics=4, acrobatics=1, health=4)
    rules = SOUND.but(round_limit=6, throw_damage=4, throat_penalty=0, held_penalty=3)
    report = balance(Study.of([fighter], rules), lab)
    (escape,) = (f for f in report.findings if f.evidence.get("always_right") == "break_grip")
    assert "no_melee_escape" in report.fails_under(escape)
    for finding, reading in product(report.findings, report.readings):
        if finding.kind in ("dead", "no_choice") and reading.shows(finding):
            held = finding.checks[0]
            game = reading.analysis.study.game((held.first, held.second))
            assert abs(solve(game, banned=held.banned).score - solve(game).score) < 0.1


def test_rules_that_take_a_reading_are_tried_without_it():
    assert other_readings(SOUND.but(min_defence_dice=1))["not_last_die"] == {"min_defence_dice": 0}
    assert len(other_readings(SOUND, combined=True)) == 7


def test_a_quick_report_has_the_same_findings(lab, monkeypatch):
    rules = SOUND.but(throw_damage=0, prone_penalty=0)
    thorough = analyse(lab, rules)
    monkeypatch.setattr("randori.eval.balance.report.QUICK_PAIRS", 2)
    monkeypatch.setattr("randori.eval.balance.survey.FIRST_WAVE", 1)
    quick = analyse(lab, rules)
    assert [f.key for f in quick.findings] == [f.key for f in thorough.findings]
    assert quick.actions[1].mean_worth.interval
    assert not thorough.actions[1].mean_worth.interval


def test_the_equilibrium_of_a_lopsided_rock_paper_scissors():
    payoffs = [[50, 60, 30], [40, 50, 80], [70, 20, 50]]
    assert equilibrium(payoffs) == pytest.approx([3 / 6, 2 / 6, 1 / 6])


def test_intervals_count_pairs_and_not_pairings():
    values = {Pairing(f"f{n}", "g", side): n for n in range(1, 6) for side in (0, 1)}
    assert mean(values, sampled=True).interval == pytest.approx((1.037, 4.963), abs=1e-3)
    assert percent(dict.fromkeys(values, True), True).interval == pytest.approx((56.55, 100), 1e-3)


@pytest.mark.parametrize("mirrors", [True, False])
def test_a_sample_is_of_real_pairs_and_follows_its_seed(mirrors):
    crowd = [ROSTER[0].but(name=f"f{number}") for number in range(9)]
    everyone = Study.of(crowd, mirrors=mirrors)
    assert len(set(everyone.pairs)) == (45 if mirrors else 36)
    assert any(one == other for one, other in everyone.pairs) == mirrors
    one, again, other = (Study.of(crowd, mirrors=mirrors, sample=8, seed=s) for s in (1, 1, 2))
    assert one.pairs == again.pairs != other.pairs
    assert set(one.pairs) < set(everyone.pairs)
