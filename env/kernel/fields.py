"""What changes about a fighter in a fight, each field declared once.

From this list come the row's layout and the solver's key (`layout.py`), the values at the start
(`memory.restart`), the marks in a position's text (`play/notation.py`), and the features that the
v1 environments observe (`gym/names.py`).
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ..model.rules import Rules
from ..model.vocabulary import MAX_COUNTERS, MAX_ROUNDS

NONE = -1
MAX_TOKENS = 99

# The numbers of the weapon in hand, and in `own_weapon` those of the sheet's.
WEAPON_FIELDS = ("armed", "damage", "close_penalty", "weapon_dice", "weapon_block", "reach")


@dataclass(frozen=True)
class Field:
    name: str
    dtype: str = "i1"
    start: int | str = 0
    """A number, or the field of the sheet that it is copied from."""
    most: int | str = 1
    """For a field with a mark or a feature: a number, or the setting that gives it."""
    mark: str = ""
    """Its letter in a position's text. The number follows, unless `most` is 1."""
    observed: Literal["share", "count", "flag"] | None = None
    """As a share of `most`, as a count that is mostly small, or as 0 or 1."""
    used_by: Callable[[Rules], bool] = lambda rules: True
    """Other rules do not observe it, so a new field leaves their spaces as they were."""


# A field with no mark or feature here refers to other rows or to names, and has words of its own.
FIELDS = (
    Field("health", start="full_health"),
    Field("tokens", most=MAX_TOKENS, mark="t", observed="count"),
    Field("breath_lost", most="breath", mark="b", observed="share"),
    Field("prone", mark="p", observed="flag"),
    Field("grip", start=NONE),  # the row that it holds
    Field("on_throat"),
    Field("out"),
    Field("conditions", "u1", start="first_conditions"),  # a bit for each
    Field("contacts", "u2"),  # a bit for each row
    Field("weapon", start=NONE),  # the row of the first owner of the weapon in hand
    Field("runs", "u1", most=MAX_ROUNDS, mark="r"),
    Field("counters", f"{MAX_COUNTERS}i1", start="full_counters"),
    *map(Field, WEAPON_FIELDS),
)


def observed_fields(rules: Rules) -> list[Field]:
    """The shares, then the counts, then the flags."""
    used = [field for field in FIELDS if field.used_by(rules)]
    return [f for scale in ("share", "count", "flag") for f in used if f.observed == scale]


def greatest(field: Field, rules: Rules) -> int:
    return field.most if isinstance(field.most, int) else int(getattr(rules, field.most))
