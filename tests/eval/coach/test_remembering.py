"""The coach remembers first choices, sees one position in many rounds, and follows each area."""

import json
import shutil

import numpy as np
import places
import pytest

from randori.agents import appraise
from randori.app.wording import Wording
from randori.env.files import load_rules
from randori.env.play.fight import Fight
from randori.env.play.game import Game, Position
from randori.eval import coach
from randori.eval.coach.areas import areas_of
from randori.eval.coach.choices import Choice
from randori.eval.coach.drills import drill_at

CHOKED = "r3 A9b1 B9t1 B:throat:A"


def at(text):
    return Position.parse(Game.duel("abel", "guard"), text)


def rethought():
    """Three times Abel is about to hit out under a choke, and thinks again."""
    fight = Fight(at(CHOKED), seed=1)
    for _ in range(3):
        assert coach.grade(fight, "strike", exact=True).grade == "blunder"
        fight.play("overpower").roll(0).play("choke").roll(0)
    return fight


def test_blunders_that_were_taken_back_teach_and_the_parts_still_add_up(tmp_path):
    rethought().save(tmp_path / "fight.json")
    fight = Fight.load(tmp_path / "fight.json")
    review = coach.review(fight, exact=True)
    split = review.split
    assert split.yours == 0
    assert split.start + split.theirs + split.luck == split.end
    assert review.grades["blunder"] == 3
    (moment,) = review.costliest
    assert (moment.taken_back, moment.rounds) == (True, [3, 4, 5])
    assert moment.verdict.move.action == "strike"
    assert coach.retry(fight, moment.step).position == moment.verdict.position
    said = " ".join(Wording().review(review))
    assert f"You took back 3 moves that would have cost {moment.cost:.1f} points" in said
    assert "Nothing to mark" not in said
    assert "dice weighed" not in said
    lesson = coach.lesson(review)
    assert (lesson.theme, lesson.now.mistakes) == ("escaping_choke", 3)

    progress = coach.record_fight(fight, review)
    assert progress.weaknesses() == [("escaping_choke", 3, pytest.approx(moment.cost, 1e-3), True)]
    assert progress.trend("chokes")[1] == pytest.approx(moment.cost / 3, 1e-3)
    assert progress.losses("grabs") == []
    assert len(progress.mistakes) == 1


def test_a_position_counts_once_by_its_first_choice_or_a_worse_move_played():
    scores = {rated.move.action: rated.score for rated in appraise(at(CHOKED)).moves}
    better, worse = sorted(("strike", "grab"), key=scores.get, reverse=True)
    for first, played in ((better, worse), (worse, better), (worse, worse)):
        fight = Fight(at(CHOKED))
        for move in (first, played):
            assert coach.grade(fight, move, exact=True).marked
        review = coach.review(fight.play(played), exact=True)
        (counted,) = review.counted
        assert (counted.verdict.move.action, counted.taken_back) == (worse, played != worse)
        assert review.split.yours == pytest.approx(scores[played] - max(scores.values()), abs=1e-4)


def test_a_first_choice_counts_where_the_fight_was_left_or_went_another_way():
    fight = Fight(at(CHOKED)).play("overpower").roll(0).play("choke").roll(1)
    coach.grade(fight, "strike", exact=True)
    (left,) = coach.review(fight, exact=True).costliest
    assert coach.retry(fight, left.step).position == fight.position
    (undone,) = coach.review(fight.undo(4), exact=True).costliest
    assert (undone.step, undone.verdict) == (None, left.verdict)
    assert coach.review(fight, 1, exact=True).taken_back == ()


@pytest.mark.parametrize("note", [3, {"r3 Z9": ["strike", 1]}, {CHOKED: 5}, {CHOKED: ["fly", []]}])
def test_a_damaged_note_does_not_hold_up_the_review(note):
    fight = Fight(at(CHOKED))
    fight.notes["first_choices"] = note
    assert coach.review(fight, exact=True).counted == ()


def test_a_warning_in_an_older_record_is_still_practised():
    fight = Fight(at(CHOKED)).play("overpower")
    fight.notes["warned"] = [str(fight.start)]
    (mistake,) = coach.record_fight(fight, coach.review(fight, exact=True)).mistakes
    assert mistake.moment.position() == fight.start


