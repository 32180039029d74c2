"""The rules of a player's practice: the table's, less whatever it does not need."""

from dataclasses import replace

import pytest
from rulebooks import draw_game, played

from randori.app.web.share.known_rules import known_rules
from randori.env import Fighter, Game, Rules, load_fighter


def offered(position):
    return {
        option.move.action: (option.pool, option.chance, option.threshold)
        for option in position.options()
    }


def statuses(position, counters):
    found = [position.status(row) for row in (0, 1)]
    return [replace(one, counters={n: one.counters[n] for n in counters}) for one in found]


@pytest.mark.parametrize("mechanics", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_a_duel_goes_exactly_as_under_the_whole_rules(seed, mechanics):
    game = draw_game(seed, techniques=5, rounds=6, health=8, mechanics=mechanics)
    sheets = [one.but(techniques=one.techniques[seed % 3 :: 3]) for one in game.fighters]
    position = Game.duel(*sheets, known_rules(game.rules, sheets)).start()
    for step in played(Game.duel(*sheets, game.rules), seed).steps:
        assert offered(position) == offered(step.before)
        event = step.event
        position = (
            position.roll(event.successes) if position.needs_roll else position.play(event.action)
        )
        counters = position.game.rules.counters
        assert statuses(position, counters) == statuses(step.after, counters)


def test_what_only_a_secret_leads_to_is_secret_too():
    hex_ = {"trained": True, "skill": "sorcery", "effects": [{"give": "cursed"}]}
    rules = Rules(
        skills={"sorcery": 0},
        weapons={"doom": {"damage": 9, "close_penalty": 0}},
        conditions={"cursed": {"bars": ["hex"]}, "withered": {}},
        techniques={
            "hex": hex_,
            "wither": {"needs": ["target_cursed"], "effects": [{"give": "withered"}]},
            "stand": {"needs": [*Rules().techniques["stand"].needs, "not withered"]},
        },
    )
    abel = load_fighter("abel")
    assert known_rules(rules, [abel]) == Rules()
    assert known_rules(rules, [abel.but(techniques=["hex"], weapon="doom")]) == rules


def test_a_blank_books_secret_takes_its_defence_counter_modifier_and_skills_with_it():
    plain = {
        "base": "blank",
        "skills": {"blades": 2, "body": 3},
        "soak_roll": "body",
        "techniques": {"cut": {"skill": "blades", "defences": ["parry"], "effects": ["wound"]}},
        "defences": {"parry": {"skill": "blades"}},
    }
    hex_ = {"skill": "2 - target_will", "defences": ["ward"], "effects": [{"drain": {"soul": 1}}]}
    whole = Rules(**plain).but(
        skills=plain["skills"] | {"will": 1, "faith": 1},
        counters={"soul": {"full": "faith"}},
        techniques={"hex": hex_ | {"trained": True}, "cut": {"defences": ["parry", "mist"]}},
        defences={"ward": {"skill": 2}, "mist": {"skill": 9, "trained": True}},
        modifiers={"dread": {"to": ["parry"], "against": ["hex"], "dice": -1}},
    )
    hero = Fighter(name="hero")
    assert known_rules(whole, [hero]) == Rules(**plain)
    assert known_rules(whole, [hero.but(techniques=["hex", "mist"])]) == whole
