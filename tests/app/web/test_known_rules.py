"""The rules of a player's practice: the table's, less whatever it does not need."""

import pytest
from rulebooks import draw_game, played

from randori.app.web.share.known_rules import known_rules
from randori.env import Game, Rules, load_fighter


def offered(position):
    return {option.move.action: (option.pool, option.chance) for option in position.options()}


@pytest.mark.parametrize("seed", range(40))
def test_a_duel_goes_exactly_as_under_the_whole_rules(seed):
    game = draw_game(seed, techniques=5, rounds=6, health=8)
    sheets = [one.but(techniques=one.techniques[seed % 3 :: 3]) for one in game.fighters]
    position = Game.duel(*sheets, known_rules(game.rules, sheets)).start()
    for step in played(Game.duel(*sheets, game.rules), seed).steps:
        assert offered(position) == offered(step.before)
        event = step.event
        position = (
            position.roll(event.successes) if position.needs_roll else position.play(event.action)
        )
        assert [position.status(row) for row in (0, 1)] == [
            step.after.status(row) for row in (0, 1)
        ]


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
