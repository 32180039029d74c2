"""What would miss an entry of the rules if it were removed."""

from pydantic import BaseModel, Field

from ....env.model.bases import SHIPPED
from .library import Library
from .mentions import RULE_TABLES, RuleTable, mentions
from .names import shown_name


class Dependants(BaseModel):
    fighters: list[str]
    rules: list[str] = Field(description="The labels of techniques and conditions.")
    scenes: list[str] = Field(description="They would go on with a copy of it.")
    removable: bool


def dependants(library: Library, table: RuleTable, name: str) -> Dependants:
    contents = library.contents()
    users = {
        kind: [user for user, value in values.items() if (table, name) in mentions(kind, value)]
        for kind, values in contents.values.items()
    }
    entries = [shown_name(contents.rules, kind, one) for kind in RULE_TABLES for one in users[kind]]
    linked = ((named.name, named.links.entries) for named in library.scenes() if named.links)
    return Dependants(
        fighters=users["fighters"],
        rules=entries,
        scenes=[scene for scene, ids in linked if name in ids.get(table, ())],
        # A condition may bar a shipped technique that is not in force.
        removable=not users["fighters"] and (not entries or name in SHIPPED["techniques"]),
    )
