"""A ruling does what was asked and no more, and is saved as no more."""

import json

import places
import pytest

from randori.env import Fight, Game, IllegalError, Position, Rules, edits, load_fighter, load_scene
from randori.env.play.records import to_record

SIDES = [["abel", "judoka"], ["guard", "thug"]]


def at(text, **keys):
    return Position.parse(Game.of(load_scene({"sides": SIDES, **keys})), text)


def turns(position, count):
    taken = []
    for _ in range(count):
        taken.append(f"{position.round}{'ABCDE'[position.turn]}")
        position = edits.skip_turn(position)
    return " ".join(taken)


@pytest.mark.parametrize(("leave", "how"), [(edits.flee, "fled"), (edits.surrender, "yielded")])
def test_one_who_left_stays_away_whatever_its_health(leave, how):
    changed = edits.adjust(leave(at(""), "guard"), "guard", health=5)
    assert (changed.status("guard").out, changed.status("guard").health) == (how, 5)
    back = edits.bring_back(changed, "guard").status("guard")
    assert (back.out, back.health, back.weapon) == (None, 5, "baton")


def test_a_turn_is_kept_when_the_last_foe_flees_and_another_joins():
    over = edits.flee(Fight("abel", "thug").play("approach").position, "thug")
    assert (over.winner, over.ending) == (0, "ruling")
    joined = edits.join(over, load_fighter("guard"), 1)
    assert (joined.phase, joined.round, joined.turn, joined.approached) == ("act", 1, 0, True)


def test_a_turn_that_ended_the_fight_is_not_taken_again():
    over = Position.parse(Game.duel("abel", "thug"), "B1 A-B strike:B:3:block").roll(0)
    assert turns(edits.join(over, load_fighter("guard"), 1), 2) == "1C 2A"


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ([3, 2, 1, 0], "1C 1D 1B 2D 2C 2B 2A"),
        ([1, 3, 0, 2], "1C 1B 1D 2B 2D 2A 2C"),
        ([2, 0, 1, 3], "1C 1B 1D 2C 2A 2B 2D"),
    ],
)
def test_a_new_order_in_mid_round_skips_and_repeats_nobody(order, expected):
    changed = edits.set_order(at("turn:C"), order)
    assert turns(changed, 7) == turns(Position.parse(changed.game, str(changed)), 7) == expected


def test_an_overruled_break_does_not_come_again():
    broken = edits.skip_turn(at("C5", morale={"guard": 50}))
    assert broken.status("guard").out == "fled"
    assert turns(edits.bring_back(broken, "guard"), 4) == "1B 1D 2A 2C"


def test_a_ruling_ends_what_lasts_only_in_a_grip():
    locked = at("A:body:C C+locked+off_balance", rules="wrestling")
    assert edits.set_grip(locked, "abel", None).status("guard").conditions == ("off_balance",)
    assert edits.set_conditions(locked, "guard", []).status("guard").conditions == ()
    with pytest.raises(IllegalError):
        edits.set_conditions(locked, "thug", ["locked"])


def test_a_starting_position_replaces_the_sheets_conditions():
    lame = load_fighter("abel").but(conditions=["lame"])
    scene = {"sides": [[lame], ["thug"]], "rules": {"conditions": {"lame": {}}}}
    starts = (Game.of(load_scene(scene | keys)).start() for keys in ({}, {"position": "B+lame"}))
    assert [str(start) for start in starts] == [f"r1 A12 B12 {x}+lame turn:A" for x in "AB"]


def test_many_rulings_under_many_weapons_still_open(tmp_path):
    weapons = {f"blade {n}": {"damage": 1, "close_penalty": 1} for n in range(997)}
    fight = Fight("abel", "baker", Rules(weapons=weapons))
    before = len(json.dumps(to_record(fight)))
    for n in range(110):
        fight.edit(edits.set_modifier(fight.position, "abel", 1 + n % 2))
    fight.save(path := tmp_path / "fight.json")
    assert path.stat().st_size < before + 110 * 100
    assert Fight.load(path).position == fight.position


