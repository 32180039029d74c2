"""`randori solve`."""

import pytest

from randori.agents import solve
from randori.env import Game, Position, load_fighter
from randori.env.files import save_fighter


@pytest.fixture
def pair(tmp_path):
    paths = [tmp_path / f"{name}.yaml" for name in ("judoka", "guard")]
    for path in paths:
        save_fighter(load_fighter(path.stem).but(health=5), path)
    return paths


def test_json_gives_the_solvers_figures_and_they_add_up(cli, pair):
    found = cli("solve", *pair, "--json").json
    assert found["value"] == solve(Game.duel(*pair)).value
    assert found["value"] == pytest.approx(found["win"] - found["loss"])
    assert found["win"] + found["draw"] + found["loss"] == pytest.approx(1)
    assert sum(found["endings"]["second"].values()) == pytest.approx(found["loss"])
    assert 1 < found["rounds"] < 10


def test_a_ban_costs_only_the_side_that_it_names(cli, pair):
    free = cli("solve", *pair, "--json").json
    first = cli("solve", *pair, "--ban", "first:throw", "--ban", "first:choke", "--json").json
    second = cli("solve", *pair, "--ban", "second:escape,intercept", "--json").json
    assert first["value"] < free["value"] < second["value"]
    assert first["score_without_bans"] == free["score"]
    assert not {"throw", "choke"} & set(first["uses"]["first"])
    assert second["banned"]["second"] == ["overpower", "wriggle", "break_grip", "intercept"]


def test_with_everything_banned_both_wait_for_a_draw(cli, pair):
    found = cli("solve", *pair, "--ban", "both:approach,strike", "--json").json
    assert (found["draw"], found["rounds"]) == (1, 30)


def test_it_solves_from_a_position_and_under_other_rules(cli, pair, tmp_path):
    text, rules = "r3 A5 B2 A:throat:B turn:A", tmp_path / "rules.yaml"
    rules.write_text("round_limit: 3")
    found = cli("solve", *pair, "--position", text, "--rules", rules, "--json").json
    assert found["value"] == solve(Position.parse(Game.duel(*pair, rules), text)).value
    assert found["rounds"] == pytest.approx(3)


def test_the_account_tells_the_same_figures(cli, pair):
    arguments = "solve", *pair, "--ban", "first:throw"
    found, account = cli(*arguments, "--json").json, cli(*arguments).stdout
    assert f"judoka wins {found['win']:.2%}" in account
    assert f"against {found['score_without_bans']:.2f} with nothing banned" in account
    assert "Banned for judoka: throw." in account


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--ban", "throw"], "as in first:throw"),
        (["--ban", "third:throw"], "first, second or both"),
        (["--ban", "first:thro"], "Did you mean 'throw'?"),
        (["--position", "nonsense"], "nonsense"),
    ],
)
def test_mistakes_are_explained(cli, pair, arguments, message):
    result = cli("solve", *pair, *arguments)
    assert (result.status, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_duel_past_the_budget_is_refused(cli, monkeypatch):
    monkeypatch.setenv("RANDORI_MEMORY_MB", "1")
    result = cli("solve", "wrestler", "master", "--position", "r2 A13 B11 turn:A")
    assert result.status == 2
    assert "too large to solve" in result.stderr
