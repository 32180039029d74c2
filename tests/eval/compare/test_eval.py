"""Comparing agents: sampled figures against exact ones, gaps, mistakes and the command."""

import csv
import json
import os
import time

import numpy as np
import psutil
import pytest
from scipy.stats import binomtest, t

from randori.agents import BOTS, load_agent, solve
from randori.agents.agent import Scripted
from randori.env import Fighter, Game, RandoriError, TooLargeError, load_fighter
from randori.env.bots import Script
from randori.env.files import save_fighter
from randori.eval import schedules, workers
from randori.eval.compare import estimates
from randori.eval.compare.gaps import exploit, gap, measure_gaps
from randori.eval.compare.mistakes import regrets
from randori.eval.compare.pairings import is_contested
from randori.eval.comparison import compare
from randori.eval.head_to_head import exact_table
from randori.eval.schedules import CASES, Schedule

SHORT = {"round_limit": 8}
JUDOKA, GUARD, THUG = (load_fighter(name).but(health=5) for name in ("judoka", "guard", "thug"))
DUEL = Schedule.duel(JUDOKA, GUARD, SHORT)
SMALL_SCENE = {
    "sides": [[JUDOKA.but(health=3)], [GUARD.but(health=1), THUG.but(health=2)]],
    "rules": {"round_limit": 5},
}


def exact_score(agent, opponent, own=JUDOKA, other=GUARD):
    players = load_agent(agent), load_agent(opponent)
    games = (Game.duel(own, other, SHORT, opener=opener) for opener in (0, 1))
    return np.mean([solve(game, players=players).score for game in games])


def near(estimate, truth):
    """Within twice the interval, which a right figure misses once in ten thousand."""
    return abs(estimate.value - truth) <= estimate.high - estimate.low


@pytest.fixture
def pair(tmp_path):
    for fighter in (JUDOKA, GUARD):
        save_fighter(fighter, tmp_path / f"{fighter.name}.yaml")
    return "--fighters", tmp_path / "judoka.yaml", tmp_path / "guard.yaml"


@pytest.mark.parametrize(("count", "total"), [(0, 20), (7, 20), (20, 20), (512, 1000)])
def test_a_percentage_has_wilsons_interval(count, total):
    ours, theirs = estimates.percentage(count, total), binomtest(count, total)
    low, high = theirs.proportion_ci(method="wilson")
    assert (ours.low, ours.high) == pytest.approx((100 * low, 100 * high), abs=1e-9)


def test_a_mean_has_students_interval():
    sample = np.array([1, 2, 2, 3, 5, 5, 5])
    ours = estimates.average(np.bincount(sample))
    theirs = t.interval(0.95, 6, sample.mean(), sample.std(ddof=1) / 7**0.5)
    assert (ours.low, ours.high) == pytest.approx(theirs)


@pytest.mark.parametrize("fights", [2, 40])
def test_score_intervals_cover_the_truth_19_times_in_20(fights):
    rng = np.random.default_rng(0)
    odds = rng.dirichlet([0.5, 0.1, 0.5], 50)
    truth = 100 * (odds @ [1, 0.5, 0]).mean()
    samples = [estimates.score(rng.multinomial(fights, odds)) for _ in range(2000)]
    assert 0.93 < np.mean([one.low <= truth <= one.high for one in samples]) < 0.975


def test_sampled_figures_agree_with_exact_ones():
    comparison = compare(["grappler"], DUEL, against=["fencer", "random"], fights=6000)
    (standing,) = comparison.standings
    for opponent, score in standing.by_opponent.items():
        assert near(score, exact_score("grappler", opponent))

    summaries = [
        solve(
            Game.duel(JUDOKA, GUARD, SHORT, opener=opener),
            players=(load_agent("grappler"), load_agent(opponent)),
        ).summary
        for opener in (0, 1)
        for opponent in comparison.opponents
    ]

    def exact(read, among=summaries):
        return np.mean([read(summary) for summary in among])

    assert standing.fights == sum(standing.by_round) == 12000
    assert near(standing.rounds, exact(lambda s: s.rounds))
    assert near(standing.draw, 100 * exact(lambda s: s.draw))
    assert near(standing.wins_by["throw"], 100 * exact(lambda s: s.endings[0]["throw"]))
    assert near(standing.losses_by["strike"], 100 * exact(lambda s: s.endings[1]["strike"]))
    assert near(standing.uses["grab"], exact(lambda s: s.uses[0]["grab"]))
    second = 100 * exact(lambda s: s.win + s.draw / 2, summaries[2:])
    assert near(standing.by_order["moving second"], second)
    assert list(standing.by_case) == ["unarmed v armed"]


