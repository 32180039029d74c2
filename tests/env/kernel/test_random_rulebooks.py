"""Fights under random rulebooks and goals, step by step against the rules in plain Python."""

import json

import pytest
from plain_rules import PlainFight
from rulebooks import draw_game, played

from randori.env import Game, Move, Position, load_scene
from randori.env.model import vocabulary as v
from randori.env.play.fight import from_record
from randori.env.play.records import to_record

SIZES = [(1, 1), (1, 2), (3, 1), (2, 2), (2, 3)]
SEEN = "health breath tokens prone holds grip out runs weapon_of counters"


@pytest.fixture(scope="module")
def fights():
    games = [
        draw_game(
            n,
            SIZES[n % 5],
            techniques=3 + n % 6,
            rounds=8,
            health=9,
            stakes=n % 3 > 0,
            mechanics=n >= 70,
        )
        for n in range(170)
    ]
    # Random play seldom reaches these two endings.
    goal = {"capture": "thug", "escape": {"who": "thug", "turns": 1}}
    chase = Game.of(load_scene({"sides": [["thug"], ["cossack"]], "goal": goal}))
    chases = [played(chase, seed) for seed in range(8)]
    return [*chases, *(played(game, seed) for game in games for seed in range(2))]


def check(plain, position):
    assert (position.phase, position.round) == (plain.phase, plain.round)
    if position.phase in ("act", "over"):
        assert set(position.floor) == plain.floor
        for me in plain.all:
            status = position.status(me.row)
            assert all(getattr(status, key) == getattr(me, key) for key in SEEN.split())
            assert (set(status.contacts), set(status.conditions)) == (me.contacts, me.conditions)
    if position.is_over:
        assert (position.winner, position.ending) == plain.result
    elif position.needs_roll:
        assert position.pool.dice == plain.dice
    else:
        assert set(position.moves()) == plain.moves()
        assert position.turn == plain.me.row


def test_every_step_follows_the_rules(fights):
    used = set()
    for fight in fights:
        check(plain := PlainFight(fight.game), fight.start)
        for step in fight.steps:
            if isinstance(step.event, Move):
                plain.play(step.event)
            else:
                plain.roll(step.event.successes)
            check(plain, step.after)
        used |= plain.used
    words = {*v.PAIR_FACTS, *v.OWN_FACTS, *v.EFFECTS, *v.UNTILS, *v.ENDINGS}
    words |= {"endure", "soak_roll", "refill round", "refill turn_start"}
    assert words - used == {"cleared", "beaten", "ruling"}


def test_every_position_survives_its_text(fights):
    for fight in fights[::3]:
        for position in [*list(fight.replay())[::7], fight.position]:
            assert Position.parse(fight.game, str(position)) == position


def test_a_saved_fight_replays_the_same(fights):
    for fight in fights[::7]:
        copy = from_record(json.loads(json.dumps(to_record(fight))))
        assert (copy.start, copy.steps, copy.false_rolls()) == (fight.start, fight.steps, [])


def test_a_moves_chance_is_what_its_dice_add_up_to_and_a_closed_one_says_why(fights):
    for fight in fights[::8]:
        for position in [p for p in fight.replay() if p.phase == "act"][2:10:4]:
            for option in position.options(unavailable=True):
                assert option.legal == (option.move in position.moves()) == (not option.reason)
                if option.legal and option.pool:
                    rolling, lands = position.play(option.move), 0.0
                    for successes, chance in list(enumerate(rolling.odds()))[option.threshold :]:
                        after = rolling.roll(successes)
                        holds = (
                            [o.chance for o in after.options()] if after.phase == "defend" else []
                        )
                        lands += chance * (1 - max(holds, default=0))
                    assert option.chance == pytest.approx(lands, abs=1e-12)
