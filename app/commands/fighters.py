"""`randori fighters`: see how a file of fighters is read."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from ...env.words import phrases
from ..console import print_json, print_table
from .options import Json, RulesFile


def fighters(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE"),
    ] = None,
    rules: RulesFile = None,
    as_json: Json = False,
) -> None:
    """Show the shipped fighters, or those read from a file."""
    from ...env.files import load_roster, load_rules
    from ...env.files.sheets import roster_rows
    from ...env.files.spellings import LIST_KEYS
    from ...env.play.cautions import warn_of
    from ..reports.labels import label

    in_force = load_rules(rules)
    roster = load_roster(file, in_force)
    warn_of(in_force, roster)
    if as_json:
        print_json({"fighters": [fighter.model_dump() for fighter in roster]})
        return

    def called(name: str, label_of: Callable[[str], str] = in_force.label) -> str:
        return name if phrases().language == "en" else phrases().text(label_of(name))

    keys, rows = roster_rows(roster)
    sheets = [dict(zip(keys, row, strict=True)) for row in rows]
    for fighter, sheet in zip(roster, sheets, strict=True):
        sheet["clothing"] = label("clothing", fighter.clothing)
        sheet["weapon"] = label("weapon", fighter.weapon or "-")
        if file is None:
            sheet["name"] = label("fighter", fighter.name)
        sheet |= {skill: in_force.skill_of(fighter, skill) for skill in in_force.all_skills}
        for key in sheet.keys() & LIST_KEYS.keys():
            sheet[key] = ", ".join(map(called, getattr(fighter, key))) or "-"
        sheet["acts_as"] = label("nature", fighter.acts_as) if fighter.acts_as else "-"
    skills = in_force.all_skills
    keys = ["name", *skills, *(key for key in keys[1:] if key not in skills)]
    kinds = dict.fromkeys(skills, "skill") | dict.fromkeys([*LIST_KEYS, "acts_as"], "sheet_list")
    header = [
        called(key, in_force.skill_label)
        if key in in_force.skills
        else label(kinds.get(key, "sheet"), key)
        for key in keys
    ]
    left = [at for at, key in enumerate(keys) if key not in (*skills, "health")]
    print_table(header, ([sheet[key] for key in keys] for sheet in sheets), left=left)
