"""`randori balance`, `sweep` and `tune`, as a designer uses them."""

import csv
import io
import json
import re
import shlex
import shutil
from itertools import product
from pathlib import Path
from statistics import fmean

import places
import pytest

from randori.agents.solver import solve
from randori.env.files import load_roster, load_rules, save_rules
from randori.env.play.fight import Fight
from randori.env.play.game import Game
from randori.eval.balance.settings import differences

DATA = places.DATA / "balance"
ROSTER, SOUND = load_roster(DATA / "roster.csv"), load_rules(DATA / "rules.yaml")
OURS = ("--roster", "roster.csv", "--rules", "rules.yaml", "--jobs", 1)
TWO = ("grappler", "roster.csv:guard")


@pytest.fixture(autouse=True)
def _a_designers_folder(tmp_path, tmp_path_factory, monkeypatch):
    shared = tmp_path_factory.getbasetemp() / "balance"
    monkeypatch.setattr("randori.eval.balance.cache.cache_folder", lambda: shared)
    shutil.copytree(DATA, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def score(rules, one=ROSTER[0], other=ROSTER[2]):
    return fmean(solve(Game.duel(one, other, rules, opener=side)).score for side in (0, 1))


def run_checks(cli, findings):
    assert findings
    for check in (check for finding in findings for check in finding["checks"]):
        shown = cli(*shlex.split(check["command"])[1:], "--json").json
        if "scores" in check:
            scores = [point["scores"][check["first"]] for point in shown["points"]]
            assert scores == pytest.approx(check["scores"], abs=1e-5)
        else:
            assert 50 * (1 + shown["value"]) == pytest.approx(check["score"], abs=1e-5)


def test_a_full_report(cli):
    result = cli("balance", *OURS, "--out", "out")
    assert "Worth a look. tumbler beats every other fighter." in result.stdout
    report = json.loads(Path("out/report.json").read_text("utf-8"))
    assert (report["format"], report["sampled"]) == (1, False)
    assert len(rows_of("out/pairings.csv")) == 18
    assert float(rows_of("out/prices.csv")[0]["mean"]) == report["prices"][0]["mean"]
    page = Path("out/report.html").read_text("utf-8")
    assert page.count("<svg") == 5
    assert not re.search(r"<script|(src|href)=\"(?!#|data:)", page)
    run_checks(cli, report["findings"])
    run_checks(cli, report["readings"][0]["findings"])
    for finding in report["findings"]:
        assert len(finding["holds_under"]) + len(finding["fails_under"]) == 3
    run_checks(
        cli, [{"checks": checks} for checks in report["findings"][0]["holds_under"].values()]
    )


SMALL = ("--rules", "small-book.yaml", "--jobs", 1)


@pytest.mark.parametrize(
    ("language", "lacked"),
    [
        (
            "en",
            "sabre|baton|knife|oiled|athletics|acrobatics|intercept|throat|choke|throw|token|reading",
        ),
        ("ru", "сабл|дубин|нож|масл|атлети|акробат|перехват|горл|удуш|жетон|трактов"),
    ],
)
def test_a_small_book_hears_only_of_itself(cli, language, lacked):
    asked = ("balance", *SMALL, "--roster", "small-book.csv", "--out", "out", "--lang", language)
    printed = cli(*asked).stdout
    page = re.sub(r"(?s)<(style).*?</\1>|<[^>]+>", " ", Path("out/report.html").read_text("utf-8"))
    assert not re.findall(rf"(?i)\b(?:{lacked}).*", printed + page)
    assert printed.count("randori play") == 5
    report = json.loads(Path("out/report.json").read_text("utf-8"))
    assert ("dead", "disarm") in [(f["kind"], f["subject"]) for f in report["leading"]]
    assert report["plan_table"]["mix"]["striking"] == 100
    assert [f["subject"] for f in report["leading"][0]["findings"]] == ["Knight", "chain", "sword"]


@pytest.mark.parametrize("files", [(*SMALL, "--roster", "small-book.csv"), OURS])
def test_each_leading_finding_can_be_played_and_its_change_compared(cli, monkeypatch, files):
    leading = cli("balance", *files, "--quick", "--out", "out", "--json").json["leading"]
    for finding in leading:
        monkeypatch.setattr("sys.stdin", io.StringIO())
        played = cli(*shlex.split(finding["play"]["command"])[1:], "--save", "fight.json")
        assert played.status == 0, played.stderr
        position = Fight.load("fight.json").position
        Path("fight.json").unlink()
        assert str(position) == finding["play"]["scene"]["position"]
        assert position.mover + 1 == finding["play"]["side"]
    changes = [its["change"] for its in leading if its["change"] and its["change"]["file"]]
    assert changes
    for change in changes:
        edits = differences(
            load_rules(files[files.index("--rules") + 1]), load_rules(change["file"])
        )
        assert len(edits) == 1


def test_builds_that_tie_are_named_and_waste_no_point(cli):
    Path("frail.yaml").write_text(
        "{name: x, melee: 1, dodge: 1, athletics: 1, acrobatics: 1, health: 3}"
    )
    asked = ("builds", "--points", 12, "--max", 8, "--like", "frail.yaml", *SMALL)
    result = cli(*asked, "--json").json
    assert [entry["sheet"]["name"] for entry in result["mix"]] == ["8/2/1/1"]
    assert {sheet["name"] for sheet in result["ties"]} == {"8/1/1/2", "8/1/2/1"}
    assert "8/1/1/2 and 8/1/2/1 tie with it" in result["verdict"]
    assert "Nothing in these rules rolls athletics or acrobatics" in result["verdict"]


def test_with_lenient_lines_nothing_is_wrong(cli):
    lines = ("--best-fighter", 90, "--best-skill", 9, "--dump-skill", 0, "--best-equipment", 20)
    assert "Nothing is wrong" in cli("balance", *OURS, *lines, "--quick").stdout


def test_odd_names_stay_text_and_their_commands_run(cli):
    names = ["=Фёдор <i>$x$", 'O\'Neil: [red]"Big"']
    sheets = [f.but(name=n, health=2).model_dump() for f, n in zip(ROSTER, names, strict=False)]
    Path("my party.json").write_text(json.dumps(sheets))
    options = ("balance", "--roster", "my party.json", "--quick", "--jobs", 1, "--out", "out")
    assert names[1] in cli(*options).stdout
    report = json.loads(Path("out/report.json").read_text("utf-8"))
    run_checks(cli, report["findings"][:3])
    page = Path("out/report.html").read_text("utf-8")
    assert "Фёдор &lt;i&gt;$x$" in page
    assert "<i>" not in page
    assert rows_of("out/pairings.csv")[0]["fighter"] == f"'{names[0]}"


def test_what_a_change_does(cli):
    changed = SOUND.but(throat_penalty=30)
    save_rules(changed, "new.yaml")
    report = cli("balance", *OURS, "--against", "new.yaml", "--quick", "--out", "o", "--json").json
    page = Path("o/report.html").read_text("utf-8")
    assert re.search(r'"verdict">Throat penalty: 3 → 30\. .*This brings: The actions “grab', page)
    assert report["leading"][0]["subject"] in {f["subject"] for f in report["comparison"]["appear"]}
    comparison = report["comparison"]
    assert ("best_equipment", "oiled") in [(f["kind"], f["subject"]) for f in report["findings"]]
    assert comparison["changes"] == {"throat_penalty": {"before": 3, "after": 30}}
    assert {"grab_throat", "choke"} <= {finding["subject"] for finding in comparison["appear"]}
    run_checks(cli, comparison["appear"][:2])
    gains = {shift["name"]: shift["change"] for shift in comparison["fighters"]}
    gain = fmean(score(changed, other=foe) - score(SOUND, other=foe) for foe in ROSTER[1:])
    assert gains["grappler"] == pytest.approx(gain, abs=1e-5)
    assert {s["name"]: s["change"] for s in comparison["action_worth"]}["choke"] < 0

    back = ("--roster", "roster.csv", "--rules", "new.yaml", "--against", "rules.yaml")
    assert (
        "This ends: The actions “grab the throat” and “choke” are dead"
        in cli("balance", *back, "--quick", "--jobs", 1).stdout
    )


def test_a_report_names_the_command_that_makes_it_again(cli):
    options = ("--plan", "mixed=strike,grab", "--dead-worth", 0.5, "--no-mirrors", "--seed", 3)
    report = cli("balance", *OURS, *options, "--sample", 2, "--quick", "--json").json
    assert cli(*shlex.split(report["command"])[1:], "--jobs", 1, "--json").json == report


def test_a_large_roster_is_estimated_first_and_sampled_on_request(cli):
    lines = [f"f{n},{3 + n % 5},{n % 7},{2 + n % 3},{n % 4},2" for n in range(3000)]
    Path("army.csv").write_text("\n".join(["name,melee,dodge,athletics,acrobatics,health", *lines]))
    army = ("balance", "--roster", "army.csv", "--rules", "rules.yaml", "--quick", "--jobs", 1)
    assert cli(*army, "--estimate", "--json").json["pairs"] == 4_501_500
    refusal = cli(*army)
    assert refusal.status == 2
    assert re.search(r"4,501,500 pairs .* --sample \d+", refusal.stderr)

    assert "Sampled: 14 of the 4,501,500" in cli(*army, "--sample", 14, "--out", "out").stdout
    report = json.loads(Path("out/report.json").read_text("utf-8"))
    low, high = report["matchups"]["mean_rounds_interval"]
    assert report["sampled"]
    assert low < report["matchups"]["mean_rounds"] < high
    assert "Sampled: 14 of" in Path("out/report.html").read_text("utf-8")


def test_a_sweep_of_a_skill_and_a_setting(cli):
    what = ("grappler.melee=5..7:2", "baton.damage=0,2")
    result = cli("sweep", *what, "--fighters", *TWO, *OURS, "--out", "out", "--json").json
    for point, (melee, damage) in zip(result["points"], product((5, 7), (0, 2)), strict=True):
        rules = SOUND.but(weapons={"baton": {"damage": damage}})
        assert point["values"] == [melee, damage]
        assert point["scores"]["grappler"] == pytest.approx(
            score(rules, ROSTER[0].but(melee=melee)), abs=1e-5
        )
    assert len(rows_of("out/sweep.csv")) == 4
    assert "Score of grappler" in Path("out/sweep.html").read_text("utf-8")


def test_a_sweep_of_a_roster_says_where_it_stalls(cli):
    result = cli("sweep", "round_limit=2,14", *OURS, "--out", "out")
    assert "There is a standoff (round limit: 2)." in result.stdout
    assert Path("out/sweep.html").read_text("utf-8").count("<svg") == 4


def test_tuning_finds_a_smallest_change(cli):
    def steps(rules):
        return abs(rules.throw_damage - 3) + abs(rules.weapons["baton"].close_penalty - 1)

    grid = [
        SOUND.but(throw_damage=damage, weapons={"baton": {"close_penalty": penalty}})
        for damage, penalty in product((2, 3, 4), range(4))
    ]
    even = [rules for rules in grid if abs(score(rules) - 50) <= 3]
    assert SOUND not in even
    goal = ("--even", *TWO, "--within", 3)
    knobs = ("throw_damage=2..4", "baton.close_penalty=0..3")
    result = cli("tune", *knobs, *goal, *OURS, "--out", "new.yaml")
    assert result.status == 0
    assert load_rules("new.yaml") in even
    assert steps(load_rules("new.yaml")) == min(map(steps, even))


def test_tuning_cures_what_the_report_found(cli):
    save_rules(SOUND.but(clothing={"clothed": {"body": 30, "throat": 30}}), "rules.yaml")
    goals = ("--no-dominant", "--useful", "choke", "--viable", "choking", "--rounds", "2..9")
    knobs = ("clothed.throat=0,20", "clothed.body=0")
    result = cli("tune", *knobs, *goals, "--no-standoff", *OURS, "--json").json
    assert not result["before"][-1]["met"]
    after = cli("balance", *OURS[:2], "--rules", result["file"], "--quick", "--jobs", 1, "--json")
    assert not {"striking", "choking", "choke"} & {f["subject"] for f in after.json["findings"]}


@pytest.mark.parametrize(("tries", "words"), [(9, "none of the 2"), (1, "the smallest 1 of the 2")])
def test_tuning_says_when_there_is_no_cure(cli, tries, words):
    result = cli("tune", "round_limit=2", "--rounds", "20..30", "--tries", tries, *OURS)
    assert result.status == 1
    assert words in result.stdout
    assert not Path("tuned.yaml").exists()


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("balance --plan mine=strik", "Did you mean 'strike'?"),
        ("balance --plan strike", "needs a name and attacks"),
        ("balance --dead-worth nan", "--dead-worth must be above 0"),
        ("balance --against missing.yaml", "no such file"),
        ("balance --out roster.csv/report", "A file stands where"),
        ("sweep breth=1..3", "Did you mean 'breath'?"),
        ("sweep breath=0..3", "from 1 to 20"),
        ("sweep breath=3..1", "rising range"),
        ("sweep melee=1..3", "grappler.melee"),
        ("sweep guard.weapon=none,axe", "unknown weapon 'axe'"),
        ("sweep control_zone=2", "true or false"),
        ("sweep breath breath", "named twice"),
        ("sweep breath sides held_penalty", "one or two"),
        ("sweep round_limit=1..200 breath", "at most 400"),
        ("tune breath", "Name a goal"),
        ("tune breath --rounds 8..5", "rising range"),
        ("tune breath --useful thrw", "Did you mean 'throw'?"),
        ("tune breath --viable chocking", "Did you mean 'choking'?"),
        ("tune guard.melee --no-dominant", "randori sweep"),
        ("tune breath --no-dominant --out rules.yaml", "another name"),
    ],
)
def test_mistakes_are_explained(cli, typed, hint):
    result = cli(*typed.split(), *OURS)
    assert (result.status, result.stdout) == (2, "")
    assert hint in result.stderr
