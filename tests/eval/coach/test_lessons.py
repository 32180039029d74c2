"""What the coach teaches: rules of thumb, weak themes, and whose decisions count."""

import re

import numpy as np
import pytest

from randori.agents import appraise
from randori.app.wording import Wording
from randori.app.wording.shipped_names import name_in
from randori.env.play.fight import Fight
from randori.env.play.game import Game, Position
from randori.eval import coach
from randori.eval.coach import choices, scheduling, situations
from randori.eval.coach.drills import drill_at
from randori.eval.coach.themes import _THEMES

CHOKED = "r3 A9b1 B9t1 B:throat:A"


def at(text, first="abel", second="guard"):
    return Position.parse(Game.duel(first, second), text)


def struggles(seed=1):
    """Abel hits out twice with a hand on his throat, and is choked out."""
    fight = Fight(at(CHOKED), seed=seed).play("strike").roll(0).play("choke").roll(1)
    return fight.play("strike").roll(0).play("choke").roll(2)


def recorded(fight):
    return coach.record_fight(fight, coach.review(fight, exact=True))


@pytest.fixture(scope="module")
def taught():
    review = coach.review(struggles(), exact=True)
    return review, coach.lesson(review)


def test_a_repeated_blunder_becomes_a_rule_whose_gain_is_the_solvers(taught):
    review, lesson = taught
    assert (lesson.rule.situation, lesson.rule.plan) == ("throat_held", choices.ESCAPE)
    gain = 0
    for decision in review.decisions:
        scores = {rated.move.action: rated.score for rated in decision.moves}
        gain += scores["overpower"] - scores["strike"]
    assert lesson.now == (2, pytest.approx(gain, abs=0.01))
    assert lesson.tried >= 5
    assert lesson.held >= 0.85 * lesson.tried
    rule, worth, *_ = Wording().lesson(lesson)
    assert re.fullmatch("If your throat is held.*: break free, by your likeliest escape.", rule)
    assert f"{gain:.1f} points" in worth
    latin = re.findall("[A-Za-z]+", " ".join(Wording("ru").lesson(lesson)))
    assert latin == ["guard"]  # the name stays as the fight has it


def test_the_dice_do_not_excuse_blunders():
    fight = Fight(at("r3 A12 B9t1 B:throat:A")).play("strike").roll(0).play("choke").roll(0)
    review = coach.review(fight.play("strike").roll(0).play("choke").roll(4), exact=True)
    assert abs(review.split.luck) > abs(review.split.yours)
    summary = " ".join(Wording().review(review))
    assert "2 moves cost you" in summary
    assert "dice weighed" not in summary


def test_earlier_fights_teach_only_the_fighter_who_fought_them():
    earlier = recorded(struggles()).choices()
    assert coach.standing_lesson(earlier).earlier.mistakes == 2
    for start, taught in ((at(CHOKED), True), (at(CHOKED, "guard", "abel"), False)):
        review = coach.review(Fight(start).play(appraise(start).moves[0].move), exact=True)
        assert (coach.lesson(review, earlier) is not None) == taught
    assert coach.earlier_choices(struggles()) == []
    assert coach.earlier_choices(struggles(seed=2)) == earlier


def test_a_rule_that_fails_elsewhere_is_narrowed():
    def choice(health, loss, **plans):
        about = {"fighter": "x", "sheet": "x", "situation": "toe_to_toe", "theme": "pressing"}
        figures = {"foe_health": health}
        return choices.Choice(**about, figures=figures, plans=plans, loss=loss, exact=True)

    made = [choice(health, 9, strike=0, grab=9) for health in (1, 2)]
    made += [choice(health, 0, strike=3, grab=0) for health in (8, 9)]
    rule = coach.standing_lesson(made).rule
    assert (rule.plan, list(map(str, rule.cues))) == ("strike", ["foe_health <= 2"])
    assert coach.standing_lesson(made[1:]) is None
    wider = coach.standing_lesson([*made, choice(4, 0, strike=0, grab=1)]).rule
    assert list(map(str, wider.cues)) == ["foe_health <= 4"]


def test_every_situation_has_words_and_every_drill_its_own_theme():
    assert set(situations.SITUATIONS) <= set(Wording().names("when"))
    for theme, settings in _THEMES.items():
        for setting in settings:
            pair = ("guard" if armed else "abel" for armed in setting[1:])
            assert (
                situations.theme_of(at(setting.text.format(a=5, b=5, attack="strike"), *pair))
                == theme
            )


