"""What holds in every position of every fight, under any rules."""

import json
from math import isclose

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from randori.env import Fight, Fighter, Position, Rules, Scene
from randori.env.play.fight import from_record
from randori.env.play.records import to_record

skill, amount = st.integers(0, 12) | st.just(30), st.integers(0, 4) | st.just(30)
fighters = st.builds(
    Fighter,
    name=st.just("x"),
    melee=skill,
    dodge=st.integers(0, 5),
    athletics=skill,
    acrobatics=skill,
    health=st.integers(1, 25),
    clothing=st.sampled_from(["clothed", "clothed", "bare", "oiled"]),
    weapon=st.sampled_from([None, None, "baton", "knife", "sabre"]),
)
rules = st.builds(
    Rules,
    success_on=st.integers(1, 6),
    min_defence_dice=st.integers(0, 2),
    action_gives_token=st.booleans(),
    defence_gives_token=st.booleans(),
    round_limit=st.integers(1, 8),
    control_zone=st.booleans(),
    throat_penalty=st.integers(0, 4),
    shift_bonus=amount,
    throw_damage=amount,
    melee_escape=st.booleans(),
    allow_wait=st.booleans(),
    prone_penalty=amount,
    breath=st.integers(1, 8),
)


def scenes(most):
    side = st.lists(fighters, min_size=1, max_size=most).map(tuple)
    return st.builds(Scene, sides=st.tuples(side, side), rules=rules)


@st.composite
def fights(draw):
    """Played at random, with a taste for grips, where the awkward cases are."""
    seed = draw(st.integers(0, 2**32))
    fight, rng = Fight(draw(scenes(1) | scenes(4)), seed=seed), np.random.default_rng(seed)
    while not fight.position.is_over:
        if fight.position.needs_roll:
            fight.roll()
            continue
        moves = fight.position.moves()
        assert moves, f"no legal move in {fight.position}"
        taste = np.array([4.0 if "grab" in move.action else 1.0 for move in moves])
        fight.play(moves[rng.choice(len(moves), p=taste / taste.sum())])
    return fight


@settings(max_examples=60)
@given(fights())
def test_odds_sum_to_one_and_pools_are_the_dice_that_are_rolled(fight):
    for step in fight.steps:
        if step.before.needs_roll:
            assert isclose(sum(step.before.odds()), 1)
            assert len(step.event.faces) == step.before.pool.dice == len(step.before.odds()) - 1


@settings(max_examples=40)
@given(fights())
def test_a_moves_chance_is_what_its_dice_add_up_to(fight):
    for position in list(fight.replay())[:40]:
        for option in position.options():
            if option.pool is None or position.phase == "defend":
                continue
            rolling, lands = position.play(option.move), 0.0
            for successes, chance in list(enumerate(rolling.odds()))[1:]:
                defences = rolling.roll(successes)
                holds = [o.chance for o in defences.options() if defences.phase == "defend"]
                lands += chance * (1 - max(holds, default=0))
            assert isclose(option.chance, lands, abs_tol=1e-12)


@settings(max_examples=100)
@given(fights())
def test_grips_contacts_and_breath_agree_at_both_ends(fight):
    game = fight.game
    for position in [p for p in fight.replay() if p.phase in ("act", "over")]:
        statuses = [position.status(row) for row in range(len(game.fighters))]
        for row, status in enumerate(statuses):
            assert all(row in statuses[other].contacts for other in status.contacts)
            assert all(game.sides[other] != game.sides[row] for other in status.contacts)
            assert all(statuses[holder].holds == row for holder in status.held_by)
            if status.holds is not None:
                assert row in statuses[status.holds].held_by
                assert status.holds in status.contacts
            throat = [holder for holder in status.held_by if statuses[holder].grip == "throat"]
            assert len(throat) <= 1
            if status.out:
                assert (status.contacts, status.holds, status.held_by) == ((), None, ())
            elif not throat:
                assert status.breath == game.rules.breath


@settings(max_examples=60)
@given(fights())
def test_tokens_are_gone_when_a_turn_begins_and_the_out_are_skipped(fight):
    for position in fight.replay():
        if position.phase == "act" and not position.approached:
            assert position.status(position.turn).tokens == 0
            assert position.status(position.turn).out is None


@settings(max_examples=40)
@given(fights())
def test_a_replay_reproduces_the_fight(fight):
    copy = from_record(json.loads(json.dumps(to_record(fight))))
    assert copy.steps == fight.steps
    assert copy.false_rolls() == []
    assert copy.undo(len(copy.steps)).position == fight.start


@settings(max_examples=30)
@given(fights())
def test_every_position_survives_its_text(fight):
    for position in list(fight.replay())[::3]:
        assert Position.parse(fight.game, str(position)) == position
