"""Who fights whom, in what order, under which rules."""

from pydantic import BaseModel, ConfigDict

from .fighters import Fighter
from .rules import Rules


class Scene(BaseModel):
    """Two sides of one to four fighters.

    `order` counts the fighters from 0 through the first side and then the second. Without it the
    sides take turns.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    sides: tuple[tuple[Fighter, ...], tuple[Fighter, ...]]
    order: tuple[int, ...] | None = None
    rules: Rules = Rules()
