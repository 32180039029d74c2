"""Pools and rolls as the API shows them."""

from pydantic import BaseModel, Field

from ....env.kernel import dice
from ....env.kernel.soundness import most_successes
from ....env.model.rules import Rules
from ....env.play.fight import Roll, Step
from ....env.play.moves import Pool
from ...wording import Wording


class TermView(BaseModel):
    name: str
    label: str
    dice: int | None = Field(description="Null on a phone, for a skill of an NPC.")


class PoolView(BaseModel):
    dice: int | None = Field(description="Null if a term is, until the dice are due.")
    most: int | None = Field(description="The successes that may be typed. Dice may explode.")
    terms: list[TermView]
    text: str


class RollView(BaseModel):
    dice: int = Field(description="For an NPC in the player-safe view, only the successful ones.")
    successes: int
    faces: list[int] | None = Field(
        description="Null for real dice, and when hidden. Those that explosions added come last."
    )
    hits: list[bool] | None
    worths: list[int] | None = Field(description="The successes of each face, from -1 to 2.")
    exploded: list[bool] | None
    sides: int


def pool_view(pool: Pool, rules: Rules, words: Wording) -> PoolView:
    terms = [
        TermView(name=term.name, label=words.text(label), dice=term.dice)
        for term, label in zip(pool.terms, pool.labels, strict=True)
    ]
    most = most_successes(rules, max(pool.dice, 0))
    return PoolView(dice=pool.dice, most=most, terms=terms, text=words.pool(pool))


def veiled_pool_view(pool: Pool, rules: Rules, words: Wording, *, due: bool) -> PoolView:
    """Without the other fighter's skills. One who is to roll must still be told how many dice."""
    view = pool_view(pool, rules, words)
    if not pool.reads_the_other:
        return view
    terms = [
        shown.model_copy(update={"dice": None}) if term.is_the_others else shown
        for term, shown in zip(pool.terms, view.terms, strict=True)
        if term.name != "minimum"
    ]
    dice, most = (view.dice, view.most) if due else (None, None)
    text = words.pool(pool, veiled=True, total=due)
    return PoolView(dice=dice, most=most, terms=terms, text=text)


def roll_view(step: Step, is_open: bool) -> RollView | None:
    roll, rules = step.event, step.before.game.rules
    if not isinstance(roll, Roll):
        return None
    faces = list(roll.faces) if is_open and roll.faces is not None else None
    worths = faces and [dice.worth(rules, face) for face in faces]
    return RollView(
        dice=step.before.pool.dice if is_open else roll.successes,
        successes=roll.successes,
        faces=faces,
        hits=None if worths is None else [worth > 0 for worth in worths],
        worths=worths,
        exploded=None if faces is None else [dice.explodes(rules, face) for face in faces],
        sides=rules.sides,
    )
