"""The coach under a user's rules, and in scenes with goals."""

import numpy as np
import pytest

from randori.app.wording import Wording
from randori.env.errors import RandoriError
from randori.env.files import load_rules, load_scene
from randori.env.play.fight import Fight
from randori.env.play.game import Game, Position
from randori.env.play.moves import Move
from randori.env.summary.reading import summary_of
from randori.eval import coach
from randori.eval.coach.choices import ESCAPE, plans_in
from randori.eval.coach.history import SavedPosition
from randori.eval.coach.lessons import Cue, RuleOfThumb, Saving
from randori.eval.coach.reasons import points_for

ROLLED = {"needs": ["contact"], "skill": "melee"}
RULES = {
    "round_limit": 4,
    "conditions": {"dazed": {"actions": -2}, "ready": {"defences": 2}},
    "techniques": {
        "knock": {**ROLLED, "dice": -4, "effects": ["disarm"], "on_failure": ["fall"]},
        "slap": {**ROLLED, "effects": [{"give": "dazed"}], "label": "ringing slap"},
        "trip": {**ROLLED, "effects": ["topple"]},
        "shove": {**ROLLED, "dice": 9, "effects": ["push"]},
        "crouch": {"needs": ["not ready"], "effects": [{"take": "ready"}]},
    },
}
CAPTURE = {"goal": {"capture": "thug"}}
POSTERN = {"goal": {"escape": {"who": "abel", "turns": 2}}, "behind": {"abel": ["guard"]}}


def duel(text):
    return Position.parse(Game.duel("abel", "guard", RULES), text)


def scene(keys, text):
    return Position.parse(
        Game.of(load_scene({"sides": [["abel", "guard"], ["thug"]], **keys})), text
    )


def points(position, better, other):
    both = (summary_of(position, Move(action)) for action in (better, other))
    return {point.kind: point for point in points_for(position, *both, exact=False)}


@pytest.mark.parametrize(
    ("action", "said"),
    [
        ("knock", "Makes guard drop the baton. It works 80% of the time."),
        ("slap", "guard then has 2 dice fewer for “strike”."),
        ("trip", "Puts guard on the ground"),
        ("shove", "Breaks contact"),
        ("crouch", "abel gains “ready”."),
    ],
)
def test_a_motive_is_read_from_what_a_move_does(action, said):
    assert said in " ".join(Wording().purpose(coach.motive(duel("A-B"), Move(action))))


def test_reasons_and_plans_know_weapons_conditions_and_failure():
    assert "disarms" in points(duel("A-B"), "knock", "strike")
    found = points(duel("A-B"), "slap", "knock")
    assert found["afflicts"].condition == "dazed"
    assert found["backfires"].other == pytest.approx((2 / 3) ** 4)
    assert plans_in(duel("B:body:A"))[ESCAPE].action == "shove"


@pytest.mark.parametrize(
    ("keys", "text", "action", "aim"),
    [
        (CAPTURE, "A-C", "grab", "first_grip"),
        (CAPTURE, "C1 A-C", "strike", "risks_killing"),
        (CAPTURE, "A:throat:C", "choke", "takes_alive"),
        (CAPTURE, "A:body:C", "wait", "keeps_hold"),
        (POSTERN, "", "run", "runs"),
        (POSTERN, "A-C", "retreat", "clears_the_way"),
        (POSTERN, "turn:B", "wait", "guards"),
        (POSTERN, "B-C turn:C", "grab", "opens_cover"),
        (POSTERN, "B12p turn:B", "stand", "gives_cover"),
        ({"morale": {"thug": 90}}, "A-C", "strike", "routs"),
        ({"goal": {"hold_out": {"side": 1, "rounds": 3}}}, "", "wait", "plays_for_time"),
    ],
)
def test_a_motive_speaks_of_the_goal(keys, text, action, aim):
    assert coach.motive(scene(keys, text), Move(action)).aim.kind == aim


def test_a_break_that_was_coming_anyway_is_not_a_moves_doing():
    found = coach.motive(scene({"morale": {"thug": 50}}, "C5 A-C"), Move("grab"))
    assert [claim.kind for claim in found.claims] == ["grips", "works"]
    assert found.summary.finishes == 0


def test_killing_a_captive_counts_against_a_move():
    position = scene(CAPTURE, "C1 A-C")
    spares = points(position, "grab", "strike")["spares"]
    assert spares.other == pytest.approx(summary_of(position, Move("strike")).chance)


def test_a_saved_position_keeps_its_rules_and_its_goal():
    for position in (duel("A-B").play("knock").roll(1), scene(POSTERN, "").play("run")):
        saved = SavedPosition.of(position).model_dump_json()
        assert SavedPosition.model_validate_json(saved).position() == position


def test_a_rule_of_thumb_keeps_a_users_words_and_stays_with_its_rules():
    own, usual = (
        coach.review(Fight(at).play("strike"), exact=False).decisions[0].choice
        for at in (duel("A-B"), Position.parse(Game.duel("abel", "guard"), "A-B"))
    )
    assert own.sheet != usual.sheet
    rule = RuleOfThumb(own.sheet, own.situation, (Cue("foe_has:dazed", True, 0),), "slap")
    assert rule.covers(own)
    nothing = Saving(0, 0.0)
    lesson = coach.Lesson(rule, "abel", own.theme, nothing, nothing, 0, 0, None, False, own.labels)
    line = Wording().lesson(lesson)[0]
    assert "the foe does not have “dazed”" in line
    assert "ringing slap" in line


def test_drills_are_set_under_the_rules_given():
    attack = {"needs": ["contact"], "skill": "melee", "defences": ["dodge", "block"]}
    changes = {"strike": False, "kick": {**attack, "effects": [{"wound": 2}]}}
    rules, rng = load_rules({"techniques": changes, "round_limit": 6}), np.random.default_rng(0)
    assert (
        coach.theme_drill("defending", rng, exact=True, rules=rules).position.contest.action
        == "kick"
    )
    drill = coach.theme_drill("techniques", rng, exact=True, rules=rules)
    assert (drill.position.game.rules, Move("kick", 1) in drill.moves) == (rules, True)
    with pytest.raises(RandoriError, match="add no techniques"):
        coach.theme_drill("techniques", rng, exact=True)
