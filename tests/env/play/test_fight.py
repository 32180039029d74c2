"""Fights as programs use them: dice, undo, rulings, texts and records."""

import contextlib
import json

import places
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from randori.agents import appraise
from randori.env import (
    Fight,
    FileError,
    Game,
    IllegalError,
    MalformedError,
    Position,
    RandoriError,
    edits,
    load_fighter,
)
from randori.env.play.fight import from_record
from randori.env.play.records import to_record

RELEASED = places.STORED / "4adf1b6"
GAME = Game.duel("abel", "baker")


def at(text):
    return Position.parse(GAME, text)


def scuffle(seed=3):
    return Fight("abel", "baker", seed=seed).play("approach").play("intercept").roll()


def test_the_seed_decides_the_dice_even_across_undo_and_saving(tmp_path):
    fight = scuffle()
    rolled = fight.steps[-1].event
    fight.undo().save(tmp_path / "fight.json")
    assert Fight.load(tmp_path / "fight.json").roll().steps[-1].event == rolled
    assert len({scuffle(seed).steps[-1].event.faces for seed in range(5)}) > 1


def test_a_doctored_roll_is_found():
    record = to_record(scuffle())
    record["events"][-1] = {"roll": 4, "faces": [6, 6, 6, 6]}
    assert from_record(record).false_rolls() == [2]


def test_undo_and_redo_cross_rulings_and_survive_saving():
    fight = Fight(at("B12b3t1 A:throat:B"))
    before = fight.position
    fight.edit(edits.set_grip(before, "abel", None), "a shove")
    fight.edit(edits.set_sheet(fight.position, 1, load_fighter("cossack")))
    after = fight.position
    assert after.status(1).breath == 4
    copy = from_record(to_record(fight.undo(2)))
    assert copy.position == before
    assert copy.redo(2).position == after
    with pytest.raises(IllegalError, match="Cannot undo 3 of 2"):
        copy.undo(3)


@pytest.mark.parametrize(
    ("act", "error", "words"),
    [
        (lambda f: f.play("strke"), MalformedError, "Did you mean 'strike'"),
        (lambda f: f.play("dodge"), IllegalError, "Open: approach"),
        (lambda f: f.roll(), IllegalError, "No dice are due"),
        (lambda f: f.play("approach").play("intercept").roll(5), IllegalError, "0 to 4"),
        (lambda f: f.play("approach").play("intercept").roll(1.5), MalformedError, "whole"),
    ],
)
def test_a_wrong_step_is_explained(act, error, words):
    with pytest.raises(error, match=words):
        act(Fight("abel", "baker"))


def test_rulings_draw_their_consequences():
    beaten = edits.adjust(at("A:throat:B"), "baker", health=0)
    assert (beaten.winner, beaten.ending, beaten.status(0).holds) == (0, "ruling", None)
    assert not edits.adjust(beaten, "baker", health=20).is_over
    assert edits.adjust(at("A:throat:B"), 1, breath=0).status(1).out == "choked"
    assert edits.skip_turn(at("B12t1")) == at("turn:B")
    assert edits.set_contact(at("A:body:B throw:B:2"), 0, 1, False) == at("")
    assert edits.adjust(at("A-B strike:B:2"), 1, tokens=1).phase == "defend"
    assert str(edits.set_modifier(at("A-B strike:B"), 0, -3).pool) == "8 melee − 3 modifier = 5"
    assert edits.set_order(at(""), ["baker", "abel"]).turn == 1
    assert edits.set_rules(at("B12b3 A:throat:B"), GAME.rules.but(breath=2)).winner == 0
    with pytest.raises(IllegalError, match="nobody holds its throat"):
        edits.adjust(at(""), 0, breath=2)


def test_fighters_join_and_flee():
    joined = edits.join(at("A9 A:body:B turn:B"), load_fighter("baker"), side=1)
    assert joined.game.names == ("abel", "baker", "baker 2")
    assert str(edits.flee(joined, "baker")) == "r1 A9 B12f C12 turn:C"


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("A13", IllegalError, "health of abel must be from 0 to 12"),
        ("C5", MalformedError, "the fighters here are A, B"),
        ("A5 A6", MalformedError, "given twice"),
        ("r31", IllegalError, "round must be from 1 to 30"),
        ("A-B strke:B", MalformedError, "Did you mean 'strike'"),
        ("A-B strike:B:9", IllegalError, "from 1 to 8 successes"),
        ("A:body:A", IllegalError, "cannot be in contact"),
        ("throw:B", IllegalError, "cannot be rolling for throw"),
        ("B0", IllegalError, "the fight is over"),
        ("hello", MalformedError, "looks like this"),
    ],
)
def test_a_wrong_position_text_is_explained(text, error, words):
    with pytest.raises(error, match=words):
        at(text)


WORDS = st.from_regex(
    r"r[0-3]|[ABC][0159](t\d|b[0-5]|p|f)?|[AB]-[AB]|[AB]:(body|throat):[AB]|turn:[AB]|approached"
    r"|over(:wait|:choke)?|(approach|strike|intercept|choke|throw|let_in|dodge|wait|wriggle):[AB]"
    r"(:\d(:dodge|:block|:throw)?)?",
    fullmatch=True,
)


@settings(max_examples=500)
@given(st.lists(WORDS, max_size=4) | st.lists(WORDS | st.text(max_size=5), max_size=4))
def test_any_text_is_refused_or_is_a_position_that_can_be_played_and_judged(words):
    try:
        position = at(" ".join(words))
    except RandoriError:
        return
    assert Position.parse(GAME, str(position)) == position
    assert position.is_over or position.needs_roll or position.moves()
    assert 0 <= appraise(position, exact=False).score <= 100


def places(data, path=()):
    yield path
    children = data.items() if isinstance(data, dict) else enumerate(data)
    for key, child in children if isinstance(data, dict | list) else ():
        yield from places(child, (*path, key)) if isinstance(child, dict | list) else [(*path, key)]


RECORD = json.loads((RELEASED / "fight-1.json").read_text(encoding="utf-8"))
JUNK = st.sampled_from([None, -1, 0, 7, 10**30, 1.5, True, "", "x", "A0", [], [9], {}, {"a": 1}])


@settings(max_examples=400)
@given(st.sampled_from(list(places(RECORD))[1:]), JUNK)
def test_a_broken_record_gives_a_file_error_and_nothing_worse(path, junk):
    record = part = json.loads(json.dumps(RECORD))
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = junk
    with contextlib.suppress(FileError):
        fight = from_record(record)
        assert from_record(to_record(fight)).position == fight.position


def test_a_record_names_the_event_that_breaks_the_rules():
    record = to_record(scuffle())
    record["events"][1] = {"move": "choke"}
    with pytest.raises(FileError, match=r"f\.json, event 2: baker cannot choke"):
        from_record(record, "f.json")
    with pytest.raises(FileError, match="newer Randori"):
        from_record(record | {"format": 4})


def test_a_fight_saved_in_format_1_opens_whole():
    fight = Fight.load(RELEASED / "fight-1.json")
    assert fight.game.names == ("Авель", "baker", "thug")
    assert fight.notes == {"place": "the docks"}
    assert fight.false_rolls() == []
    assert str(fight.position) == "r1 A12t1 B12t1 C12 A:throat:B turn:C"
    assert len(fight.undone) == 1
