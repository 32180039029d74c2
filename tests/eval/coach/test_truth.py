"""Every kind of reason is true of its position, by checks that play each move out anew."""

import itertools
import random
import re

import numpy as np
import pytest
from rulebooks import draw_game, played
from truth.claims import CLAIMS
from truth.played_out import PlayedOut
from truth.points import OF_BEST_PLAY, POINTS

from randori.app.wording import LANGUAGES, Wording
from randori.env.files import load_fighter, load_rules, load_scene
from randori.env.play.game import Game, Position
from randori.env.play.moves import Move
from randori.eval import coach
from randori.eval.coach.outlooks import stakes
from randori.eval.coach.reasons import points_for
from randori.eval.coach.sequels import in_best_play
from randori.eval.compare.drawn import Draw

EN = Wording("en")
BLOW = {"needs": ["contact"], "skill": "melee", "defences": ["dodge", "trip"]}
# What drawn rulebooks seldom have together.
RARE = load_rules(
    {
        "round_limit": 2,
        "counters": {
            "pips": {"full": 2, "refill": "round"},
            "wits": {"full": 3, "knocks_out": True},
        },
        "conditions": {
            "wary": {"until": "turn_start"},
            "rash": {"until": "turn_start"},
            "ill": {},
            "keen": {"actions": 3, "until": "action"},
        },
        "clothing": {"clothed": {"soak": 1}},
        "defences": {
            "trip": {"skill": "melee", "spend": {"pips": 1}, "effects": ["topple", "wound"]}
        },
        "modifiers": {
            "wary": {"to": ["strike"], "when": ["target_wary"], "dice": -2},
            "rash": {"to": ["strike"], "when": ["target_rash"], "dice": 2},
        },
        "techniques": {
            **dict.fromkeys(("grab_throat", "choke", "throw", "wriggle", "break_grip"), False),
            "approach": {"spend": {"pips": 1}},
            "smash": {**BLOW, "spend": {"pips": 2}, "pierces": True, "effects": [{"wound": 2}]},
            "cuff": {**BLOW, "effects": [{"drain": {"wits": "successes"}}, "disarm"]},
            "flop": {**BLOW, "effects": ["fall"]},
            "dare": {"quick": True, "spend": {"pips": 1}, "effects": [{"take": "keen"}]},
            "crouch": {"effects": [{"take": "wary"}]},
            "taunt": {"effects": [{"take": "rash"}]},
            "shake": {"needs": ["ill"], "effects": [{"clear": "ill"}]},
            "rally": {"needs": ["ill"], "effects": [{"gain": {"wits": 1}}]},
            "stoop": {"needs": ["weapon_on_floor"], "effects": ["pick_up"]},
        },
    }
)
SHEETS = {name: load_fighter(name).but(health=4) for name in ("abel", "guard", "thug", "cossack")}
CAPTURE = {"goal": {"capture": "abel"}}
POSTERN = {"goal": {"escape": {"who": "abel", "turns": 2}}, "behind": {"abel": ["guard"]}}


# The moves to compare in some of `places`.
PAIRS = [
    ("A-B turn:B", "grab_throat strike retreat"),
    ("A4p A-B", "stand strike"),
    ("A:throat:B", "choke strike"),
    ("B:throat:A", "overpower strike"),
    ("rare ill", "strike smash"),
    ("rare ill", "strike taunt"),
    ("rare ill", "crouch strike"),
    ("rare ill", "cuff strike"),
    ("rare ill", "dare strike"),
    ("rare ill", "rally strike"),
    ("rare A-B turn:B", "dare strike"),
    ("rare A-B B2 A.pips=0 smash:B:1", "dodge trip"),
    ("rare A-B A.pips=0 smash:B:1", "dodge endure"),
    ("rare A-B flop:B:1", "endure dodge"),
    ("rare B:weapon:none A-B turn:B", "stoop strike"),
    ("hunted ", "wait approach"),
    ("running ", "run approach"),
    ("running B4p turn:B", "stand strike"),
]


