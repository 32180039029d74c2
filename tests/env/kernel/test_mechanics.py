"""Sums, defences, counters, quick techniques, thresholds and soak, case by case."""

import pytest

from randori.env import Fighter, Game, IllegalError, Position, Rules, edits

BOOK = Rules(
    base="blank",
    contest="opposed",
    wound_step=3,
    skills={"strength": 3, "agility": 3, "blades": 2, "body": 3},
    soak_roll="body",
    counters={
        "actions": {"full": 2, "refill": "round"},
        "luck": {"full": "agility - 2"},
        "stun": {"full": 4, "knocks_out": True},
    },
    weapons={"sword": {"damage": 1, "block": 2}},
    clothing={"mail": {"soak": 1, "soak_dice": 2}},
    techniques={
        "cut": {
            "needs": ["contact", "armed"],
            "skill": "agility + blades",
            "spend": {"actions": 1},
            "defences": ["parry"],
            "effects": [{"weapon_wound": "strength - 2"}],
            "critical": {"at": 3, "effects": ["topple"]},
        },
        "shove": {
            "quick": True,
            "spend": {"actions": 1},
            "needs": ["contact", "not target_prone"],
            "skill": "strength + 1 - target_blades",
            "threshold": "target_body - 1",
            "effects": ["topple"],
        },
        "pommel": {"needs": ["contact", "prone"], "effects": [{"drain": {"stun": "strength"}}]},
        "dare": {"quick": True, "spend": {"luck": 1}, "effects": [{"take": "daring"}]},
    },
    defences={
        "parry": {
            "needs": ["armed"],
            "skill": "agility + blades",
            "terms": ["weapon_block"],
            "spend": {"actions": 1},
            "effects": ["wound"],
        }
    },
    conditions={"daring": {"actions": 3, "until": "action"}},
    modifiers={"fallen_foe": {"to": ["cut"], "when": ["target_prone"], "dice": 2}},
)
FENCER = Fighter(name="fencer", weapon="sword")
GAME = Game.duel(FENCER, FENCER.but(name="knight", clothing="mail"), BOOK)


def at(text, game=GAME):
    return Position.parse(game, f"A-B {text}")


def actions(position):
    return {move.action for move in position.moves()}


def test_a_pool_shows_each_part_of_its_sum_and_each_modifier():
    assert str(at("").play("shove").pool) == "3 strength − 2 target_blades + 1 base = 2"
    cut = at("A8 B12p").play("dare").play("cut")
    assert str(cut.pool) == "3 agility + 2 blades − 1 wounded + 3 daring + 2 fallen_foe = 9"
    assert cut.roll(0).status(0).conditions == ()


def test_a_quick_technique_leaves_the_turn_and_a_way_to_end_it():
    assert "wait" not in actions(at(""))
    shoved = at("").play("shove").roll(2)
    assert (shoved.turn, shoved.used_quick, shoved.status(1).prone) == (0, True, True)
    assert actions(shoved) == {"cut", "dare", "wait"}
    assert actions(at("A.actions=0")) == {"dare", "wait"}


def test_a_roll_below_the_threshold_fails_and_is_paid_for():
    after = at("").play("shove").roll(1)
    assert (after.status(1).prone, after.status(0).counters["actions"]) == (False, 1)


def test_a_move_that_cannot_be_paid_for_says_so():
    with pytest.raises(IllegalError, match="costs 1 of “actions”, with 0 left"):
        at("A.actions=0").play("cut")


def test_a_defence_that_holds_counts_its_spare_successes_and_meets_no_soak_roll():
    after = at("").play("cut").roll(1).play("parry").roll(4)
    assert (after.status(0).health, after.status(1).counters["actions"], after.turn) == (9, 1, 1)
    beaten = at("A3").play("cut").roll(1).play("parry").roll(4)
    assert (beaten.winner, beaten.ending) == (1, "parry")


def test_enduring_is_open_only_beside_a_defence_that_costs():
    assert actions(at("").play("cut").roll(1)) == {"parry", "endure"}
    assert at("B.actions=0").play("cut").roll(1).phase == "soak_roll"


def test_the_soak_roll_adds_to_the_soak_and_a_critical_follows():
    soaking = at("").play("cut").roll(3).play("endure")
    assert (soaking.mover, str(soaking.pool)) == (1, "3 body + 2 soak_dice = 5")
    assert str(soaking).endswith("cut:B:3 soak")
    after = soaking.roll(2).status(1)
    assert (after.health, after.prone, after.counters["actions"]) == (12 - (5 - 3), True, 2)


def test_a_second_health_is_soaked_and_knocks_out():
    soaking = at("A12p B.stun=2").play("pommel")
    assert soaking.roll(1).status(1).counters["stun"] == 1
    assert (soaking.roll(0).status(1).out, soaking.roll(0).ending) == ("knocked_out", "pommel")


def test_a_counter_refills_at_its_moment_only():
    spent = at("A.actions=0 A.luck=0 B.actions=0").play("wait")
    assert spent.status(1).counters["actions"] == 0
    assert spent.play("wait").status(0).counters == {"actions": 2, "luck": 0, "stun": 4}


def test_an_intercept_that_fails_leaves_the_approacher_in_contact_whatever_its_effects():
    intercept = {"skill": "blades", "effects": ["wound"], "on_failure": ["push"]}
    rules = BOOK.but(techniques={"intercept": intercept, "approach": {"spend": {"actions": 1}}})
    meeting = Game.duel(*GAME.fighters, rules).start().play("approach")
    assert (meeting.phase, meeting.status(0).counters["actions"]) == ("meet", 1)
    through = meeting.play("intercept").roll(0)
    assert (through.turn, through.status(0).contacts, through.status(1).tokens) == (0, (1,), 1)
    stopped = meeting.play("intercept").roll(1).roll(0)
    assert (stopped.turn, stopped.status(0).contacts, stopped.status(0).health) == (1, (), 11)


def test_counters_follow_rulings():
    out = edits.set_counter(at(""), 1, "stun", 0)
    assert (out.status(1).out, out.winner) == ("knocked_out", 0)
    assert edits.bring_back(out, 1).status(1).counters["stun"] == 1
    rules = BOOK.but(counters={"actions": {"full": 1}, "grit": {"full": 5}})
    changed = edits.set_rules(at("A.luck=0"), rules).status(0).counters
    assert changed == {"actions": 1, "grit": 5, "luck": 0, "stun": 4}
    with pytest.raises(IllegalError, match="from 0 to 2"):
        edits.set_counter(at(""), 0, "actions", 3)