def test_drills_lean_to_the_theme_that_loses_most(monkeypatch):
    progress = recorded(struggles())
    assert [(one.theme, one.decisions) for one in progress.weaknesses()] == [("escaping_choke", 2)]
    monkeypatch.setattr(scheduling, "theme_drill", lambda theme, rng, **_: theme)
    rng = np.random.default_rng(0)
    dealt = [coach.next_drill(progress, None, rng, exact=True) for _ in range(300)]
    assert set(dealt) == set(coach.THEMES)
    assert 0.6 < dealt.count("escaping_choke") / 300 < 0.8


def test_a_lone_mistake_rests_for_two_drills(monkeypatch):
    rng = np.random.default_rng(0)
    lone, other = (
        drill_at(at(t), "own_mistake", rng, True) for t in (CHOKED, "A2 B12b3 A:throat:B")
    )
    monkeypatch.setattr(scheduling, "theme_drill", lambda theme, rng, **_: theme)
    progress = coach.record_drill(coach.answer(lone, "grab", exact=True))
    for _ in range(2):
        assert coach.next_drill(progress, "own_mistake", rng, exact=True) == "escaping_choke"
        progress = coach.record_drill(coach.answer(other, "choke", exact=True))
    assert coach.next_drill(progress, "own_mistake", rng, exact=True).position == lone.position


def test_a_fight_that_was_set_aside_stays_so():
    recorded(struggles())
    coach.set_progress_aside()
    assert recorded(struggles()) == coach.Progress()
    assert len(recorded(struggles(seed=2)).fights) == 1


def test_a_move_that_no_person_chose_is_not_the_players():
    fight = struggles()
    whole = coach.review(fight, exact=True)
    fight.notes["unasked"] = [0]
    review = coach.review(fight, exact=True)
    split = review.split
    assert [decision.step for decision in review.decisions] == [4]
    assert split.yours + review.unasked == whole.split.yours < split.yours
    assert split.start + split.yours + split.theirs + split.luck + split.rulings == split.end
    parts = dict(Wording().split(review))
    assert parts["The autopilot’s moves"] == Wording().points(review.unasked)
    assert len(recorded(fight).mistakes) == 1


def test_the_other_side_is_not_you():
    review, words = coach.review(struggles(), 0, exact=True, own=False), Wording()
    said = [*words.review(review), *dict(words.split(review))]
    said += words.explanation(coach.explain(review.costliest[0].verdict))
    assert said[0] == "This side lost."
    assert not re.search(r"\byour?\b", " ".join(said), re.IGNORECASE)


def test_a_defence_says_what_it_answered():
    fight = Fight(at("A3 A-B turn:B strike:A:2")).play("block")
    line = Wording().decision(coach.review(fight, exact=True).decisions[0])
    assert "In answer to “strike” by guard, with 2 successes." in line


def test_a_hint_and_a_right_answer_say_first_what_the_move_does():
    position, words = at("r3 A9 B9t1 A-B", "judoka"), Wording()
    drill = drill_at(position, "pressing", np.random.default_rng(0), True)
    reasons = words.reasons(coach.answer(drill, "grab", exact=True))
    for first, second, *_ in (words.hint(coach.hint(position, exact=True))[1:], reasons):
        assert "opens up “throw”" in first
        assert "cannot defend with “dodge”" in first
        assert "1 die fewer for “strike”" in first
        assert "works 54% of the time" in second


@pytest.mark.parametrize(
    ("name", "english", "russian"),
    [
        ("Стражник 2", "Guard 2", "Стражник 2"),
        ("Abel", "Abel", "Абель"),
        ("abel", "abel", "Абель"),
        ("Илья 2", "Илья 2", "Илья 2"),
    ],
)
def test_shipped_names_follow_the_language(name, english, russian):
    assert [name_in(Wording(language), name) for language in ("en", "ru")] == [english, russian]


def test_the_terminal_ends_a_review_with_the_rule(cli, tmp_path):
    struggles().save(path := tmp_path / "fight.json")
    printed = cli("review", path, "--lang", "ru").stdout
    assert "Абель, вот правило на память" in printed
    assert "abel" not in printed
    assert printed.rstrip().endswith("randori drill --theme escaping_choke")
    assert cli("review", path, "--side", 2, "--json").json["lesson"] is None


def test_progress_labels_what_rests_on_estimates(cli):
    coach.record_fight(struggles(), coach.review(struggles(), exact=False))
    printed = cli("drill", "--progress").stdout.splitlines()
    for figure in ("Points lost per decision", "abel — guard", "escaping a choke", "You missed"):
        assert "(estimate)" in next(line for line in printed if figure in line)
