"""The coach under blank books, with counters, quick techniques and defences that cost."""

import re

import numpy as np
import pytest
from rulebooks import draw_game, played

from randori.app.wording import Wording
from randori.env import Fighter, Game, Position, RandoriError, load_rules
from randori.env.files import shipped_fighters
from randori.env.play.fight import Fight
from randori.env.play.moves import Move
from randori.eval import coach
from randori.eval.coach.lessons import Cue, RuleOfThumb, Saving
from randori.eval.coach.sequels import in_best_play, score_if, threat
from randori.eval.coach.situations import themes_of

PAID = {"spend": {"pips": 1}, "skill": "might"}
BLOW = {**PAID, "needs": ["contact"], "defences": ["ward", "slip"]}
RULES = load_rules(
    {
        "base": "blank",
        "contest": "opposed",
        "success_on": 4,
        "round_limit": 5,
        "skills": {"might": 4},
        "counters": {
            "pips": {"full": 2, "refill": "round", "label": {"en": "beats", "ru": "такты"}},
            "luck": {"full": 1},
            "wits": {"full": 4, "knocks_out": True},
        },
        "conditions": {"keen": {"actions": 3, "until": "action"}},
        "techniques": {
            "jab": {**BLOW, "quick": True, "effects": ["wound"]},
            "smash": {**BLOW, "spend": {"pips": 2}, "threshold": 2, "effects": [{"wound": 3}]},
            "cuff": {
                **BLOW,
                "effects": [{"drain": {"wits": "successes"}}],
                "critical": {"at": 2, "effects": [{"hurt": 1}]},
            },
            "dare": {"quick": True, "spend": {"luck": 1}, "effects": [{"take": "keen"}]},
        },
        "defences": {"ward": {**PAID, "effects": [{"wound": 1}]}, "slip": PAID},
    }
)
GAME = Game.duel(Fighter(name="Ann", health=6), Fighter(name="Bob", health=6), RULES)


def at(text):
    return Position.parse(GAME, text)


def why(text, better, other, language="en"):
    """Every point in favour of one move, whether or not it is the best."""
    position, words = at(text), Wording(language)
    both = [in_best_play(position, Move(action), True) for action in (better, other)]
    points = coach.reasons.points_for(position, *both, exact=True)
    return " ".join(words.explanation(coach.Explanation(position, *both, 1, 0, points, True)))


@pytest.mark.parametrize(
    ("text", "better", "other", "said"),
    [
        ("A-B B.pips=0", "dare", "cuff", "“Dare” is quick, so “.+” can still follow in this turn"),
        ("A-B B.pips=0", "dare", "cuff", "then has 3 dice more"),
        ("A-B", "cuff", "smash", "“Smash” spends the last of “beats”, so .* “slip” or “ward”"),
        ("A-B B.pips=0", "cuff", "smash", "“Smash” needs 2 successes to land, “cuff” only 1"),
        ("A-B", "cuff", "smash", "from the enemy’s “wits” on average; “smash” takes none"),
        ("A-B B.pips=0", "cuff", "smash", "lands 2 successes or more 69% of the time"),
        ("A-B", "cuff", "dare", "“Dare” spends 1 of “luck”, which does not refill"),
        ("A-B turn:B", "smash", "cuff", "what “smash” spends comes back at once"),
        ("A-B A.pips=1 jab:B:1", "ward", "slip", "“Ward” can hurt the attacker"),
        ("A-B A.pips=1 jab:B:1", "ward", "endure", "“endure” lets the blow land"),
        ("A-B A.pips=1 jab:B:1", "endure", "ward", "“beats” for the fighter’s own “smash”"),
    ],
)
def test_a_reason_names_the_mechanic(text, better, other, said):
    assert re.search(said, why(text, better, other))


def test_a_price_that_comes_back_is_not_held_against_a_move():
    assert "cannot meet" not in why("A-B turn:B", "cuff", "smash")
    assert "comes back" not in why("A-B", "smash", "cuff")


def test_counters_go_by_their_labels():
    assert "«такты»" in why("A-B", "cuff", "smash", "ru")
    choice = coach.review(Fight(at("A-B")).play("jab"), exact=True).decisions[0].choice
    cues = Cue("left:pips", False, 2), Cue("foe_left:luck", True, 1), Cue("used_quick", True, 0)
    rule, nothing = RuleOfThumb(choice.sheet, choice.situation, cues, "jab"), Saving(0, 0.0)
    assert rule.covers(choice)
    lesson = coach.Lesson(rule, "Ann", "", nothing, nothing, 0, 0, None, True, choice.labels)
    assert Wording().lesson(lesson)[0] == (
        "If you are in contact, you have used no quick technique in this turn, you have at least 2"
        " “beats” left and the foe has at most 1 “luck” left: use “jab”."
    )


