"""A saved scene: a copy as it was saved, and links by which it follows the library."""

import re
from collections.abc import Callable, Sequence
from string import ascii_uppercase
from typing import Any

from pydantic import BaseModel, Field

from ....env.errors import RandoriError
from ....env.model.bases import BASES
from ....env.model.checked import Name
from ....env.model.fighters import Fighter
from ....env.model.scenes import Escape, Goal, HoldOut, Role, Scene, numbered
from ....env.play.game import Game
from ...session.seats import SeatPlan
from ...session.styles import AnyStyle, check_styles
from ...validation import Refusal, Strict
from .following import Cast, Copy, Followed, SheetLink, follow
from .identities import Contents, Ids
from .mentions import RULE_TABLES, Kind, Rename, RuleTable, renamed_action, tables_of, with_tables

MAX_NOTES = 2000
# In a position, as in `sweep:B:3:parry` and `A.luck=2`.
_CONTEST = re.compile(r"(?<!\S)(do:|over:)?(\w+)((?::[A-Pa-p](?::\d+)?)?)(?::(\w+))?(?!\S)")
_COUNTER = re.compile(r"(?<!\S)([A-Pa-p])\.(\w+)([=-])([0-9]{1,4})(?!\S)")
_KEYWORDS = ("turn", "acted", "approached")


class SceneLinks(Strict):
    fighters: list[SheetLink | None] = Field(description="By row.")
    entries: Ids = Field(default={}, description="By table of the rules, the id behind each name.")
    own_rules: bool = Field(default=False, description="If so, `entries` is what they borrow.")


class Staging(BaseModel):
    """How a scene is run, beside who is in it."""

    name: Name
    notes: str | None = Field(default=None, max_length=MAX_NOTES, description="Its story.")
    seats: list[SeatPlan] | None = Field(default=None, description="By row: who runs each fighter.")
    shipped: list[Name | None] | None = Field(
        default=None, description="By row: the built-in name that the page translates, if any."
    )
    own_rules: bool | None = Field(
        default=None, description="If false, it is played under the table's rules of the day."
    )
    links: SceneLinks | None = Field(
        default=None, description="What it follows. By default, whatever equals the user's own."
    )
    copies: list[Copy] = Field(default=[], description="What it uses that has been deleted.")


class NamedScene(Staging):
    scene: Scene


def check_rows(scene: Scene, *lists: Sequence[object] | None) -> None:
    """Refuse a list that is given by row, but is not as long as the scene's cast."""
    rows = len(scene.side_of)
    if any(one is not None and len(one) != rows for one in lists):
        raise Refusal("by_row", rows=rows)


def check_staging(
    scene: Scene, seats: Sequence[SeatPlan] | None, shipped: Sequence[object] | None
) -> None:
    check_rows(scene, seats, shipped)
    check_styles(scene.rules, *(seat.style for seat in seats or ()))


def linked(named: NamedScene, contents: Contents) -> NamedScene:
    """Ready to be stored: with links that, followed now, leave its sheets as they are."""
    scene, given, own = named.scene, named.links, named.own_rules
    if given and len(given.fighters) == len(scene.side_of):
        given = given.model_copy(update={"own_rules": given.own_rules if own is None else own})
        now = follow(_cast(scene, given), contents)
        rows = zip(given.fighters, _sheets(scene), _sheets_now(scene, given, now), strict=True)
        fighters = [link and _with_changes(link, *pair) for link, *pair in rows]
        own = (given.own_rules or scene.rules != now.rules) if own is None else own
    else:
        fighters = namesakes(scene, named.shipped, contents)
        own = scene.rules != contents.rules if own is None else own
    entries = given.entries if given else {}
    if not own:
        entries = {
            table: {name: id_ for name, id_ in contents.ids[table].items() if name in names}
            | entries.get(table, {})
            for table, names in tables_of(scene.rules).items()
        }
    links = SceneLinks(fighters=fighters, entries=entries, own_rules=own)
    styled = Cast(sheets=[], styles=_styles(named), own_rules=scene.rules if own else None)
    seats = _restyled(named, follow(styled, contents))
    return named.model_copy(update={"links": links, "copies": [], "seats": seats})


