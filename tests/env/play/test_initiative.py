"""Initiative beside a starting position, and the record of its rolls."""

import json

import numpy as np
import pytest

from randori.env import Fight, Game, Position, RandoriError, load_scene
from randori.env.batch.dealing import initial_states
from randori.env.play.fight import from_record
from randori.env.play.records import to_record
from randori.eval.compare.copies import against_copies

# Abel is down already, and the thug breaks as its first turn begins.
SCENE = {
    "sides": [["abel", "judoka"], ["guard", "thug"]],
    "initiative": "dodge",
    "position": "A0 B5p D2 C:body:B",
    "morale": {"thug": 50},
}


def game(**changes):
    return Game.of(load_scene(SCENE | changes))


def test_the_fighters_stand_as_written_whoever_wins_the_initiative():
    starts = [Fight(game(), seed=seed).start for seed in range(30)]
    assert {start.turn for start in starts} == {1, 2}
    assert {start.status("thug").out for start in starts} == {None, "fled"}
    for start in starts:
        judoka = start.status("judoka")
        assert (judoka.health, judoka.prone, judoka.held_by) == (5, True, (2,))
        assert start.turn == next(row for row in start.game.order if row in (1, 2))


def test_a_batch_opens_as_single_fights_in_its_orders_do():
    states = initial_states(game(), 40, np.random.default_rng(0))
    orders = states["order"][:, :4].tolist()
    assert len(set(map(tuple, orders))) > 4
    for at, order in enumerate(orders):
        fixed = game(initiative=None, order=[row + 1 for row in order])
        assert Position(fixed, states[at : at + 1]) == fixed.start()


@pytest.mark.parametrize("word", ["turn:B", "r2", "acted:C", "approached", "strike:C"])
def test_a_position_in_which_a_turn_has_begun_cannot_roll(word):
    with pytest.raises(RandoriError, match="takes the place of"):
        game(position=f"A-C {word}")


def test_copies_of_a_foe_keep_both_the_initiative_and_the_start():
    copies = against_copies(game(), 2, 3)
    assert (copies.initiative, copies.start().status("judoka").health) == ("dodge", 5)


def test_the_rolls_are_saved_with_the_fight():
    typed = Fight(game(), initiative=[0, 1, 2, 0])
    assert typed.game.order[:2] == (2, 1)
    for fight in (typed, Fight(game(), seed=3)):
        record = json.loads(json.dumps(to_record(fight)))
        assert from_record(record).initiative == fight.initiative
    assert [len(roll.faces) for roll in fight.initiative.rolls] == list(game().initiative_dice)
    record["initiative"]["rolls"].pop()
    with pytest.raises(RandoriError, match="each of the 4 fighters"):
        from_record(record)
    with pytest.raises(RandoriError):
        Fight("abel", "baker", initiative=[1, 0])
