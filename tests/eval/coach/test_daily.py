"""A day's practice: what is due, where its duel starts, and against whom."""

import json
from datetime import timedelta

import numpy as np
import pytest

from randori.agents import appraise
from randori.env.files import load_fighter, load_rules
from randori.env.play.fight import Fight
from randori.env.play.game import Game, Position
from randori.eval import coach
from randori.eval.coach import daily, history
from randori.eval.coach.situations import theme_of

RULES = load_rules(None)
SHORT_BOOK = load_rules("two-actions").but(round_limit=4)


def choked():
    start = Position.parse(Game.duel("abel", "guard"), "r3 A9b1 B9t1 B:throat:A")
    fight = Fight(start, seed=1).play("strike")
    return coach.record_fight(fight, coach.review(fight, exact=True))


def duel(result, level="novice", days_ago=0, **more):
    counts = dict.fromkeys(("decisions", "loss", "doubtful", "mistakes", "blunders"), 0)
    when = history.now() - timedelta(days_ago)
    names = {"id": "", "fighters": ("abel",), "opponents": ("guard",), "exact": True}
    return history.FightEntry(**counts, **names, when=when, result=result, daily=level, **more)


@pytest.mark.parametrize(
    ("fights", "level"),
    [
        ([], "novice"),
        ([duel("won", None)] * 3, "trained"),
        ([duel("lost", None)] * 3, "novice"),
        ([duel("won", "trained")], "veteran"),
        ([duel("won", "trained"), duel("lost", "veteran"), duel("won", None)], "trained"),
        ([duel("drawn", "master")], "master"),
        ([duel("lost")], "novice"),
        ([duel("won", "perfect")], "perfect"),
        ([duel("won"), duel("won", "trained", handed_over=True)], "trained"),
    ],
)
def test_the_level_follows_the_results(fights, level):
    assert coach.today(coach.Progress(fights=fights), RULES).level == level


@pytest.mark.parametrize(
    ("ago", "days", "done"), [((3, 1, 0), 2, True), ((2, 1), 2, False), ((2,), 0, False)]
)
def test_days_in_a_row_are_counted(ago, days, done):
    plan = coach.today(coach.Progress(fights=[duel("won", days_ago=n) for n in ago]), RULES)
    assert (plan.days, plan.is_done) == (days, done)


def test_a_mistake_is_due_once_a_day_and_then_the_weak_theme_comes(monkeypatch):
    progress, rng = choked(), np.random.default_rng(0)
    plan = coach.today(progress, RULES)
    assert (plan.due, plan.theme, plan.is_first) == (1, "escaping_choke", False)
    drill = coach.daily_drill(progress, rng, RULES)
    assert (drill.theme, drill.daily) == ("own_mistake", 1)
    progress = coach.record_drill(coach.answer(drill, "overpower", exact=True))
    plan = coach.today(progress, RULES)
    assert (plan.answered, plan.due) == (1, 0)
    drill = coach.daily_drill(progress, rng, RULES)
    assert (drill.theme, drill.daily) == ("escaping_choke", 2)

    tomorrow = history.now() + timedelta(1)
    monkeypatch.setattr(history, "now", lambda: tomorrow)
    plan = coach.today(progress, RULES)
    assert (plan.answered, plan.due) == (0, 1)


def test_the_duel_starts_where_the_player_is_weakest_with_their_fighter_unhurt():
    fight, theme = coach.daily_duel(choked(), np.random.default_rng(0), RULES)
    start, sheets = fight.start, fight.game.fighters
    assert theme == theme_of(start) == "escaping_choke"
    assert (start.round, start.mover, sheets[0]) == (1, 0, load_fighter("abel"))
    assert [start.status(row).health for row in (0, 1)] == [sheet.health for sheet in sheets]
    assert start.status(0).breath == RULES.breath
    assert daily.level_of(fight) == "novice"


def test_with_no_weakness_the_duel_has_an_ordinary_start():
    fight, theme = coach.daily_duel(coach.Progress(), np.random.default_rng(0), RULES)
    assert (theme, fight.start) == (None, fight.game.start())
    assert 30 < appraise(fight.start, exact=False).score < 70


def test_a_weakness_that_the_rules_lack_is_passed_over():
    assert coach.today(choked(), SHORT_BOOK).theme is None


def test_the_first_day_in_the_terminal_under_a_blank_book(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(daily, "DRILLS", 2)
    (book := tmp_path / "book.json").write_text(json.dumps(SHORT_BOOK.changes()))
    command = "drill", "--today", "--rules", book, "--seed", 1
    left = cli(*command, stdin="1\nq\n").stdout
    assert "About ten minutes" in left
    assert "Today’s duel" not in left
    rest = cli(*command, stdin="1\n" * 200).stdout
    assert "Drill 1 of" not in rest
    assert all(part in rest for part in ("Drill 2 of 2", "Today’s duel", "Done for today"))
    progress = coach.load_progress()
    assert [fight.daily for fight in progress.fights] == ["novice"]
    assert len({drill.theme for drill in progress.drills}) == 2
    assert "not both" in cli("drill", "--today", "--theme", "closing").stderr
