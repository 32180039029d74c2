"""A scene with one side made of copies of a foe, for finding how many make it even."""

from dataclasses import replace

from ...env.kernel.layout import MAX_SIDE, NONE
from ...env.model.scenes import Role
from ...env.play import notation
from ...env.play.game import Game
from ...env.play.seating import alternating, first_in


def usual_foe(game: Game) -> int:
    """The first of side 1 who is one of the rank and file, if any is."""
    return min(game.team(1), key=lambda row: _is_principal(game.roles[row]))


def principals(game: Game, foe: int) -> tuple[int, ...]:
    """The foe's allies whom the scene is about: wards, captives, runners and leaders."""
    allies = (row for row in game.team(game.sides[foe]) if row != foe)
    return tuple(row for row in allies if _is_principal(game.roles[row]))


def most_copies(game: Game, foe: int) -> int:
    return MAX_SIDE - len(principals(game, foe))


def against_copies(game: Game, foe: int, count: int) -> Game:
    """The foe's enemies, as side 0, against copies of it and then its side's `principals`.

    The copies take their side's other places in the order, the earliest first. Any more follow the
    last of those, unless the sides were taking turns, which they then go on doing. Goals, nerve,
    cover, initiative and the starting position all carry over.
    """
    party, kept = game.team(1 - game.sides[foe]), principals(game, foe)
    rows = party + (foe,) * count + kept
    sides = (0,) * len(party) + (1,) * (count + len(kept))
    copies = range(len(party), len(party) + count)
    moved = {old: new for new, old in enumerate(rows) if new not in copies}
    others = [row for row in game.order if row not in moved and row != foe]
    places = moved | dict(zip([foe, *others], copies, strict=False))

    def role(new: int) -> Role:
        old = game.roles[rows[new]]
        if new in copies[1:]:
            old = Role(holds_out=old.holds_out, morale=old.morale, behind=old.behind)
        # Copies give the cover that any of those whom they replace gave, but not to each other.
        cover = {moved[row] for row in old.behind if row in moved}
        if new not in copies and not game.roles[foe].behind and set(old.behind) - moved.keys():
            cover.update(copies)
        return replace(old, behind=tuple(sorted(cover)))

    made = replace(
        game,
        fighters=tuple(game.fighters[row] for row in rows),
        sides=sides,
        order=_order(game, sides, moved, copies),
        modifiers=tuple(game.modifiers[row] for row in rows),
        roles=tuple(map(role, range(len(rows)))),
        starts_at=None,
    )
    return replace(made, starts_at=_start(game, made, rows, places)) if game.starts_at else made


def _is_principal(role: Role) -> bool:
    return role.protected or role.captive or role.leader or role.runs > 0


def _order(
    game: Game, sides: tuple[int, ...], moved: dict[int, int], copies: range
) -> tuple[int, ...]:
    spare = iter(copies)
    order = [moved[row] if row in moved else next(spare, NONE) for row in game.order]
    last = max(at for at, row in enumerate(game.order) if row not in moved)
    order[last + 1 : last + 1] = spare
    order = [row for row in order if row != NONE]
    turns = [sides[moved[row]] if row in moved else 1 for row in game.order]
    if turns != [turns[at] for at in alternating(turns, turns[0])]:
        return tuple(order)
    waiting = [iter([row for row in order if sides[row] == side]) for side in (0, 1)]
    return tuple(next(waiting[sides[row]]) for row in alternating(sides, turns[0]))


def _start(game: Game, made: Game, rows: tuple[int, ...], places: dict[int, int]) -> str:
    """The scene's start: each copy is as hurt as the foe, and stands where another stood."""
    before, state = game.read(game.starts_at or "")[0], made.seated.copy()[0]
    old, new = before["fighters"], state["fighters"]
    for row, source in enumerate(rows):
        for field in ("health", "conditions", "prone", "tokens", "out"):
            new[row][field] = old[source][field]
        if old[source]["weapon"] != source:
            new[row]["weapon"] = NONE
            state["floor"] |= (int(before["floor"]) >> source & 1) << row
    standing = {source: row for source, row in places.items() if not new[row]["out"]}
    for source, row in standing.items():
        was = old[source]
        new[row]["runs"] = was["runs"]
        new[row]["contacts"] = sum(1 << n for o, n in standing.items() if was["contacts"] >> o & 1)
        if was["weapon"] != source and rows[row] == source:
            new[row]["weapon"] = places.get(int(was["weapon"]), NONE)
        if (held := int(was["grip"])) in standing:
            new[row]["grip"], new[row]["on_throat"] = standing[held], was["on_throat"]
            if was["on_throat"]:
                new[standing[held]]["breath_lost"] = old[held]["breath_lost"]
    if game.initiative:
        return notation.text(state, game.rules, turn=False)
    first, opens = first_in(state), before["turn"] == first_in(before)
    state["round"] = before["round"]
    state["turn"] = first if opens else standing.get(int(before["turn"]), first)
    new[state["turn"]]["tokens"] = 0
    return notation.text(state, game.rules)
