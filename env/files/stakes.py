"""The keys of a scene file that name its fighters: the order, the goals, nerve and cover."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..errors import FileError, shown, suggest
from ..model.scenes import Escape, Goal, HoldOut, Scene
from ..places import at, inside
from ..words import Message
from .spellings import Spellings, items, name_key, number, percent, tidy

_GOALS = Spellings(
    Goal.model_fields,
    {"protect": "охранять", "capture": "пленить", "escape": "побег", "hold_out": "продержаться"},
)
_ESCAPE = Spellings(Escape.model_fields, {"who": "кто", "turns": "ходы, ходов"})
_HOLD_OUT = Spellings(HoldOut.model_fields, {"side": "сторона", "rounds": "раунды, раундов"})


class Cast:
    """A scene's fighters, found by name or by a number from 1.

    In a list, a name said again is the next fighter of that name.
    """

    def __init__(self, given: Sequence[str], names: Sequence[str], source: str) -> None:
        """`given` are the names on their sheets, and `names` tell the namesakes apart."""
        self.given, self.names, self.source = given, names, source

    def order(self, given: Any) -> list[int]:
        place = inside(self.source, "order")
        order = self._rows(given, "order")
        if missing := [name for row, name in enumerate(self.names) if row not in order]:
            raise FileError(at(place, Message("file.scene.left_out", names=missing)))
        return order

    def listed(self, given: Any, key: str) -> list[str]:
        return [self.names[row] for row in self._rows(given, key)]

    def goal(self, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given  # The model refuses it.
        goal = _GOALS.rename(given, inside(self.source, "goal"))
        goal = {key: value for key, value in goal.items() if value is not None}
        if "protect" in goal:
            goal["protect"] = self.listed(goal["protect"], "goal.protect")
        if "capture" in goal:
            goal["capture"] = self._one(goal["capture"], "goal.capture")
        for key, spellings in (("escape", _ESCAPE), ("hold_out", _HOLD_OUT)):
            if isinstance(goal.get(key), Mapping):
                parts = spellings.rename(goal[key], inside(self.source, f"goal.{key}"))
                goal[key] = {
                    part: self._one(value, "goal.escape.who") if part == "who" else number(value)
                    for part, value in parts.items()
                }
        return goal

    def morale(self, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        shares = map(percent, given.values())
        return dict(zip(self.listed(list(given), "morale"), shares, strict=True))

    def behind(self, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        covers = [self.listed(allies, "behind") for allies in given.values()]
        return dict(zip(self.listed(list(given), "behind"), covers, strict=True))

    def _one(self, given: Any, key: str) -> str:
        if len(found := self.listed(given, key)) != 1:
            problem = Message("file.scene.only_one", found=shown(given))
            raise FileError(at(inside(self.source, key), problem))
        return found[0]

    def _rows(self, given: Any, key: str) -> list[int]:
        place = inside(self.source, key)
        is_one = type(given) is int or (isinstance(given, str) and self._meant(given))
        entries = [given] if is_one else items(given)
        if not isinstance(entries, list):
            raise FileError(at(place, Message("file.scene.order_not_list", found=shown(given))))
        rows: list[int] = []
        for entry in entries:
            if not (meant := self._meant(entry)):
                hint = Message("file.scene.numbered", n=len(self.names))
                if isinstance(entry, str) and tidy(entry):
                    hint = suggest(tidy(entry), self.names)
                stranger = Message("file.scene.stranger", name=shown(entry), hint=hint)
                raise FileError(at(place, stranger))
            if not (waiting := [row for row in meant if row not in rows]):
                twice = Message("file.scene.listed_twice", name=shown(self.names[meant[0]]))
                raise FileError(at(place, twice))
            rows.append(waiting[0])
        return rows

    def _meant(self, entry: Any) -> list[int]:
        if isinstance(entry, str):
            for spelling in (lambda name: tidy(name).casefold(), name_key):
                called = [*enumerate(self.names), *enumerate(self.given)]
                if meant := [row for row, name in called if spelling(name) == spelling(entry)]:
                    return meant
        rows = range(0 if isinstance(entry, bool) else len(self.names))
        return [row for row in rows if number(entry) == row + 1]


def written_stakes(scene: Scene, names: Sequence[str]) -> dict[str, Any]:
    """The same keys as a file writes them, with these names for the rows."""
    cast = list(zip(names, scene.roles, strict=True))
    goal = {
        "protect": [name for name, role in cast if role.protected],
        "capture": next((name for name, role in cast if role.captive), None),
        "escape": next(({"who": n, "turns": role.runs} for n, role in cast if role.runs), None),
        "hold_out": scene.goal.hold_out and scene.goal.hold_out.model_dump(),
    }
    stakes = {
        "order": [names[row] for row in scene.order or ()],
        "goal": {key: value for key, value in goal.items() if value},
        "morale": {name: role.morale for name, role in cast if role.morale is not None},
        "leaders": [name for name, role in cast if role.leader],
        "behind": {name: [names[row] for row in role.behind] for name, role in cast if role.behind},
    }
    return {key: value for key, value in stakes.items() if value}