def test_with_two_fighters_each_agent_takes_the_first_sheet_in_the_table():
    comparison = compare(["brawler", "random"], DUEL, against=["fencer"], fights=4000, exact=True)
    for agent, opponent in (("brawler", "random"), ("random", "brawler")):
        truth = exact_score(agent, opponent)
        assert comparison.exact_table[agent][opponent] == pytest.approx(truth)
        assert near(comparison.table[agent][opponent], truth)


def test_a_roster_covers_every_pairing_and_case():
    roster = Schedule.roster([JUDOKA, GUARD, THUG], SHORT)
    comparison = compare(["tactician", "random"], roster, against=["brawler"], fights=9000)
    tactician = comparison.standings[0]
    assert len(tactician.by_pairing) == 9
    assert tuple(tactician.by_case) == CASES
    truth = exact_score("tactician", "brawler", GUARD, THUG)
    assert near(tactician.by_pairing["guard v thug"], truth)
    table = comparison.table
    assert table["tactician"]["random"].low > 50
    assert table["tactician"]["random"].value + table["random"]["tactician"].value == pytest.approx(
        100
    )


def test_a_huge_roster_is_sampled():
    crowd = [THUG.but(name=f"thug {number}") for number in range(500)]
    schedule = Schedule.roster(crowd)
    assert len(schedule.fixtures) == schedules.MAX_PAIRS
    assert "drawn from" in schedule.title


def test_the_seed_alone_decides_the_dice(monkeypatch):
    roster = Schedule.roster([JUDOKA, GUARD], SHORT)

    def standings(seed, jobs):
        return compare(["random"], roster, fights=200, seed=seed, jobs=jobs).standings

    monkeypatch.setattr(workers, "WORTH_WORKERS", 0.0)
    assert standings(1, jobs=1) == standings(1, jobs=2) != standings(2, jobs=1)


def test_short_work_starts_no_processes():
    assert set(workers.spread(lambda _: os.getpid(), range(5), jobs=2)) == {os.getpid()}


def test_a_worker_that_has_grown_is_replaced_in_silence(monkeypatch, recwarn):
    def grow(_):
        workers.kept = getattr(workers, "kept", b"") + b"x" * 350_000_000
        time.sleep(1.1)  # joblib looks at a worker's memory once a second
        return os.getpid()

    monkeypatch.setattr(workers, "WORTH_WORKERS", -1.0)
    monkeypatch.setattr(workers, "kept", b"", raising=False)
    assert len(set(workers.spread(grow, range(7), jobs=2)) - {os.getpid()}) > 2
    assert not recwarn


@pytest.mark.parametrize("cores", [1, 2])
def test_work_goes_on_meanwhile_only_where_there_is_a_core_for_it(monkeypatch, cores):
    monkeypatch.setattr(workers.joblib, "cpu_count", lambda: cores)
    with workers.meanwhile(os.getpid, lambda: int("x")) as (process, failure):
        assert (process() == os.getpid()) == (cores == 1)
        with pytest.raises(ValueError, match="invalid literal"):
            failure()


def test_work_begun_meanwhile_does_not_outlive_its_block(monkeypatch):
    monkeypatch.setattr(workers.joblib, "cpu_count", lambda: 2)
    with workers.meanwhile(os.getpid, lambda: time.sleep(3600)) as (process, _):
        worker = process()
    assert not psutil.pid_exists(worker)