@pytest.mark.parametrize("coaching", ["--coach", "--no-coach"])
def test_the_terminal_remembers_a_move_thought_better_of_or_undone(cli, coaching):
    typed = "strike\noverpower\n" if coaching == "--coach" else "strike\nu\noverpower\n"
    cli("play", "abel", "guard", "--position", CHOKED, coaching, "--real-dice", stdin=typed)
    (worst,) = cli("review", "last", "--json").json["costliest"]
    assert (worst["move"]["action"], worst["taken_back"]) == ("strike", True)
    assert "It was your first choice" in " ".join(cli("review", "last").stdout.split())


def test_the_rule_is_about_the_theme_that_cost_most_though_another_is_sounder():
    def choice(theme, situation, loss, **plans):
        about = {"fighter": "x", "sheet": "x", "figures": {}, "exact": True}
        return Choice(**about, situation=situation, theme=theme, plans=plans, loss=loss)

    held = [choice("breaking_free", "body_held", 6, strike=6, wriggle=0)] * 6
    held += [choice("breaking_free", "body_held", 0, strike=0, wriggle=20)]
    free = [choice("pressing", "toe_to_toe", 12, strike=12, grab=0)] * 2
    assert coach.standing_lesson(free + held).theme == "breaking_free"


def test_many_small_mistakes_outweigh_one_large():
    fight = Fight(at("r1 A9 B9t1 A:throat:B")).play("retreat").edit(at("r2 A9 B9t1 B:body:A"))
    for number in range(3, 8):
        fight.play("strike").roll(0).edit(at(f"r{number} A9 B9t1 B:body:A"))
    review = coach.review(fight, exact=True)
    assert [len(moment.rounds) for moment in review.costliest] == [5, 1]
    assert coach.lesson(review).theme == "breaking_free"


def test_a_drill_in_another_round_is_the_same_mistake():
    rng = np.random.default_rng(0)
    for text, move in ((CHOKED, "strike"), (CHOKED.replace("r3", "r5"), "overpower")):
        drill = drill_at(at(text), "escaping_choke", rng, True)
        progress = coach.record_drill(coach.answer(drill, move, exact=True))
    assert [mistake.streak for mistake in progress.mistakes] == [1]


def test_stored_twins_are_merged_and_nothing_else_changes():
    shutil.copy(places.STORED / "4e2db0a" / "progress-3.json", coach.progress_path())
    old = json.loads(coach.progress_path().read_text())
    new = coach.load_progress().model_dump(mode="json")
    twins, lone = new["mistakes"]
    assert [one["moment"]["text"][:7] for one in old["mistakes"]] == [
        *("r4 A9b1", "r5 A9b1", "r6 A9b1", "r7 A9b2", "r3 A9b1")
    ]
    resting = {key: old["mistakes"][4][key] for key in ("answered", "rest")}
    assert twins == old["mistakes"][0] | resting | {"other_rounds": [3, 5, 6]}
    assert lone == old["mistakes"][3] | {"other_rounds": []}
    for part in ("fights", "drills"):
        assert all(b | a == b for a, b in zip(old[part], new[part], strict=True))
    assert new["fights"][0]["areas"]["escapes"] == [
        5,
        pytest.approx(old["fights"][0]["loss"], 1e-3),
    ]

    fight = Fight(at("A2 B12b3 A:throat:B")).play("choke")
    written = coach.record_fight(fight, coach.review(fight, exact=True))
    assert coach.load_progress() == written
    assert written.model_dump(mode="json")["mistakes"] == new["mistakes"]


def test_a_mistake_whose_round_does_not_read_is_kept_apart():
    old = (places.STORED / "4e2db0a" / "progress-3.json").read_text()
    coach.progress_path().write_text(old.replace("r5 A9b1", "round5 A9b1"))
    assert [one.other_rounds for one in coach.load_progress().mistakes] == [(3, 6), (), ()]


@pytest.mark.parametrize(
    ("text", "areas"),
    [
        ("A9 B9", {"closing"}),
        ("A9 B9t1 A-B approached", {"closing"}),
        ("A9 B9t1 A-B", {"grabs"}),
        ("A9 B9t1 A:body:B", {"grabs"}),
        ("A9 B9t1 A:throat:B", {"chokes"}),
        (CHOKED, {"chokes", "escapes"}),
        ("A9 B9t1 B:body:A", {"escapes"}),
        ("A9 A-B turn:B strike:A:2", set()),
    ],
)
def test_a_decision_belongs_to_the_areas_of_its_situation(text, areas):
    position = at(text)
    assert areas_of(Choice.of(position, appraise(position).moves, 0, True)) == areas


def test_a_book_without_grips_has_no_areas_about_them():
    assert coach.areas_under(load_rules(None)) == coach.AREAS
    assert coach.areas_under(load_rules("two-actions")) == ("closing",)
