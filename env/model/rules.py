"""A rulebook: its settings, equipment, techniques and defences. What they do is in the kernel."""

import functools
from collections.abc import Collection, Generator
from typing import Any, Literal, Self

from pydantic import model_validator

from ..errors import RandoriError
from ..words import Message
from . import checks, fitting, labels
from .bases import TABLES, differences, extended, with_removals
from .checked import Checked
from .fighters import Fighter
from .lines import ATTEMPT, FAILURE, LINE_KEYS
from .settings import Settings
from .techniques import Action, Technique


class Rules(Settings):
    """Every setting, with its default. The tables are extended, never replaced."""

    @model_validator(mode="after")
    def _check_the_whole(self) -> Self:
        checks.check_rules(self)
        return self

    def __hash__(self) -> int:
        values = (getattr(self, key) for key in _KEYS)
        return hash(tuple(len(value) if isinstance(value, dict) else value for value in values))

    def __iter__(self) -> Generator[tuple[str, Any], None, None]:
        """Pydantic's own would list the cached properties too."""
        yield from ((key, getattr(self, key)) for key in _KEYS)

    def skill_of(self, fighter: Fighter, skill: str) -> int:
        """A fighter's dice in any skill, even an added one that its sheet lacks."""
        given = fighter.all_skills
        found = given.get(skill, self.skills.get(skill))
        found = given.get(found) if isinstance(found, str) else found
        if found is None:
            raise fitting.lack_of(self, fighter, skill)
        return found

    def label(self, name: str) -> str:
        """What people call an action, a condition or else a skill. `Phrases.text` words it."""
        return labels.label(self, name)

    def skill_label(self, name: str) -> str:
        return labels.skill_label(self, name)

    def label_in(self, table: Literal["counters", "modifiers"], name: str) -> str:
        """The same for the tables that have names of their own."""
        return labels.label_in(self, table, name)

    @functools.cached_property
    def labels(self) -> dict[str, str]:
        """The label of each `action.NAME`, `skill.NAME`, `condition_name.NAME`, `counter_name.NAME`
        and `modifier_name.NAME`."""
        return labels.all_labels(self)

    @functools.cached_property
    def without_lines(self) -> "Rules":
        """The same game with nothing to read aloud, for telling whether two rulebooks agree."""
        return self._without(LINE_KEYS)

    @functools.cached_property
    def without_later_lines(self) -> "Rules":
        """With only the lines that files of format 2 could hold: an action's `narration`."""
        return self._without((ATTEMPT, FAILURE))

    def _without(self, of_actions: Collection[str]) -> "Rules":
        def bare(row: Checked) -> Checked:
            keys = of_actions if isinstance(row, Action) else LINE_KEYS
            return row.model_copy(update={key: None for key, _ in row if key in keys})

        tables = {key: {n: bare(row) for n, row in getattr(self, key).items()} for key in TABLES}
        settings: dict[str, Any] = dict(self) | tables
        return Rules.model_construct(**settings)

    def but(self, **changes: Any) -> "Rules":
        """A checked copy with changes: `rules.but(breath=3, weapons={"knife": {"damage": 3}})`."""
        if changes.get("base", self.base) != self.base:
            raise RandoriError(Message("rulebook.other_base"))
        settings = dict(self) | changes
        for table in TABLES:
            try:
                rows = extended(table, self.base, changes.get(table, {}), getattr(self, table))
            except ValueError as error:
                place = f"Rules: {table}"
                raise RandoriError(Message("rulebook.at", place=place, fault=error)) from None
            is_table = isinstance(rows, dict)
            settings[table] = with_removals(table, self.base, rows) if is_table else rows
        return Rules(**settings)

    def changes(self) -> dict[str, Any]:
        """What differs from the base's defaults, as a rules file would list it."""
        changed = differences(self.model_dump(mode="json"), _defaults(self.base))
        if "wounded" in changed:
            changed["wounded"] = dict(self.wounded)
        return ({"base": self.base} if self.base != "standard" else {}) | changed

    def check_technique(self, technique: Technique, place: str) -> None:
        """Raise ValueError if a technique names something that these rules lack."""
        self.known.check_action(place, technique, in_turn=True)
        checks.check_pool(self, technique, "", place)

    def check_equipment(self, fighter: Fighter) -> None:
        """Refuse a sheet with anything that these rules lack, or without a skill that they need."""
        fitting.check_sheet(self, fighter)


_KEYS = tuple(Rules.model_fields)


def _defaults(base: Literal["standard", "blank"]) -> dict[str, Any]:
    return Rules(base=base).model_dump(mode="json")
