"""Grades, hints, and the facts behind them."""

from dataclasses import replace
from math import comb

import numpy as np
import pytest

from randori.agents import appraise, load_agent
from randori.env.errors import IllegalError
from randori.env.play.fight import Fight
from randori.env.play.game import Game, Position
from randori.env.play.moves import Move
from randori.env.summary.reading import summary_of
from randori.eval import coach
from randori.eval.coach import explaining
from randori.eval.coach.reasons import token_penalty

CHOKING = "r3 A9 B9b3t1 A:throat:B"


def at(text, first="abel", second="guard", rules=None):
    return Position.parse(Game.duel(first, second, rules), text)


def binomial(dice, successes):
    return comb(dice, successes) * (1 / 3) ** successes * (2 / 3) ** (dice - successes)


@pytest.mark.parametrize(
    ("loss", "grade"),
    [
        (0, "best"),
        (0.01, "good"),
        (1.94, "good"),
        (2, "doubtful"),
        (3.94, "doubtful"),
        (3.96, "mistake"),  # It is shown as 4.0.
        (4, "mistake"),
        (7.94, "mistake"),
        (8, "blunder"),
    ],
)
def test_grades_begin_at_two_four_and_eight_points(loss, grade):
    verdict = coach.Verdict(at(CHOKING), Move("strike", 1), 50 - loss, Move("choke", 1), 50, True)
    assert (verdict.grade, verdict.marked) == (grade, loss >= 2)


def test_letting_go_of_a_nearly_finished_choke_is_a_blunder():
    verdict = coach.grade(at("r3 A2 B12b3t1 A:throat:B"), "retreat", exact=True)
    assert (verdict.grade, verdict.best, verdict.exact) == ("blunder", Move("choke", 1), True)
    finish = coach.explain(verdict).points[0]
    assert (finish.kind, finish.other) == ("finish", 0)
    assert finish.better == pytest.approx(1 - binomial(8, 0))


def test_the_roll_does_not_change_the_grade():
    losses = set()
    for successes in (0, 8):
        fight = Fight(at(CHOKING)).play("strike").roll(successes)
        losses.add(coach.review(fight, exact=True).decisions[0].verdict.loss)
    assert len(losses) == 1


def test_the_second_side_is_graded_on_its_own_score():
    mine = coach.grade(at("r3 A2 B12b3t1 A:throat:B"), "retreat", exact=True)
    mirrored = at("r3 B2 A12b3t1 B:throat:A turn:B", "guard", "abel")
    assert coach.grade(mirrored, "retreat", exact=True).loss == pytest.approx(mine.loss, abs=0.01)


def test_an_estimated_hint_is_not_marked_down_by_the_solver(monkeypatch, tmp_path):
    def misjudge(position, *, exact):
        truth = appraise(position)
        backwards = [replace(rated, score=100 - rated.score) for rated in reversed(truth.moves)]
        return replace(truth, moves=tuple(backwards), exact=False)

    start = at("r3 A2 B12b3t1 A:throat:B")
    fight = Fight(start)
    with monkeypatch.context() as patch:
        patch.setattr(explaining, "appraise", misjudge)
        hint = coach.hint(fight, exact=False)
    assert not hint.exact
    assert coach.grade(start, hint.move, exact=True).grade == "blunder"
    assert coach.grade(fight, hint.move, exact=True).grade == "best"

    fight.play(hint.move).save(tmp_path / "fight.json")
    saved = Fight.load(tmp_path / "fight.json")
    review = coach.review(saved, exact=True)
    assert (review.costliest, review.split.yours) == ((), 0)
    assert not coach.grade(coach.retry(saved, 0), hint.move, exact=True).marked


def test_every_result_says_whether_it_is_exact():
    position = at(CHOKING)
    for exact in (False, True):
        verdict = coach.grade(position, "retreat", exact=exact)
        found = verdict, coach.explain(verdict), coach.hint(position, exact=exact)
        assert [result.exact for result in found] == [exact] * 3


def test_there_is_no_hint_while_dice_are_due():
    with pytest.raises(IllegalError, match="Dice are due"):
        coach.hint(at(CHOKING).play("choke"), exact=True)


def test_the_facts_of_a_strike_match_a_sum_by_hand():
    known = summary_of(at("A12 B3t1 A-B"), Move("strike", 1))
    # Abel rolls 8 dice. The guard blocks on 6, less 2 for the token and 1 for each success.
    lands = {n: binomial(8, n) * binomial(max(4 - n, 0), 0) for n in range(1, 9)}
    assert known.chance == pytest.approx(sum(lands.values()))
    assert known.finishes == pytest.approx(sum(p for n, p in lands.items() if n >= 3))
    assert known.damage == pytest.approx(sum(p * min(n, 3) for n, p in lands.items()))
    assert (token_penalty(known), known.pool.dice) == (2, 8)