def at(text, sides=(["abel"], ["guard"]), rules=None, **keys):
    sheets = [[SHEETS.get(one, one).model_dump() for one in side] for side in sides]
    scene = load_scene({"sides": sheets, **keys}, rules or {"round_limit": 2})
    return Position.parse(Game.of(scene), text)


def one_against_two(text, **keys):
    return at(text, (["abel"], ["guard", "thug"]), **keys)


def two_against_one(text, **keys):
    return at(text, (["abel", "guard"], ["thug"]), **keys)


def places():
    """Positions for the kinds of reason that random fights seldom come to, by name."""
    guard, thug, two_rounds = SHEETS["guard"], SHEETS["thug"], {"round_limit": 2}
    usual = (
        "",
        "approach:B",
        "A-B",
        "A-B turn:B",
        "A4p A-B",
        "A:body:B",
        "A:throat:B",
        "B:throat:A",
    )
    rare = ("A-B A.pips=0 smash:B:1", "A-B turn:B", "A-B B2 A.pips=0 smash:B:1", "A-B flop:B:1")
    hunted = ("", "B:body:A", "B:body:A C:body:A", "A-B turn:B", "B:body:A A-C turn:C")
    hunted += ("A1 B:body:A turn:B", "B:throat:A turn:B")
    running = ("", "A-C", "A4r1", "turn:B", "B4p turn:B", "A-C turn:B", "A-C turn:C", "B-C turn:C")
    let_go = {"needs": ["grip"], "effects": ["release"]}
    return {
        **{text: at(text) for text in usual},
        **{f"rare {text}": at(text, rules=RARE) for text in (*rare, "B:weapon:none A-B turn:B")},
        **{f"hunted {text}": one_against_two(text, **CAPTURE) for text in hunted},
        **{f"running {text}": two_against_one(text, **POSTERN) for text in running},
        "rare ill": at("A-B A+ill A.wits=1", rules=RARE),
        "rescue": at("C:body:A B:body:C turn:B", (["abel", "guard"], [thug.but(health=12)])),
        "long breath": one_against_two("B:throat:A turn:B", **CAPTURE, rules={"breath": 20}),
        "ward": one_against_two("", goal={"protect": ["abel"]}),
        "holding out": at("", goal={"hold_out": {"side": 1, "rounds": 2}}),
        "meek": at("", ([SHEETS["abel"].but(acts_as="non_combatant")], ["guard"])),
        "sabre": at("A-B", (["cossack"], ["guard"])),
        "one armed": at("", (["abel"], [guard, guard.but(name="x", weapon=None)])),
        "one busy": at("B-C", (["abel", "thug"], [thug.but(name="x"), thug.but(name="y")])),
        "opposed": at("A-B strike:B:7", rules={**two_rounds, "contest": "opposed"}),
        "letting go": at("A:body:B", rules={**two_rounds, "techniques": {"drop": let_go}}),
        "too hard": at("A-B", rules={**two_rounds, "techniques": {"grab": {"threshold": 9}}}),
    }


def drawn(seed, sizes):
    """Decisions of a random fight, under a blank book, a drawn standard one, or a trainer's."""
    if seed % 3:
        game = draw_game(seed, sizes, stakes=seed % 2 == 0, mechanics=seed % 3 == 1)
    else:
        draw = Draw(np.random.default_rng(seed))
        game = draw.game(draw.rules().but(round_limit=2), sizes, goals=0.7, health=(3, 5))
    due = [step.before for step in played(game, seed, 40).steps if not step.before.needs_roll]
    return random.Random(seed).sample(due, min(len(due), 3))


def some_moves(position, most):
    moves = position.moves()
    return random.Random(0).sample(moves, min(len(moves), most))


def false_claims(position, moves, seen):
    for move in moves:
        motive = coach.motive(position, move)
        out = PlayedOut(position, move, motive.summary.foe)
        assert all(Wording(language).motive(motive).endswith(".") for language in LANGUAGES)
        seen |= {claim.kind for claim in motive.claims}
        yield from ((position, move, c) for c in motive.claims if not CLAIMS[c.kind](out, c))