def test_gaps_are_what_the_best_counter_strategy_takes():
    agents = [load_agent(name) for name in ("perfect", "brawler", "random")]
    gaps = measure_gaps(agents, DUEL).agents
    assert (gaps["perfect"].mean, gaps["perfect"].mistakes) == (0, ())
    games = [Game.duel(JUDOKA, GUARD, SHORT, opener=opener) for opener in (0, 1)]
    lost = [solve(game).score - solve(game, players=(agents[1], None)).score for game in games]
    assert gaps["brawler"].mean == pytest.approx(np.mean(lost))
    assert 0 < gaps["brawler"].mean < gaps["random"].mean


def test_a_rosters_gap_leaves_out_lopsided_pairings():
    child = Fighter(name="child", melee=1, dodge=0, athletics=1, acrobatics=1, health=2)
    brawler = load_agent("brawler")
    gaps = measure_gaps([brawler], Schedule.roster([JUDOKA, GUARD, child], SHORT))
    assert {"child v guard", "guard v child"} <= set(gaps.lopsided)
    found = gaps.agents["brawler"]
    turned = Game.duel(GUARD, JUDOKA, SHORT)
    assert is_contested(turned)
    assert found.by_pairing["guard v judoka"] == pytest.approx(gap(brawler, turned))
    assert found.by_case["armed v unarmed"] == found.by_pairing["guard v judoka"]
    assert found.worst == found.by_pairing[found.worst_pairing] > found.mean


@pytest.mark.parametrize("side", [0, 1])
def test_regrets_account_for_the_whole_shortfall(side):
    game = Game.duel(JUDOKA, GUARD.but(dodge=6), SHORT)
    free, played = solve(game), exploit(load_agent("random"), game, side)
    net = sum(
        sign * mistake.points
        for sign, one in ((1, side), (-1, 1 - side))
        for mistake in regrets(played, free, one)
    )
    assert net == pytest.approx(abs(free.score - played.score), abs=1e-3)


@pytest.mark.parametrize(
    ("line", "habit"),
    [
        ({"if": "throat_held", "do": "grab"}, "keeps grabbing the body while held by the throat"),
        ({"do": "dodge"}, "keeps dodging in defence, where blocking is better"),
    ],
)
def test_a_planted_fault_is_named_as_the_dearest_mistake(line, habit):
    victim = Fighter(name="victim", melee=7, dodge=0, athletics=10, acrobatics=2, health=9)
    strangler = Fighter(name="strangler", melee=10, dodge=5, athletics=5, acrobatics=9, health=3)
    faulty = Scripted("faulty", Script.of([line, {"do": "any", "pick": "best"}]))
    found = measure_gaps([faulty], Schedule.duel(victim, strangler, SHORT))
    assert found.agents["faulty"].mistakes[0].habit.startswith(habit)


def test_mirror_matches_are_scored_exactly():
    agents = [load_agent(name) for name in ("tactician", "random")]
    table = exact_table(agents, Schedule.mirrors([JUDOKA, GUARD], SHORT))
    truth = np.mean([exact_score("tactician", "random", own, own) for own in (JUDOKA, GUARD)])
    assert table["tactician"]["random"] == pytest.approx(truth)
    assert table["random"]["tactician"] == pytest.approx(100 - truth)


def test_random_pairings_are_contested_and_repeatable(monkeypatch):
    monkeypatch.setattr("randori.env.batch.dealing.HEALTH_RANGE", (2, 4))
    first, again = (Schedule.random(2, SHORT) for _ in range(2))
    assert first == again
    assert len(first.pairings) == 4
    assert all(map(is_contested, first.games))


def test_a_scene_is_played_from_both_sides():
    schedule = Schedule.scenes([SMALL_SCENE])
    comparison = compare(["tactician"], schedule, against=["random"], fights=4000, exact=True)
    (game,), players = schedule.games, (load_agent("tactician"), load_agent("random"))
    truth = (
        solve(game, players=players).score + 100 - solve(game, players=players[::-1]).score
    ) / 2
    assert near(comparison.standings[0].score, truth)
    assert 0 < comparison.gaps.agents["tactician"].mean < 50