def test_the_facts_follow_the_rules_file():
    rules = {"action_gives_token": False, "control_zone": False}
    assert token_penalty(summary_of(at("A-B", rules=rules), Move("strike", 1))) == 0
    assert summary_of(at("", rules=rules), Move("approach", 1)).own_damage == 0
    assert summary_of(at(""), Move("approach", 1)).own_damage > 0


def test_a_grip_opens_and_denies_moves():
    assert set(summary_of(at("A-B"), Move("grab_throat", 1)).lands.opens) == {"throw", "choke"}
    assert summary_of(at("A-B"), Move("grab", 1)).lands.closes_for_foe == ("retreat",)


def test_played_out_chances_agree_with_the_kernel_throughout_a_fight():
    fight, rng, bot = (
        Fight("judoka", "cossack", seed=5),
        np.random.default_rng(5),
        load_agent("random"),
    )
    while not (position := fight.position).is_over:
        for option in position.options():
            known = summary_of(position, option.move)
            assert sum(one.probability for one in known.outcomes) == pytest.approx(1)
            if option.pool:
                assert known.chance == pytest.approx(option.chance), (str(position), option)
        fight.roll() if position.needs_roll else fight.play(bot.choose(position, rng))


def test_the_risk_of_a_reply_counts_the_failed_escape_too():
    position = at("r3 A12b3 B12t1 B:throat:A")
    verdict = coach.grade(position, "grab", exact=True)
    assert verdict.best.action in ("overpower", "break_grip")
    risk = next(point for point in coach.explain(verdict).points if point.kind == "survives")
    chokes = 1 - binomial(6, 0)
    stays_held = 1 - summary_of(position, verdict.best).chance
    assert risk.better == pytest.approx(stays_held * chokes, abs=0.005)
    assert risk.actions[1] == "choke"


def test_the_reply_that_is_named_is_the_one_that_does_the_harm():
    # Once the throat is free the guard retreats, and that is the commoner case.
    position = at("r7 A9b3 B4t1 B:throat:A", "judoka")
    points = coach.explain(coach.grade(position, "break_grip", exact=True)).points
    assert next(point for point in points if point.kind == "survives").actions[1] == "choke"


def test_a_less_likely_move_is_explained_by_what_its_success_is_worth():
    position = at("r3 A5 B9t1 A:body:B", "judoka")
    why = coach.hint(position, exact=True).explanation
    assert (why.better.move.action, why.other.move.action) == ("strike", "throw")
    grip, reward = why.points
    assert (grip.kind, reward.kind) == ("keeps_grip", "reward")
    failed = 100 - appraise(position.play("strike").roll(0)).score_for(1)
    whole = why.better.chance * reward.better + (1 - why.better.chance) * failed
    assert whole == pytest.approx(why.better_score, abs=0.1)


def test_every_real_loss_in_a_fight_has_a_reason_beyond_the_two_scores():
    fight, rng = Fight("judoka", "guard", seed=2), np.random.default_rng(2)
    bot, compared = load_agent("random"), 0
    while not (position := fight.position).is_over:
        for move in position.moves():
            if (verdict := coach.grade(position, move, exact=True)).loss > 0.3:
                compared += 1
                assert coach.explain(verdict).points, (str(position), move)
        fight.roll() if position.needs_roll else fight.play(bot.choose(position, rng))
    assert compared > 20


def test_a_hint_knows_the_moves_that_are_as_good():
    assert coach.hint(at("r3 A2 B12b3t1 A:throat:B"), exact=True).equals == ()
    tied = coach.hint(at("A-B strike:B:8"), exact=True)
    assert {tied.move, *tied.equals} == {Move("dodge"), Move("block")}


@pytest.mark.parametrize(
    ("text", "defence"),
    [
        ("A-B strike:B:1", "block"),  # The guard has melee 6 and dodge 4.
        ("A-B turn:B strike:A:1", "dodge"),  # Abel's bare hands lose 2 dice against the baton.
        ("B:body:A turn:B strike:A:1", "block"),
        ("approach:B", None),
        ("A-B", None),
    ],
)
def test_only_defences_play_themselves(text, defence):
    assert coach.obvious(at(text), exact=True) == (defence and Move(defence))


@pytest.mark.parametrize(
    ("text", "action", "kind"),
    [
        (CHOKING, "choke", "finish"),
        ("A:body:B", "throw", "floors"),
        ("B12p A-B", "strike", "wounds"),
        ("B:throat:A", "wriggle", "breathes"),
        ("B:body:A", "wriggle", "escapes"),
        ("A-B", "grab", "opens"),
        ("", "approach", "gauntlet"),
        ("approach:B", "let_in", "keeps_guard"),
        ("turn:B", "strike", "reach"),
        ("A-B turn:B", "retreat", "keeps_off"),
        ("A-B strike:B:8", "block", "hopeless"),
    ],
)
def test_a_motive_fits_its_move(text, action, kind):
    assert kind in {claim.kind for claim in coach.motive(at(text), Move(action)).claims}
