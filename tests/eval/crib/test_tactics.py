"""Crib sheets."""

import numpy as np
import pytest

from randori.agents import load_agent
from randori.agents.agent import Scripted
from randori.app.reports.crib import in_words
from randori.env import Game, RandoriError, load_fighter, load_rules, load_scene
from randori.env.bots import Line, Script
from randori.env.files import save_fighter, shipped_fighters
from randori.eval.compare.gaps import gap
from randori.eval.crib.conditions import COUNTS, FLAGS
from randori.eval.crib.decision_lists import Cases, Rule, induce
from randori.eval.crib.sheets import distil

JUDOKA, GUARD = (load_fighter(name).but(health=7) for name in ("judoka", "guard"))
GAME = Game.duel(JUDOKA, GUARD, {"round_limit": 12})


def test_induction_finds_a_planted_list():
    holds = np.random.default_rng(0).random((600, 12)) < 0.5
    right = np.select([holds[:, 1] & holds[:, 4], holds[:, 7]], [2, 1], 0)
    losses = (np.arange(3) != right[:, None]).astype(float)
    rules = induce(Cases(holds, losses, np.ones(600)), size=10, price=0.5)
    assert rules == [Rule((1, 4), 2), Rule((7,), 1), Rule((), 0)]


def test_a_sheet_of_perfect_play_is_nearly_perfect_and_its_gap_is_exact():
    sheet = distil(load_agent("perfect"), GAME)
    assert len(sheet.script.lines) <= 10
    assert sheet.agent_gap == 0
    assert sheet.gap == pytest.approx(gap(Scripted("sheet", sheet.script), GAME), abs=1e-6)
    assert sheet.gap < 1 < gap(load_agent("brawler"), GAME)


def test_a_sheet_describes_its_agent_faults_and_all():
    lines = [{"if": "health <= 4", "do": "retreat"}, {"do": "grab"}, {"do": "strike"}]
    timid = Scripted("timid", Script.of(lines))
    sheet = distil(timid, GAME)
    assert sheet.agreement > 99
    assert sheet.gap == pytest.approx(sheet.agent_gap, abs=0.5)
    assert sheet.gap > 20
    assert "retreat" in [line.do[0] for line in sheet.script.lines]


def test_a_sheet_keeps_to_the_lines_allowed():
    assert len(distil(load_agent("perfect"), GAME, lines=2).script.lines) <= 2


def test_a_fighter_with_no_choices_still_gets_a_sheet():
    helpless = JUDOKA.but(melee=0, athletics=0, acrobatics=0, health=1)
    sheet = distil(load_agent("brawler"), Game.duel(helpless, helpless, {"round_limit": 2}))
    assert sheet.gap == 0
    assert all(map(in_words, sheet.script.lines))


def test_a_group_fight_has_no_sheet():
    with pytest.raises(RandoriError, match="covers a duel"):
        distil(load_agent("brawler"), Game.of(load_scene("arrest")))


def test_every_condition_has_plain_words():
    conditions = [*FLAGS, *(f"not {flag}" for flag in FLAGS), *(f"{c} <= 2" for c in COUNTS)]
    sentences = {in_words(Line(conditions=[text], do="grab_throat")) for text in conditions}
    assert len(sentences) == len(conditions)
    assert not any(sign in sentence for sentence in sentences for sign in "_<>=")
    line = Line(conditions=["held", "foe_health >= 2", "foe_health <= 4"], do="wriggle")
    assert in_words(line) == "If you are held and the foe has 2 to 4 health: wriggle free."


@pytest.mark.parametrize("suffix", [".yaml", ".json"])
def test_a_saved_sheet_plays_with_the_gap_that_was_printed(cli, tmp_path, suffix):
    pair, bot = [tmp_path / "a.yaml", tmp_path / "b.yaml"], tmp_path / f"sheet{suffix}"
    for fighter, path in zip((GUARD, JUDOKA), pair, strict=True):
        save_fighter(fighter.but(health=4), path)
    sheet = cli("tactics", *pair, "--agent", "tactician", "--save", bot, "--json").json
    played = cli("eval", bot, "--fighters", *pair, "--exact", "--fights", 2, "--json").json
    assert played["agents"][0]["gap"] == pytest.approx(sheet["gap"], abs=1e-6)
    printed = cli("tactics", *pair, "--agent", "tactician").stdout
    assert all(line["text"] in printed for line in sheet["lines"])
    assert "When no line applies" in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--save", "sheet.txt"], "must end in .yaml"), (["--agent", "lerned"], "'learned'")],
)
def test_mistakes_are_explained(cli, arguments, message):
    result = cli("tactics", "abel", "baker", *arguments)
    assert result.status == 2
    assert message in result.stderr


def test_a_sheet_speaks_of_counters_and_of_defences_that_cost_and_its_gap_is_exact():
    rules = load_rules("two-actions").but(round_limit=6)
    game = Game.duel(*(one.but(health=7) for one in shipped_fighters(rules)[:2]), rules)
    lines = [
        {"if": "successes <= 2", "do": "endure"},
        {"if": ["used_quick", "foe_actions_left >= 1"], "do": "wait"},
        {"do": "cut"},
    ]
    sheet = distil(Scripted("thrifty", Script.of(lines, rules=rules)), game)
    assert sheet.gap == pytest.approx(gap(Scripted("sheet", sheet.script), game), abs=1e-6)
    assert sheet.gap == pytest.approx(sheet.agent_gap, abs=0.5)
    said = " ".join(in_words(line, rules) for line in sheet.script.lines)
    assert "If you are attacked and the attack has at most 2 successes: endure the blow." in said
    assert "“actions” left" in said
