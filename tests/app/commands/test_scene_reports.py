"""`solve`, `forecast` and `eval` on scenes with goals, nerve, initiative and rules of their own."""

import re

import numpy as np
import pytest
import yaml

from randori.agents import Agent, load_agent, solve
from randori.agents.solver import forget
from randori.env import Game, IllegalError, load_scene
from randori.env.arena import legal_masks
from randori.eval.compare.gaps import measure_gaps, shortfall
from randori.eval.comparison import compare
from randori.eval.forecast import forecast
from randori.eval.schedules import Schedule


def sheet(name, melee=4, health=2, **more):
    skills = {"melee": melee, "dodge": 2, "athletics": 3, "acrobatics": 2}
    return {"name": name, "health": health} | skills | more


def blow(name, label):
    technique = {"needs": ["contact"], "skill": "melee", "dice": 3, "effects": ["wound"]}
    return {"round_limit": 3, "techniques": {name: technique | {"label": label}}}


SCENES = {
    "арест": {
        "sides": [[sheet("Аз"), sheet("Буки")], [sheet("Вор", health=3)]],
        "goal": {"capture": "Вор"},
        "morale": {"Буки": 50},
        "rules": {"round_limit": 3, "breath": 2},
    },
    "пинок": {
        "sides": [[sheet("Аз")], [sheet("Вор", 3, 3)]],
        "initiative": "dodge",
        "rules": blow("kick", {"en": "low kick", "ru": "пинок"}),
    },
    "локоть": {"sides": [[sheet("Аз")], [sheet("Вор")]], "rules": blow("elbow", "локоть")},
    "паника": {"sides": [[sheet("Аз")], [sheet("Вор")]], "morale": {"Аз": 100}},
    "свалка": {"sides": [[sheet("Аз"), sheet("Буки")], [sheet("Вор")]], "initiative": "dodge"},
}


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, scene in SCENES.items():
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(scene), encoding="utf-8")


def game_of(name):
    return Game.of(load_scene(SCENES[name]))


def test_solve_gives_each_ending_and_fate(cli):
    found = cli("solve", "--scene", "арест.yaml", "--json").json
    assert found["value"] == pytest.approx(solve(game_of("арест")).value)
    assert found["endings"]["first"] == {"captured": pytest.approx(found["win"])}
    assert sum(found["draws"].values()) == pytest.approx(found["draw"])
    assert found["fates"]["Буки"]["fled"] > 0 == found["fates"]["Аз"]["fled"]
    assert "captured" in cli("solve", "--scene", "арест.yaml").stdout


def test_solve_weighs_initiative_and_names_techniques_by_their_labels(cli):
    found, game = cli("solve", "--scene", "пинок.yaml", "--json").json, game_of("пинок")
    assert found["value"] == pytest.approx(solve(game).value)
    assert found["value"] != pytest.approx(solve(game.start()).value)
    account = cli("solve", "--scene", "пинок.yaml", "--ban", "second:KICK").stdout
    assert "Banned for Вор: low kick." in account


def test_a_scene_that_is_over_at_its_start(cli):
    found = cli("solve", "--scene", "паника.yaml", "--json").json
    assert found["endings"]["second"] == {"nerve_broke": 1}
    found = cli("forecast", "паника.yaml", "--level", "random", "--fights", 3, "--json").json
    assert found["sides"][0]["fighters"][0]["fled"]["value"] == 100


def test_where_only_the_value_fits_solve_says_what_the_rest_needs(cli, monkeypatch):
    forget()
    monkeypatch.setenv("RANDORI_MEMORY_MB", "2")
    found = cli("solve", "abel", "baker", "--json").json
    assert found["value"] == solve(Game.duel("abel", "baker")).value
    assert "win" not in found
    assert "RANDORI_MEMORY_MB" in cli("solve", "abel", "baker").stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("solve abel", "two fighters"),
        ("solve abel baker --scene арест.yaml", "two fighters"),
        ("solve --scene пинок.yaml --position r2", "initiative"),
        ("solve --scene свалка.yaml", "initiative"),
        ("eval random --scene свалка.yaml --exact", "initiative"),
    ],
)
def test_mistakes_are_explained(cli, line, message):
    result = cli(*line.split())
    assert result.status == 2
    assert message in result.stderr


def test_eval_agrees_with_exact_endings_and_fates():
    random, game = load_agent("random"), game_of("арест")
    exact = solve(game, players=(random, random)).summary
    schedule = Schedule.scenes(["арест.yaml"])
    (found,) = compare([random], schedule, against=[random], fights=8000, jobs=1).standings

    def near(estimate, truth):
        return abs(estimate.value - 100 * truth) <= estimate.high - estimate.low

    assert near(found.wins_by["captured"], exact.win / 2)
    assert near(found.draws_by["captive_killed"], exact.draws["captive_killed"])
    for name, fates in zip(game.names, exact.fates, strict=True):
        assert all(near(found.fates["арест.yaml"][name][fate], p) for fate, p in fates.items())


def test_eval_counts_each_scene_s_techniques_by_name():
    schedule = Schedule.scenes(["пинок.yaml", "локоть.yaml"])
    (found,) = compare(["random"], schedule, against=["random"], fights=400, jobs=1).standings
    assert {"kick", "elbow"} <= found.uses.keys() & found.wins_by.keys()


def test_gaps_weigh_both_orders_of_an_initiative():
    random, game = load_agent("random"), game_of("пинок")
    gaps = measure_gaps([random], Schedule.scenes(["пинок.yaml", "свалка.yaml"]), jobs=1)
    lost = sum(shortfall(random, game, side) for side in (0, 1)) / 2
    assert gaps.agents["random"].mean == pytest.approx(lost)
    assert gaps.with_initiative == ("свалка.yaml",)
    assert any("low kick" in str(mistake) for mistake in gaps.agents["random"].mistakes)


def test_illegal_odds_are_refused_however_small():
    class Sloppy(Agent):
        def policy(self, rules, states):
            odds = np.where(legal_masks(rules, states), 1.0, 1e-9)
            return odds / odds.sum(axis=1, keepdims=True)

    with pytest.raises(IllegalError):
        forecast(game_of("локоть"), (Sloppy("sloppy"),) * 2, 2)
    with pytest.raises(IllegalError):
        compare([Sloppy("sloppy")], Schedule.scenes(["локоть.yaml"]), against=["random"], fights=2)


@pytest.mark.parametrize(
    "line",
    [
        "solve --scene арест.yaml",
        "solve --scene пинок.yaml",
        "forecast арест.yaml --level random --fights 50 --even --jobs 1",
        "eval random --against random --scene арест.yaml,пинок.yaml,паника.yaml --fights 90"
        " --exact --out о --jobs 1",
    ],
)
def test_in_russian(cli, tmp_path, line):
    result = cli(*line.split(), "--lang", "ru")
    assert result.status == 0, result.stderr
    text = result.stdout
    if line.startswith("eval"):
        page = (tmp_path / "о" / "report.html").read_text(encoding="utf-8")
        text += re.sub(r"(?s)<style.*?</style>|<[^>]+>|&\w+;", " ", page)
        assert "участь" in page
    files = {"yaml", "csv", "json", "eval", "figures", "Randori", "report", "html", "out"}
    assert set(re.findall("[A-Za-z]{2,}", text)) <= files
