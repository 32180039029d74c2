"""`randori map`, and the maps in `eval`'s report."""

import json
import re
import shlex

import pytest

from randori.app.reports.maps.squares import grids
from randori.app.wording import Wording
from randori.env import Game, load_fighter
from randori.env.files import save_fighter
from randori.eval import strategy_map


@pytest.fixture
def pair(tmp_path):
    paths = [tmp_path / f"{name}.yaml" for name in ("judoka", "guard")]
    save_fighter(load_fighter("judoka").but(health=6, name="<b>Jo</b>"), paths[0])
    save_fighter(load_fighter("guard").but(health=5), paths[1])
    return paths


def test_a_cell_is_the_maps_and_is_what_advise_says(cli, pair):
    asked = ["map", *pair, "--side", 2, "--situation", "held", "--agent", "brawler", "--json"]
    (found,), cell = cli(*asked).json["maps"], cli(*asked, "--cell", 2, 6).json
    advice = cli("advise", *pair, "--position", cell["position"], "--json").json
    ranked = [(move["action"], move["score"]) for move in cell["moves"]]
    assert ranked == [(move["action"], move["score"]) for move in advice["moves"]]
    assert (advice["mover"], cell["why"]) == ("guard", advice["why"])
    assert dict(zip(found["actions"], found["scores"][1][5], strict=True)) == dict(ranked)
    assert cell["cost"] == pytest.approx(found["cost"][1][5])
    assert all(move["reason"] for move in cell["moves"])


def test_a_cell_gives_the_command_that_plays_from_it(cli, pair):
    printed = cli("map", *pair, "--side", 2, "--situation", "held", "--cell", 2, 3).stdout
    command = shlex.split(re.search("^randori (.*)", printed, re.MULTILINE)[1])
    played = cli(*command, stdin="q\n")
    assert played.status == 0
    assert "wriggle out" in played.stdout


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_terminal_needs_no_colour(cli, pair, language):
    asked = ["map", *pair, "--situation", "holding", "--lang", language]
    (found,), printed = cli(*asked, "--json").json["maps"], cli(*asked).stdout
    rows = re.findall(r"^ +(\d) ((?:\D\D\S* +){5})$", printed, re.MULTILINE)
    assert [int(health) for health, _ in rows] == [6, 5, 4, 3, 2, 1]
    for health, row in rows:
        cells = zip(*(found[key][int(health) - 1] for key in ("best", "margin")), strict=True)
        for text, (action, margin) in zip(row.split(), cells, strict=True):
            assert f"{text[:2]} {Wording(language).action(action)}" in printed
            assert margin <= 0.5 or text[2:].rstrip("*") == str(round(margin))


def test_moves_with_like_labels_get_different_marks():
    alike = {"needs": ["contact"], "skill": "melee", "effects": ["wound"], "label": "1"}
    added = {"jab": alike, "poke": alike | {"dice": 1}}
    game = Game.duel("judoka", "guard", {"round_limit": 2, "techniques": added})

    def by_health(position):
        return "jab" if position.status(0).health > 6 else "poke"

    legend = grids(strategy_map(game, agent=by_health), Wording("en"))[1].legend
    assert len({entry.mark for entry in legend}) == len({entry.hue for entry in legend}) == 2


def test_the_saved_page_has_every_situation_and_keeps_names_as_text(cli, pair, tmp_path):
    assert cli("map", *pair, "--agent", "tactician", "--out", tmp_path).status == 0
    page, data = ((tmp_path / f"map.{kind}").read_text("utf-8") for kind in ("html", "json"))
    choices = [one for one in json.loads(data)["maps"] if len(one["actions"]) > 1]
    assert page.count('class="health-grid"') == 2 * len(choices) == 12
    assert "only one move here" in page
    assert "<b>Jo" not in page


def test_mistakes_are_explained(cli, pair):
    for arguments, cause in (
        ([*pair, "--cell", 7, 1], "health 1 to 6, not 7"),
        ([*pair, "--position", "A-B", "--side", 2], "no --situation or --side"),
        (["--scene", "ambush"], "one fighter on each side"),
    ):
        result = cli("map", *arguments)
        assert result.status == 2
        assert cause in result.stderr


def test_evals_report_has_the_maps_or_says_why_not(cli, pair, tmp_path, monkeypatch):
    def report():
        options = "--against", "random", "--fights", 2, "--jobs", 1, "--out", tmp_path
        assert cli("eval", "brawler", "--fighters", *pair, *options).status == 0
        return (tmp_path / "report.html").read_text("utf-8")

    assert re.search("Strategy maps.*“brawler” departs.*health-grid", report(), re.DOTALL)
    save_fighter(load_fighter("guard").but(health=100), pair[1])
    monkeypatch.setenv("RANDORI_MEMORY_MB", "8")
    assert "There can be no strategy map" in report()
