"""The lines to read aloud: the rules' own at their moments, and natural ones without them."""

import re

import pytest
from rulebooks import draw_game, played

from randori.app.wording import Wording
from randori.app.wording.beats import LOOKS
from randori.env import edits
from randori.env.files import load_fighter, load_rules, load_scene
from randori.env.model import kinds
from randori.env.model.vocabulary import EFFECTS
from randori.env.play.fight import Fight
from randori.env.play.game import Game, Position
from randori.env.words import catalogue

EN, RU = Wording("en"), Wording("ru")
CLAWS = {
    "damage": 3,
    "narration_attempt": {"en": "{actor} rears up.", "ru": "{actor} встаёт на дыбы."},
    "narration": "The claws rake {target}.",
}
RULES = {
    "weapons": {"claws": CLAWS, "tusks": {"damage": 1}},
    "clothing": {"shell": {"soak": 9}},
    "conditions": {
        "winded": {
            "until": "turn_end",
            "narration": "{actor} gasps.",
            "narration_end": "{actor} breathes again.",
        },
        "open": {"defences": -2, "until": "turn_start"},
    },
    "defences": {
        "dodge": {
            "narration_attempt": "{actor} hops from {target}.",
            "narration": "{actor} is away.",
            "narration_failure": "{actor} is too slow.",
        }
    },
    "techniques": {
        "kick": {
            "needs": ["contact"],
            "skill": "melee",
            "defences": ["dodge"],
            "effects": ["wound", "disarm", {"give": "winded"}],
            "on_failure": ["fall"],
            "narration_attempt": "{actor} kicks at {target}.",
            "narration": "The boot finds {target}.",
            "narration_failure": "The boot swings past.",
        },
        "all_out": {"skill": "melee", "effects": ["wound", {"take": "open"}], "narration": "Ouch."},
    },
}
ABEL = load_fighter("abel")


def duel(text, first=ABEL, second="guard"):
    return Fight(Position.parse(Game.duel(first, second, RULES), text))


def group(text, first=ABEL, **keys):
    sides = [[first.model_dump()], ["guard", "thug"]]
    return Fight(load_scene({"sides": sides, "position": text, **keys}, RULES))


def phrasings(fight, words=EN):
    """Every way in which the last step can be told."""
    return {words.narration(fight.steps[-1], variant) for variant in range(40)}


def is_told(fight, pattern):
    assert [line for line in phrasings(fight) if not re.fullmatch(pattern, line)] == []
    return fight


def test_each_line_of_the_rules_is_read_at_its_moment():
    fight = is_told(duel("A-B").play("kick"), "abel kicks at guard.")
    is_told(fight.roll(0), "The boot swings past. abel (goes down|hits the ground).")
    is_told(fight.undo().roll(1).play("dodge"), "guard hops from abel.")
    is_told(fight.roll(1), "guard is away. The boot swings past. abel .*")
    told = "guard is too slow. The boot finds guard. guard .* the baton. guard gasps."
    is_told(fight.undo().roll(0), told)
    is_told(fight.play("retreat"), "guard [^.]*. guard breathes again.")


def test_a_weapon_is_told_in_its_own_lines_and_never_as_a_punch():
    fight = is_told(duel("A-B", ABEL.but(weapon="claws")).play("strike"), "abel rears up.")
    assert phrasings(fight, RU) == {"abel встаёт на дыбы."}
    is_told(fight.roll(1).play("block").roll(0), "The claws rake guard.")
    is_told(duel("A-B", ABEL.but(weapon="tusks")).play("strike"), "abel .* guard with the tusks.")
    beast = duel("A-B", ABEL.but(acts_as="beast")).play("strike")
    assert not phrasings(beast) & phrasings(duel("A-B").play("strike"))


def test_a_line_for_success_is_not_read_for_a_blow_that_did_nothing():
    turtle = load_fighter("guard").but(clothing="shell")
    fight = duel("A-B", second=turtle).play("all_out").roll(1)
    is_told(fight, "guard (shrugs it off|takes it without a flinch). abel.*(wide open|is down).")


def test_a_target_is_named_only_where_the_listeners_could_not_tell():
    bear = ABEL.but(weapon="claws")
    is_told(group("A-B A-C", bear).play("strike", "thug"), "abel rears up. thug sees .*")
    is_told(group("A-C", bear).play("strike", "thug"), "abel rears up.")
    step = group("", bear).play("strike", "thug").steps[-1]
    assert EN.narration(step, unseen=[1]) == "abel rears up."


def test_lines_fit_a_fighters_posture():
    is_told(duel("A12p A-B").play("strike"), "abel .* from the ground.")
    is_told(duel("B1p A-B").play("strike").roll(1).play("block").roll(0), ".* guard lies still.")


def test_a_break_does_not_hide_the_action_before_it():
    fight = group("A-B", morale={"guard": 100}).play("grab").roll(1).play("block").roll(0)
    is_told(fight, "abel .* (hold of|grip on) guard. guard (gives up|cries for mercy).")
    fight = group("A:body:B", morale={"guard": 100}).play("retreat")
    is_told(
        fight, "abel (backs|gives|breaks) [^.]*. guard (has had enough, and bolts|turns and runs)."
    )


def test_a_ruling_is_told_by_what_an_onlooker_would_see():
    fight = group("")
    is_told(fight.edit(edits.adjust(fight.position, "guard", health=3)), "")
    is_told(fight.edit(edits.surrender(fight.position, "thug")), "thug (gives up|cries for mercy).")
    assert EN.narration(fight.steps[-1], unseen=[2]) == ""
    is_told(fight.edit(edits.join(fight.position, load_fighter("boxer"), 1)), "boxer enters .*")
    assert EN.narration(fight.steps[-1], unseen=[3]) == ""


@pytest.mark.parametrize(
    ("book", "condition", "kind"),
    [
        ("all-out", "open", "exposed"),
        ("all-out", "covered", "guarded"),
        ("all-out", "focused", "primed"),
        ("two-actions", "reeling", "exposed"),
        ("wrestling", "pinned", "hampered"),
    ],
)
def test_a_condition_is_known_by_what_it_does(book, condition, kind):
    assert kinds.kind_of_condition(condition, load_rules(book)) == kind


def test_every_effect_has_a_look():
    assert LOOKS.keys() == {*EFFECTS}


def test_no_russian_line_needs_a_name_declined_or_knows_its_gender():
    name = r"\{(?:actor|target|name|other)\}"
    after_a_preposition = rf"(?i)\b(?:в|на|к|с|у|о|от|из|за|по|до|под|над|для|при) {name}"
    in_the_past = rf"{name} (?:не |уже )?\w+(?:л|ла|лся|лась)\b"
    lines = {key: str(text) for key, text in catalogue("ru").items() if key.startswith("story.")}
    wrong = [
        key
        for key, text in lines.items()
        if re.search(f"{after_a_preposition}|{in_the_past}", text)
    ]
    assert (len(lines) > 100, wrong) == (True, [])


@pytest.mark.parametrize("mechanics", [False, True])
def test_a_book_with_no_lines_is_told_in_whole_sentences_without_its_labels(mechanics):
    for seed in range(12):
        game = draw_game(seed, (2, 2), rounds=4, health=5, stakes=True, mechanics=mechanics)
        for at, step in enumerate(played(game, seed, 40).steps):
            for words in (EN, RU):
                line = words.narration(step, at)
                assert re.fullmatch(r"[^“«{…_]+[.!]", line), (seed, at, line)
                sentences = line.split(". ")
                assert len({one.rstrip(".") for one in sentences}) == len(sentences), line
