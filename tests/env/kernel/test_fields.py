"""What is derived from the one declaration of each field, and of each effect."""

import numpy as np
import pytest

from randori.env import Game, Position, Rules
from randori.env.gym.observers import Observer, SceneBounds
from randori.env.kernel import codes, effects, turns
from randori.env.kernel.fields import FIELDS, observed_fields
from randori.env.kernel.layout import LANDS
from randori.env.model import vocabulary as v


def test_lining_up_forgets_every_field():
    game = Game.duel("abel", "cossack")
    states = game.opening.copy()
    for field in FIELDS:
        states["fighters"][field.name][0, :2] = 1
    turns.line_up(states[0])
    assert states.tobytes() == game.opening.tobytes()


@pytest.mark.parametrize("field", observed_fields(Rules()), ids=lambda field: field.name)
def test_a_field_with_a_mark_is_read_written_and_observed(field):
    game, word = Game.duel("abel", "cossack"), f"A9{field.mark}{'2' * (field.most != 1)}"
    position = Position.parse(game, f"{word} B:throat:A")
    assert word in str(position).split()
    observer = Observer.of(game.rules, SceneBounds(), 1, False)
    [seen], _ = observer.observe(game.rulebook, position.states, 0)
    expected = {"share": 2 / 4, "count": 2 / 6, "flag": 1}[field.observed]
    assert seen[observer.features.index(f"self.{field.name}")] == pytest.approx(expected)
    assert seen[observer.features.index(f"enemy.{field.name}")] == 0


def test_every_effect_has_a_branch_and_an_unknown_one_is_an_error():
    game = Game.duel("abel", "cossack")
    book = np.array(game.rulebook)[0]

    def carry_out(code):
        states = game.opening.copy()
        book["actions"][codes.STRIKE]["effects"]["kind"][0] = code
        effects.take_effect(book, states[0], codes.STRIKE, LANDS, 0, 1, 1, 0)

    for code in range(len(v.EFFECTS)):
        carry_out(code)
    with pytest.raises(NotImplementedError):
        carry_out(codes.GAIN_GROUND + 1)