def false_points(position, moves, seen):
    """In a group the coach's best play is a network's guess, which has no truth to be held to."""
    exact = len(position.game.fighters) == 2
    summaries = [in_best_play(position, move, exact) for move in moves]
    outs = [PlayedOut(position, one.move, one.foe, one.answers) for one in summaries]
    for i, j in itertools.permutations(range(len(moves)), 2):
        pair = position, summaries[i], summaries[j], exact
        # The stakes are given only where nothing else is, but must be true anywhere.
        for point in (*points_for(*pair), *(point for _, point in stakes(*pair) if exact)):
            if exact or point.kind not in OF_BEST_PLAY:
                seen.add(point.kind)
                if not POINTS[point.kind](outs[i], outs[j], point):
                    yield position, moves[i], moves[j], point


def test_every_kind_of_claim_is_made_and_is_true():
    seen, sizes = set(), itertools.cycle([(2, 2), (1, 3), (1, 1), (3, 2)])
    found = [one for at in places().values() for one in false_claims(at, at.moves(), seen)]
    for seed in range(24):
        for position in drawn(seed, next(sizes)):
            found += false_claims(position, some_moves(position, 4), seen)
    assert found == []
    assert seen == CLAIMS.keys() == EN.names("claim").keys()


def test_every_kind_of_point_is_made_and_is_true():
    seen = set()
    found, named = [], places()
    for name, actions in PAIRS:
        moves = [next(m for m in named[name].moves() if m.action == one) for one in actions.split()]
        found += false_points(named[name], moves, seen)
    for seed in range(12):
        for position in drawn(seed, (1, 1) if seed % 4 else (2, 1)):
            found += false_points(position, some_moves(position, 3), seen)
    assert found == []
    assert seen == POINTS.keys() == {*re.findall(r"(?m)^ +([a-z_]+)  ", coach.Reason.__doc__)}


def test_the_checks_refuse_a_wrong_number():
    position, refused = at("A-B"), set()
    for move in position.moves():
        motive = coach.motive(position, move)
        out = PlayedOut(position, move, motive.summary.foe)
        for claim in (claim for claim in motive.claims if claim.value):
            assert not CLAIMS[claim.kind](out, claim._replace(value=claim.value + 1))
            refused.add(claim.kind)
    assert refused >= {"works", "weakens", "keeps_guard"}


def said(position, action, target=None):
    return EN.motive(coach.motive(position, Move(action, target)))


@pytest.mark.parametrize(
    ("text", "target", "why"),
    [
        ("C2", 2, "thug has less health left than guard: 2 against 4."),
        ("", 1, "guard is better armed than thug: weapon damage 1 against 0."),
        ("A-B", 2, "thug is the only enemy left to close with."),
    ],
)
def test_a_charge_says_why_that_target(text, target, why):
    assert said(one_against_two(text), "approach", target).startswith(why)


def test_a_retreat_gives_a_real_gain_or_owns_up_to_none():
    fists = (["abel"], ["thug"])
    assert "only past an intercept" in said(at("A-B turn:B"), "retreat")
    assert "keeps 2 dice for each defence" in said(at("A-B", fists), "retreat")
    no_tokens = {"action_gives_token": False}
    assert "can attack again at no cost" in said(at("A-B", fists, no_tokens), "retreat")


def test_nothing_speaks_of_two_grips_when_one_enemy_is_left():
    two_grips = "two|second"
    assert re.search(two_grips, said(one_against_two("B:body:A", **CAPTURE), "wriggle", 1))
    for text, action in (("C0 B:body:A", "wriggle"), ("C0 A-B turn:B", "grab")):
        assert not re.search(two_grips, said(one_against_two(text, **CAPTURE), action))


def test_the_risk_of_a_reply_counts_a_knock_out_during_the_enemys_approach():
    game = draw_game(112, stakes=True, mechanics=True)
    position = Position.parse(game, "r2 A1 B3 A+state0 B.breather=0 turn:A")
    assert list(false_points(position, [Move("wait"), Move("flick")], set())) == []
