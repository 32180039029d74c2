"""What would miss an entry of the rules if it were removed."""

from pydantic import BaseModel, Field

from ....env.model.bases import BASES
from ....env.model.fitting import is_of_book
from ....env.model.vocabulary import CLOTHED
from ....env.words import phrases
from .library import Library
from .mentions import RULE_TABLES, RuleTable, mentions, settings_naming
from .names import shown_name


class Dependants(BaseModel):
    fighters: list[str]
    rules: list[str] = Field(description="The labels of the entries and settings that name it.")
    scenes: list[str] = Field(description="They would go on with a copy of it.")
    removable: bool


def dependants(library: Library, table: RuleTable, name: str) -> Dependants:
    contents = library.contents()
    rules = contents.rules
    users = {
        kind: [user for user, value in values.items() if (table, name) in mentions(kind, value)]
        for kind, values in contents.values.items()
    }
    others = {sheet.name for sheet in contents.fighters if not is_of_book(sheet, rules)}
    users["fighters"] = [fighter for fighter in users["fighters"] if fighter not in others]
    entries = [shown_name(rules, kind, one) for kind in RULE_TABLES for one in users[kind]]
    entries += [phrases().say(f"library.{key}") for key in settings_naming(rules, table, name)]
    linked = ((named.name, named.links.entries) for named in library.scenes() if named.links)
    # A shipped technique or defence drops out of the lists that name it.
    drops_out = table in ("techniques", "defences") and name in BASES[rules.base][table]
    # Every sheet has a blank book's skills, so that none could ever go.
    holds_sheets = users["fighters"] and (table, rules.base) != ("skills", "blank")
    is_needed = holds_sheets or (entries and not drops_out)
    return Dependants(
        fighters=users["fighters"],
        rules=entries,
        scenes=[scene for scene, ids in linked if name in ids.get(table, ())],
        removable=not is_needed and (table, name) != ("clothing", CLOTHED),
    )