def test_a_deep_search_plays_fewer_scenes_unless_asked():
    def fights(agent, **asked):
        schedule = Schedule.scenes([SMALL_SCENE])
        return compare([agent], schedule, against=["brawler"], jobs=1, **asked).standings[0].fights

    assert (fights("tactician"), fights("learned"), fights("learned", fights=60)) == (400, 50, 60)


def test_scenes_too_large_to_solve_are_skipped_or_refused():
    mixed = measure_gaps([load_agent("brawler")], Schedule.scenes([SMALL_SCENE, "caravan"]))
    assert (list(mixed.perfect_scores), mixed.too_large) == (["scene 1"], ("caravan",))
    with pytest.raises(TooLargeError, match="caravan: This fight is too large"):
        compare(["brawler"], Schedule.scenes(["caravan"]), exact=True)


def test_two_agents_cannot_share_a_name():
    impostor = Scripted("brawler", Script.load("random"))
    with pytest.raises(RandoriError, match="Two different agents"):
        compare(["brawler", impostor], DUEL)


def test_json_lists_agents_as_typed(cli, pair):
    result = cli("eval", "random", "perfect", *pair, "--exact", "--fights", 200, "--json").json
    random, perfect = result["agents"]
    assert (random["name"], perfect["name"], tuple(result["opponents"])) == (
        "random",
        "perfect",
        BOTS,
    )
    assert random["low"] < random["score"] < random["high"] < perfect["low"]
    assert perfect["gap"] == 0 < random["gap"]
    assert random["mistakes"][0]["text"].endswith(" points")


def test_scenes_face_the_duellists_too(cli):
    result = cli("eval", "brawler", "--scene", "last-stand,arrest", "--fights", 4, "--json").json
    assert result["opponents"] == [*BOTS, "duellists"]
    assert list(result["agents"][0]["by_pairing"]) == ["last-stand", "arrest"]


def test_a_model_outside_its_training_is_mentioned(cli, tmp_path):
    giant = tmp_path / "giant.yaml"
    save_fighter(THUG.but(melee=29, health=2), giant)
    result = cli("eval", "learned", "--fighters", giant, giant, "--fights", 2, "--json")
    assert result.json["agents"][0]["name"] == "learned"
    assert "train" in result.stderr


def test_the_report_holds_the_figures_and_keeps_names_as_text(cli, pair, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = "=<i>Бот$[red].yaml"
    Script.load("brawler").save(name)
    arguments = "--against", "fencer", "--exact", "--fights", 100, "--out", "out"
    result = cli("eval", name, "random", *pair, *arguments)
    assert result.status == 0
    assert name in result.stdout
    assert result.stdout.rstrip().endswith("report.html")

    saved = json.loads((tmp_path / "out/eval.json").read_text("utf-8"))["agents"][0]
    with open("out/scores.csv", encoding="utf-8-sig") as file:
        row = next(csv.DictReader(file))
    assert (row["name"], float(row["score"]), float(row["gap"])) == (
        f"'{name}",
        saved["score"],
        saved["gap"],
    )
    with open("out/figures.csv", encoding="utf-8-sig") as file:
        figures = list(csv.DictReader(file))
    assert all((figure["method"] == "sampled") == bool(figure["low"]) for figure in figures)
    page = (tmp_path / "out/report.html").read_text("utf-8")
    assert "<i>" not in page
    assert "&lt;i&gt;Бот" in page
    assert f"{saved['score']:.1f}" in page
    assert page.count("<svg") == 6
    assert 'src="http' not in page


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["brawlr"], "Did you mean 'brawler'?"),
        (["brawler", "--against", "fencer,nobody"], "no agent or file 'nobody'"),
        (["brawler", "--scene", "ambsh"], "Did you mean 'ambush'?"),
        (["brawler", "--scene", "arrest", "--mirror"], "Give only one"),
        (["brawler", "--fights", "0"], "--fights"),
        (["brawler", "--roster", "missing.csv"], "missing.csv"),
        (["brawler", "--scene", "caravan", "--exact"], "too large to solve"),
    ],
)
def test_mistakes_are_explained(cli, arguments, message):
    result = cli("eval", *arguments)
    assert (result.status, result.stdout) == (2, "")
    assert message in result.stderr