def namesakes(
    scene: Scene, shipped: Sequence[str | None] | None, contents: Contents
) -> list[SheetLink | None]:
    """By row, a link to the user's fighter that has this very sheet. `Ira 2` may be `Ira`."""
    own = {sheet.name: sheet for sheet in contents.fighters}
    links: list[SheetLink | None] = []
    for row, sheet in enumerate(_sheets(scene)):
        link = None
        for name in () if shipped and shipped[row] else (sheet.name, _unnumbered(sheet.name)):
            if not link and own.get(name) == sheet.model_copy(update={"name": name}):
                link = SheetLink(id=contents.ids["fighters"][name])
                link.changed = ["name"] * (name != sheet.name and link not in links)
        links.append(link)
    return links


def followed(named: NamedScene, contents: Contents) -> NamedScene:
    """A stored scene as it is played now."""
    scene, links = named.scene, named.links
    assert links
    try:
        now = follow(_cast(scene, links).model_copy(update={"styles": _styles(named)}), contents)
        scene = _recast(scene, _sheets_now(scene, links, now), now)
    except RandoriError:
        # It no longer fits the rules, as with a goal past their last round. The page follows
        # what it can when the scene is opened, and shows the fault where it can be mended.
        return named
    links = links.model_copy(update={"entries": now.entries})
    changes = {"scene": scene, "links": links, "copies": now.copies}
    return named.model_copy(update=changes | {"seats": _restyled(named, now)})


def stakes(names: Sequence[str], sides: Sequence[int], roles: Sequence[Role]) -> dict[str, Any]:
    """A scene's keys for goals, nerve and cover, from its rows."""
    named = list(zip(names, roles, strict=True))
    stands = zip(sides, (role.holds_out for role in roles), strict=True)
    goal = Goal(
        protect=tuple(name for name, role in named if role.protected),
        capture=next((name for name, role in named if role.captive), None),
        escape=next((Escape(who=name, turns=role.runs) for name, role in named if role.runs), None),
        hold_out=next((HoldOut(side=side + 1, rounds=last) for side, last in stands if last), None),
    )
    covered = {name: role.behind for name, role in named if role.behind}
    return {
        "goal": goal,
        "morale": {name: role.morale for name, role in named if role.morale is not None},
        "leaders": tuple(name for name, role in named if role.leader),
        "behind": {name: tuple(names[row] for row in rows) for name, rows in covered.items()},
    }


def _styles(named: NamedScene) -> list[AnyStyle | None]:
    return [seat.style for seat in named.seats or ()]


def _restyled(named: NamedScene, now: Followed) -> list[SeatPlan] | None:
    rows = zip(named.seats or (), now.styles, strict=True)
    return named.seats and [seat.model_copy(update={"style": style}) for seat, style in rows]


def _sheets(scene: Scene) -> tuple[Fighter, ...]:
    return scene.sides[0] + scene.sides[1]


def _unnumbered(name: str) -> str:
    return re.sub(r" \d+$", "", name)


def _with_changes(link: SheetLink, mine: Fighter, theirs: Fighter) -> SheetLink:
    differing = [key for key, value in mine if value != getattr(theirs, key)]
    return SheetLink(id=link.id, changed=list(dict.fromkeys([*link.changed, *differing])))


