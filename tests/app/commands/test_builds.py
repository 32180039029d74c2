"""`randori builds`, and what `balance`, `sweep` and `tune` say of builds, levels and scenes."""

import json
import re
import shlex
from pathlib import Path
from statistics import fmean

import pytest

from randori.agents import solve
from randori.env.files import load_fighter, load_rules
from randori.env.model.fighters import Fighter
from randori.env.play.game import Game

OURS = ("--rules", "rules.yaml", "--jobs", 1)
SMALL = ("--points", 7, "--max", 4, "--like", "kid.yaml")
KID = "{name: kid, melee: 3, dodge: 3, athletics: 3, acrobatics: 2, health: 2}"
HEADER = "name,melee,dodge,athletics,acrobatics,health,clothing,weapon\n"


@pytest.fixture(autouse=True)
def _a_designers_folder(tmp_path, tmp_path_factory, monkeypatch):
    shared = tmp_path_factory.getbasetemp() / "balance"
    monkeypatch.setattr("randori.eval.balance.cache.cache_folder", lambda: shared)
    monkeypatch.chdir(tmp_path)
    Path("rules.yaml").write_text("{round_limit: 4, breath: 2, throat_penalty: 1}")
    Path("kid.yaml").write_text(KID)
    Path("two.csv").write_text(f"{HEADER}аня,6,2,3,1,3,,\nборя,3,3,3,3,3,,\n", "utf-8")


def score(one, other):
    rules = load_rules("rules.yaml")
    return fmean(solve(Game.duel(one, other, rules, opener=side)).score for side in (0, 1))


def test_the_mix_as_data_and_as_a_page(cli):
    result = cli("builds", *SMALL, *OURS, "--out", "out", "--json").json
    assert sum(entry["share"] for entry in result["mix"]) == pytest.approx(1, abs=1e-12)
    reply = Fighter(**result["best_reply"]["sheet"])
    against = sum(e["share"] * score(reply, Fighter(**e["sheet"])) for e in result["mix"])
    assert result["best_reply"]["score"] == pytest.approx(against) == 50
    assert (reply.health, result["builds"]) == (2, 20)
    assert json.loads(Path("out/builds.json").read_text("utf-8")) == result
    assert result["verdict"] in Path("out/builds.html").read_text("utf-8")


def test_the_best_next_point(cli):
    kid, asked = load_fighter("kid.yaml"), ("builds", "--next", "kid.yaml", "--against", "kid.yaml")
    gains = {
        key: score(kid.but(**{key: n + 1}), kid) for key, n in kid if key in ("melee", "dodge")
    }
    result = cli(*asked, *OURS, "--json").json
    assert result["present_score"] == pytest.approx(50)
    assert result["best_reply"]["score"] >= max(gains.values()) - 1e-6
    assert "Buy knife" in cli(*asked, "--cost", "knife=1", *OURS).stdout


def test_tuning_for_builds_agrees_with_the_search(cli):
    goal = ("--no-dominant-build", 7, *SMALL[2:])
    result = cli("tune", "throat_penalty=0", *goal, *OURS, "--json")
    top = cli("builds", *SMALL, *OURS, "--json").json["mix"][0]
    (before,) = json.loads(result.stdout)["before"]
    assert before["met"] == (top["share"] < 0.85)
    assert top["sheet"]["name"] in before["words"]


def test_a_sweep_of_two_gives_each_its_own_costs(cli):
    asked = ("sweep", "breath=2", "--fighters", "аня", "боря", "--roster", "two.csv", *OURS)
    (point,) = cli(*asked, "--json").json["points"]
    anya, borya = (load_fighter(f"two.csv:{name}") for name in ("аня", "боря"))
    games = [Game.duel(anya, borya, "rules.yaml", opener=side) for side in (0, 1)]
    cost = fmean(solve(g).score - solve(g, banned=(["strike", "throw"], ())).score for g in games)
    assert point["plan_costs_by_fighter"]["choking"]["аня"] == pytest.approx(cost, abs=1e-5)
    assert f"{cost:.1f}" in cli(*asked).stdout


def test_a_trap_is_shown_again_by_its_command(cli):
    asked = ("balance", "--roster", "two.csv", "--quick", "--level", "novice", "--trap-cost", 0.2)
    trap = cli(*asked, *OURS, "--lang", "ru", "--json").json["level"]["traps"][0]
    assert not re.search("[a-z]", trap["headline"] + trap["detail"])
    shown = cli(*shlex.split(trap["command"])[1:], "--jobs", 1).stdout
    assert f"{trap['evidence']['points']:.1f} points" in shown


def test_a_russian_report_has_no_english_and_no_identifiers(cli):
    asked = ("balance", "--roster", "two.csv", *OURS, "--lang", "ru", "--out", "out")
    printed = cli(*asked).stdout
    page = Path("out/report.html").read_text("utf-8")
    page = re.sub(r"(?s)<(style|pre).*?</\1>|<[^>]*>|&\w+;", " ", page)
    for text in (re.sub(r"(?m)^  randori .*", "", printed), page):
        files = {"two", "csv", "rules", "yaml", "out", "report", "html", "Randori"}
        assert set(re.findall(r"[A-Za-z_]{2,}", text)) <= files
    assert "аня побеждает всех остальных бойцов" in printed


def test_a_scene_says_how_it_was_judged(cli):
    frail = KID.replace("health: 2", "health: 1")
    Path("scene.yaml").write_text(
        f"{{sides: [[{frail}, {frail}], [{frail}]], rules: {{round_limit: 1}}}}"
    )
    asked = ("balance", "--scene", "scene.yaml", "--jobs", 1)
    assert cli(*asked, "--json").json["exact"]
    assert (
        "judgement of the learned agent's play" in cli(*asked, "--fights", 4, "--out", "o").stdout
    )
    assert "cost_interval" in json.loads(Path("o/teams.json").read_text("utf-8"))["tactics"][0]


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("builds", "--points 24"),
        ("builds --points 3", "from 4 to 120"),
        ("builds --points 9 --min 5 --max 2", "rising range"),
        ("builds --points 9 --cost sabr=2", "Did you mean 'sabre'?"),
        ("builds --points 9 --cost melee", "needs a name and a number"),
        ("builds --points 9 --cost melee=0", "more than 0"),
        ("builds --points 9 --max-health 20", "only with --cost health"),
        ("builds --next abel --like baker", "no effect beside --next"),
        ("balance --scene arrest --quick", "no effect beside --scene"),
        ("balance --fights 9", "only with --scene"),
        ("balance --level traned", "Did you mean 'trained'?"),
        ("tune breath --no-dominant --max 9", "only with --no-dominant-build"),
    ],
)
def test_mistakes_are_explained(cli, typed, hint):
    result = cli(*typed.split(), *OURS)
    assert (result.status, result.stdout) == (2, "")
    assert hint in result.stderr