def test_figures_are_against_the_best_defence_and_add_up_to_the_score():
    position, differs = at("A-B"), False
    for rated in coach.hint(position, exact=True).moves:
        summary = in_best_play(position, rated.move, True)
        won, lost = (score_if(summary, landed, True) or 0 for landed in (True, False))
        assert summary.chance * won + (1 - summary.chance) * lost == pytest.approx(
            rated.score, abs=0.3
        )
        (option,) = (one for one in position.options() if one.move == rated.move)
        differs |= summary.chance > option.chance + 0.05
    assert differs


def test_the_enemys_reply_is_its_whole_turn():
    jab = {**PAID, "quick": True, "skill": 2, "effects": ["wound"]}
    keys = {"counters": {"pips": {"full": 2}}, "techniques": {"jab": jab}, "round_limit": 1}
    rules = {"base": "blank", "success_on": 1, "skills": {"might": 0}, **keys}
    game = Game.duel(Fighter(name="a", health=4), Fighter(name="b"), rules)
    reply = threat(in_best_play(Position.parse(game, "A-B A.pips=0"), Move("wait"), True), True)
    assert (reply.chance.size, reply.damage.size, reply.finish.size) == pytest.approx((1, 4, 1))


def test_a_defence_that_costs_never_plays_itself_and_is_graded():
    position = at("A-B A.pips=1 jab:B:1")
    assert coach.obvious(position, exact=True) is None
    losses = {move: coach.grade(position, move, exact=True).loss for move in position.moves()}
    assert Move("endure") in losses
    assert max(losses.values()) > 0


def test_a_book_has_only_the_themes_that_its_rules_allow():
    assert coach.themes_under(load_rules(None)) == coach.THEMES
    assert coach.themes_under(RULES) == ("pressing", "defending", "goal", "spending")
    with pytest.raises(RandoriError, match="no positions on the theme 'using_grip'"):
        coach.theme_drill("using_grip", np.random.default_rng(0), exact=True, rules=RULES)


@pytest.mark.parametrize(("book", "theme"), [("two-actions", "defending"), ("all-out", "spending")])
def test_a_shipped_book_deals_its_own_fighters(book, theme):
    rules = load_rules(book)
    drill = coach.theme_drill(theme, np.random.default_rng(0), exact=True, rules=rules)
    assert drill.exact
    assert set(drill.position.game.fighters) <= set(shipped_fighters(rules))
    assert theme in themes_of(drill.position)


def test_a_users_book_deals_the_users_fighters_and_keeps_its_mistakes():
    rng, own = np.random.default_rng(0), [*GAME.fighters, *shipped_fighters()]
    drill = coach.theme_drill("spending", rng, exact=True, rules=RULES, fighters=own)
    assert set(drill.position.game.fighters) == set(GAME.fighters)
    goes = "first" if drill.position.game.order[0] == 0 else "last"
    assert f"You go {goes} in each round." in Wording().drill(drill)
    worst = coach.hint(drill.position, exact=True).moves[-1].move
    coach.record_drill(coach.answer(drill, worst, exact=True))
    assert coach.load_progress().mistakes[0].moment.position() == drill.position
    drawn = coach.theme_drill("spending", rng, exact=True, rules=RULES)
    assert set(drawn.position.game.names) == {"A", "B"}


@pytest.mark.parametrize("seed", range(6))
def test_the_coach_has_words_for_any_drawn_rulebook(seed):
    fight = played(draw_game(seed, rounds=3, health=5, mechanics=True), seed, 14)
    review = coach.review(fight, exact=True)
    for words in (Wording("en"), Wording("ru")):
        said = words.review(review)
        for decision in (*review.decisions, *review.opponent_decisions)[:4]:
            position = decision.verdict.position
            said += words.hint(coach.hint(position, exact=True))
            said += [words.motive(coach.motive(position, move)) for move in position.moves()]
        said += words.lesson(lesson) if (lesson := coach.lesson(review)) else []
        assert not any(re.search(r"[{}]|“”|«»", line) or not line for line in said)