def _cast(scene: Scene, links: SceneLinks) -> Cast:
    also: dict[RuleTable, list[str]] = {"skills": [scene.initiative] if scene.initiative else []}

    def note(table: Kind, name: str) -> str:
        assert table != "fighters"
        also.setdefault(table, []).append(name)
        return name

    _position(scene, _sheets(scene), note)
    own = None
    if links.own_rules:
        tables = tables_of(scene.rules)
        for table in RULE_TABLES:
            for name in links.entries.get(table, {}).keys() - BASES[scene.rules.base].get(
                table, {}
            ):
                tables[table].pop(name, None)
        own = with_tables(scene.rules, tables)
    return Cast(
        sheets=list(_sheets(scene)),
        fighters=links.fighters,
        entries=links.entries,
        also=also,
        rules=scene.rules,
        own_rules=own,
    )


def _sheets_now(scene: Scene, links: SceneLinks, now: Followed) -> list[Fighter]:
    """A second copy of a fighter keeps its number."""
    sheets: list[Fighter] = []
    for link, old, new in zip(links.fighters, _sheets(scene), now.sheets, strict=True):
        again = link and new.name in (one.name for one in now.sheets[: len(sheets)])
        numbered_alike = _unnumbered(old.name) == _unnumbered(new.name)
        sheets.append(new.but(name=old.name) if again and numbered_alike else new)
    return sheets


def _recast(scene: Scene, sheets: list[Fighter], now: Followed) -> Scene:
    def rename(table: Kind, name: str) -> str:
        assert table != "fighters"
        return now.also[table][name]

    names, first = numbered(sheets), len(scene.sides[0])
    renamed = names != numbered(_sheets(scene))
    scene = scene.but(
        sides=(sheets[:first], sheets[first:]),
        rules=now.rules,
        position=_position(scene, sheets, rename),
        initiative=scene.initiative and rename("skills", scene.initiative),
        **(stakes(names, scene.side_of, scene.roles) if renamed else {}),
    )
    return _with_counters_cut(scene) if _COUNTER.search(scene.position or "") else scene


def _with_counters_cut(scene: Scene) -> Scene:
    """None starts above what is now its full."""
    game = Game.of(scene.but(position=None))

    def cut(word: re.Match[str]) -> str:
        row, figure = ascii_uppercase.index(word[1].upper()), int(word[4])
        full = game.full_counters(row) if row < len(game.fighters) else {}
        return f"{word[1]}.{word[2]}{word[3]}{min(figure, full.get(word[2], figure))}"

    return scene.but(position=_COUNTER.sub(cut, scene.position or ""))


def _position(scene: Scene, sheets: Sequence[Fighter], rename: Rename) -> str | None:
    """The start for these sheets. Where it only repeated a sheet, it repeats the new one."""
    if not scene.position:
        return scene.position
    text = _CONTEST.sub(lambda word: _contest(word, rename), scene.position)
    text = _COUNTER.sub(lambda w: f"{w[1]}.{rename('counters', w[2])}{w[3]}{w[4]}", text)
    for letter, old, new in zip(ascii_uppercase, _sheets(scene), sheets, strict=False):
        text = re.sub(rf"(?i)(?<!\S)({letter})(\d+)", _with_health(old.health, new.health), text)
        word = re.compile(rf"(?<!\S){letter}\+(\S+)\s*", re.IGNORECASE)
        given = [name for names in word.findall(text) for name in names.split("+")]
        as_on_sheet = set(given) == set(old.conditions)
        wanted = new.conditions if as_on_sheet else [rename("conditions", name) for name in given]
        if set(wanted) != set(given):
            text = " ".join([*word.sub("", text).split(), *(f"{letter}+{one}" for one in wanted)])
    return text


def _contest(word: re.Match[str], rename: Rename) -> str:
    head, action, target, defence = word.groups("")
    if not (head or (target and action.casefold() not in _KEYWORDS)):
        return word[0]
    answer = defence and f":{renamed_action(defence, rename)}"
    return f"{head}{renamed_action(action, rename)}{target}{answer}"


def _with_health(full: int, now: int) -> Callable[[re.Match[str]], str]:
    return lambda word: f"{word[1]}{now if int(word[2]) == full else min(int(word[2]), now)}"