def test_a_fight_saved_in_format_2_opens_whole():
    path = places.STORED / "488cade" / "fight-2.json"
    fight = Fight.load(path)
    assert str(fight.position) == "r1 A12t1 B12t1 C9 D6f E12 C+locked C:weapon:none A:body:C turn:E"
    assert fight.game.names == ("Авель", "judoka", "guard", "thug", "cossack")
    assert (fight.game.roles[2].captive, fight.game.roles[3].morale) == (True, 50)
    assert (fight.game.rules.explode_on, fight.game.modifiers[1]) == (6, -1)
    assert (fight.false_rolls(), len(fight.undone)) == ([], 1)
    assert fight.notes == {"place": "the docks"}


def test_no_change_of_full_health_heals():
    position = at("A5")
    for full in (5, 12, 30):
        position = edits.set_sheet(position, 0, load_fighter("abel").but(health=full))
        assert position.status(0).health == 5
    assert edits.set_sheet(position, 0, load_fighter("abel").but(health=3)).status(0).health == 3


RULES = {
    "conditions": {"locked": {"until": "free"}, "dazed": {"until": "defence"}},
    "clothing": {"clothed": {"soak": 2}},
}


@pytest.mark.parametrize(
    ("technique", "idle", "possible"),
    [
        ({"effects": ["choke"]}, "A:body:C", "A:throat:C"),
        ({"effects": ["grip_throat", "choke"]}, "B:throat:C", ""),
        ({"effects": ["wound", "get_free"]}, "A-C", "C:body:A"),
        ({"effects": ["topple"]}, "C9p", ""),
        ({"effects": ["push"]}, "", "A-C"),
        ({"effects": ["seize"]}, "C:weapon:none", ""),
        ({"effects": ["pick_up"]}, "", "C:weapon:none"),
        ({"effects": [{"give": "locked"}]}, "", "B:body:C"),
        ({"effects": [{"clear": "dazed"}]}, "", "A+dazed"),
        ({"effects": ["wound"], "on_failure": ["release"]}, "", "A:body:C"),
    ],
)
def test_a_contest_is_refused_where_one_of_its_effects_could_do_nothing(technique, idle, possible):
    technique = {"skill": "melee", "terms": [], **technique}
    with pytest.raises(IllegalError, match="would change nothing"):
        edits.improvise(at(idle, rules=RULES), technique, "guard")
    assert edits.improvise(at(possible, rules=RULES), technique, "guard").needs_roll


def test_what_armour_or_a_defence_takes_away_counts_for_a_contest():
    position, blow = at("C+dazed", rules=RULES), {"skill": "melee", "effects": [{"hurt": 2}]}
    with pytest.raises(IllegalError, match="the opponent loses 2 health"):
        edits.improvise(position, blow, "guard")
    assert edits.improvise(position, blow | {"pierces": True}, "guard").needs_roll
    again = {"skill": "melee", "effects": [{"give": "dazed"}], "defences": ["dodge"]}
    assert edits.improvise(position, again, "guard").needs_roll


def test_a_fight_that_is_called_off_stays_so_until_somebody_joins(tmp_path):
    fight = Fight("abel", "baker", seed=1).play("approach")
    fight.edit(edits.call_off(fight.position))
    fight.edit(edits.adjust(fight.position, "abel", health=3))
    fight.save(tmp_path / "fight.json")
    ended = Fight.load(tmp_path / "fight.json").position
    assert ended == fight.position
    assert (ended.is_over, ended.winner, ended.is_called_off) == (True, None, True)
    assert edits.flee(ended, "baker").winner == 0
    resumed = edits.join(ended, ended.game.fighters[1], 1)
    assert (resumed.phase, resumed.round, resumed.turn) == ("act", 1, 0)
