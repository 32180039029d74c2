"""A new name for an entry of the rules, wherever the rules and the user's sheets name it."""

import logging
from collections.abc import Sequence

from ....env.model import vocabulary as v
from ....env.model.bases import BASES
from ....env.model.checks import lately_reserved
from ....env.model.fighters import Fighter
from ....env.model.fitting import is_of_book
from ....env.model.rules import Rules
from ....env.words import Message
from ...validation import Refusal
from .following import free_name
from .identities import Contents
from .mentions import RULE_TABLES, Kind, renamed, renamed_rules, tables_of
from .names import shown_name

log = logging.getLogger(__name__)


def is_fixed(rules: Rules, table: str, name: str) -> bool:
    """Whether the rules give this name a role, so that no entry can take it or give it up."""
    if table in ("weapons", "clothing"):
        return (table, name) == ("clothing", v.CLOTHED)
    return name in BASES[rules.base].get(table, ()) or (table == "techniques" and name in v.FRAME)


def with_name(contents: Contents, path: Sequence[str], name: str) -> Contents:
    """`path` is a table of the rules, and the name that the entry has now."""
    rules = contents.rules
    table = next((table for table in RULE_TABLES if [table] == path[:-1]), None)
    if table is None or (old := path[-1]) not in contents.values[table]:
        raise Refusal("changed")
    if is_fixed(rules, table, old):
        raise Refusal("shipped_name", name=shown_name(rules, table, old))
    if name != old and (name in contents.values[table] or is_fixed(rules, table, name)):
        raise Refusal("row_taken", name=shown_name(rules, table, name))

    def rename(kind: Kind, mention: str) -> str:
        return name if (kind, mention) == (table, old) else mention

    new = renamed_rules(rules, rename)
    # A sheet with another book's skills means that book's entries, and must fit it still.
    fighters = [
        Fighter(**renamed("fighters", sheet.model_dump(mode="json"), rename))
        if is_of_book(sheet, rules)
        else sheet
        for sheet in contents.fighters
    ]
    claims = {name: contents.ids[table][old]}
    return contents.but(fighters=fighters, rules=new, claims={table: claims})


def without_reserved_names(rules: Rules) -> Rules:
    """The same game, for a table that takes no entry under a word of the rules language."""
    tables, names = tables_of(rules), dict[tuple[str, str], str]()
    for table in RULE_TABLES:
        for name in lately_reserved(rules).get(table, ()):
            names[table, name] = free_name(tables, table, name, v.LATELY_RESERVED)
            log.warning(Message("library.renamed_reserved", word=name, name=names[table, name]))
    return renamed_rules(rules, lambda *key: names.get(key, key[1])) if names else rules
