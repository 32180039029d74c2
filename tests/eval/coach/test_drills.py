"""Drills, and the progress file."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import numpy as np
import places
import pytest

from randori.agents import Rated, appraise
from randori.env.errors import FileError
from randori.env.play.fight import Fight
from randori.env.play.game import Game, Position
from randori.eval import coach
from randori.eval.coach import history
from randori.eval.coach.drills import drill_at

RELEASED = places.STORED / "4adf1b6"


def nearly_choked():
    return Position.parse(Game.duel("abel", "guard"), "r3 A2 B12b3t1 A:throat:B")


def blundered(seed=1):
    fight = Fight(nearly_choked(), seed=seed).play("retreat")
    return fight, coach.review(fight, exact=True)


def next_mistake():
    return coach.mistake_drill(coach.load_progress(), np.random.default_rng(0), exact=True)


@pytest.mark.parametrize("theme", coach.THEMES)
def test_every_theme_gives_a_position_where_the_choice_matters(theme):
    drill = coach.theme_drill(theme, np.random.default_rng(1), exact=True)
    rated = appraise(drill.position).moves
    assert drill.exact
    assert drill.position.mover == 0
    assert set(drill.moves) == set(drill.position.moves())
    assert rated[0].score - rated[-1].score >= 2
    assert coach.answer(drill, rated[0].move, exact=True).correct
    assert not coach.answer(drill, rated[-1].move, exact=True).correct
    if theme == "escaping_choke":
        assert drill.position.status(1).grip == "throat"
    if theme == "closing":
        assert drill.position.game.fighters[1].weapon


def test_the_best_move_is_as_likely_to_be_listed_in_any_place():
    position, rng = nearly_choked(), np.random.default_rng(0)
    best = appraise(position).moves[0].move
    places = np.bincount([drill_at(position, "", rng, True).moves.index(best) for _ in range(800)])
    assert len(places) == len(position.moves())
    assert places.min() > 0.7 * places.max()


@pytest.mark.parametrize(("behind", "accepted"), [(0.5, True), (1.4, True), (1.96, False)])
def test_a_drill_accepts_what_a_fight_grades_good(behind, accepted):
    drill = drill_at(nearly_choked(), "using_grip", np.random.default_rng(0), True)
    answer = coach.answer(drill, "strike", exact=True)
    moves = Rated(answer.verdict.best, 60, 1), Rated(answer.verdict.move, 60 - behind, 1)
    assert replace(answer, moves=moves).correct == accepted
    assert replace(answer.verdict, best_score=60, score=60 - behind).marked != accepted


def test_a_mistake_comes_back_until_it_is_answered_twice_running(monkeypatch):
    monkeypatch.setattr(history, "REST_TIME", timedelta(0))
    fight, review = blundered()
    coach.record_fight(fight, review)
    for move in ("choke", "retreat", "choke", "choke"):
        drill = next_mistake()
        assert drill.position == fight.start
        progress = coach.record_drill(coach.answer(drill, move, exact=True))
    assert next_mistake() is None
    assert progress.themes() == {"own_mistake": (3, 4)}
    assert coach.record_fight(fight, review) == progress


def test_a_move_thought_better_of_is_practised_too():
    fight = Fight(nearly_choked())
    assert coach.grade(fight, "retreat", exact=True).marked
    fight.play("choke")
    coach.record_fight(fight, coach.review(fight, exact=True))
    assert next_mistake().position == fight.start


def test_a_mistake_keeps_its_own_rules_and_sheets():
    hero = Game.duel("abel", "guard").fighters[0].but(name="Илья {0}", health=2, weapon="spear")
    rules = {"weapons": {"spear": {"damage": 1, "close_penalty": 7}}, "round_limit": 4}
    fight = Fight(Position.parse(Game.duel(hero, "guard", rules), "B12b3 A:throat:B")).play(
        "retreat"
    )
    coach.record_fight(fight, coach.review(fight, exact=True))
    assert next_mistake().position == fight.start


def test_writers_at_the_same_time_lose_nothing():
    fights = [blundered(seed) for seed in range(8)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda pair: coach.record_fight(*pair), fights))
    assert len(coach.load_progress().fights) == 8


@pytest.mark.parametrize("content", ["", '{"format": 1, "figh', '{"format": 5}', '{"fights": [1]}'])
def test_a_damaged_file_is_reported_and_kept(cli, content):
    coach.progress_path().write_text(content)
    with pytest.raises(FileError, match=r"progress\.json"):
        coach.record_fight(*blundered())
    refused = cli("drill", stdin="1\n")
    assert refused.status == 2
    assert "randori drill --reset" in refused.stderr
    assert coach.progress_path().read_text() == content

    assert cli("drill", "--reset").status == 0
    assert coach.progress_path().with_name("progress-old-1.json").read_text() == content
    assert coach.load_progress() == coach.Progress()


def test_the_released_progress_file_always_opens(cli):
    shutil.copy(RELEASED / "progress-1.json", coach.progress_path())
    progress = coach.load_progress()
    assert [fight.fighters for fight in progress.fights] == [("guard",), ("abel", "judoka")]
    assert len(progress.drills) == 3
    assert all(mistake.moment.position().moves() for mistake in progress.mistakes)
    assert next_mistake() is not None
    assert "2 fights" in cli("drill", "--progress").stdout


def test_the_command_marks_answers_and_keeps_them(cli):
    coach.record_fight(*blundered())
    result = cli("drill", "--theme", "mistakes", stdin="nonsense\nchoke\n")
    assert "is not a move here" in result.stdout
    assert "Right: “choke” is the best move." in result.stdout
    assert "1 of 1 right" in result.stdout
    assert [drill.correct for drill in coach.load_progress().drills] == [True]


def test_the_help_names_every_theme_and_a_wrong_one_is_corrected(cli):
    assert all(theme in cli("drill", "--help").stdout for theme in coach.THEMES)
    assert "Did you mean 'closing'" in cli("drill", "--theme", "closin").stderr
