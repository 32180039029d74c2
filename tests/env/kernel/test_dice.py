"""Pools and contests against icepool."""

from collections import Counter

import icepool
import numpy as np
import pytest

from randori.env import Fighter, Game, IllegalError, Position, Rules
from randori.env.kernel.dice import pool_odds
from randori.env.play.steps import seeded_roll

DICE = [
    {},
    {"sides": 10, "success_on": 8, "explode_on": 10},
    {"sides": 10, "success_on": 6, "double_on": 10, "cancel_on": 1},
    {"sides": 8, "success_on": 5, "explode_on": 8, "double_on": 7, "cancel_on": 3},
    {"sides": 2, "success_on": 2, "explode_on": 2, "cancel_on": 1},
]


def reference(rules, dice):
    def worth(face):
        doubles = face >= (rules.double_on or 999)
        return (face >= rules.success_on) + doubles - (face <= (rules.cancel_on or 0))

    faces = [
        worth(face) + icepool.Again if face >= (rules.explode_on or 999) else worth(face)
        for face in range(1, rules.sides + 1)
    ]
    die = icepool.Die(faces, again_depth=45 if rules.sides == 2 else 15, again_end=0)
    return (dice @ die).clip(0, None)


@pytest.mark.parametrize("keys", DICE, ids=str)
def test_a_pools_odds(keys):
    rules = Rules(**keys)
    pools = pool_odds(rules, 7)
    for dice in (0, 1, 2, 7):
        die = reference(rules, dice)
        expected = [float(die.probability(n)) for n in range(len(pools[dice]))]
        assert pools[dice] == pytest.approx(expected, abs=1e-11)
        assert pools[dice].sum() == pytest.approx(1, abs=1e-13)


@pytest.mark.parametrize("contest", ["book", "opposed"])
@pytest.mark.parametrize("keys", DICE[:4], ids=str)
def test_a_strikes_chance_against_the_best_defence(keys, contest):
    rules = Rules(**keys, contest=contest)
    sheet = Fighter(name="x", melee=4, dodge=2, athletics=0, acrobatics=0)
    position = Position.parse(Game.duel(sheet, sheet, rules), "A-B")
    pools, lands = [reference(rules, dice) for dice in range(5)], 0.0
    for rolled in range(1, pools[4].max_outcome() + 1):
        if contest == "opposed":
            fails = [pools[dice].probability("<", rolled) for dice in (2, 4)]
        else:
            fails = [pools[max(dice - rolled, 0)].probability(0) for dice in (2, 4)]
        lands += float(pools[4].probability(rolled) * min(fails))
    [strike] = [option for option in position.options() if option.move.action == "strike"]
    assert strike.chance == pytest.approx(lands, abs=1e-10)


def test_seeded_dice_explode_and_fall_by_the_odds():
    rules, count = Rules(**DICE[3]), 3000
    rolls = [seeded_roll(rules, 3, 1, number) for number in range(count)]
    assert all(len(roll.faces) == 3 + roll.faces.count(8) for roll in rolls)
    seen = Counter(roll.successes for roll in rolls)
    for successes, chance in enumerate(pool_odds(rules, 3)[3][:7]):
        assert seen[successes] / count == pytest.approx(chance, abs=4 * np.sqrt(chance / count))


@pytest.mark.parametrize(("keys", "most"), [({}, 5), ({"double_on": 6}, 10), (DICE[1], 9999)])
def test_how_many_successes_can_be_typed_for_five_dice(keys, most):
    rolling = Position.parse(Game.duel("thug", "abel", keys), "A-B strike:B")
    assert rolling.roll(most).play("block").roll(0).status("abel").health == max(12 - most, 0)
    with pytest.raises(IllegalError):
        rolling.roll(most + 1)
