"""No two entries of the rules may be taken for each other, by a person or by a file's reader."""

from collections import Counter
from collections.abc import Collection, Iterable

from ....env.errors import RandoriError
from ....env.files.spellings import CLOTHING, UNARMED, WEAPONS, Spellings, fold, labels_of
from ....env.model.bases import BASES, TABLES
from ....env.model.checks import lately_reserved
from ....env.model.rules import Rules
from ....env.model.vocabulary import OCCASIONAL
from ....env.words import LANGUAGES, Message, capital, phrases
from ...validation import Refusal

_SPELLINGS = {"weapons": WEAPONS, "clothing": CLOTHING}


def check_names(old: Rules, new: Rules, earlier: Collection[str] = ()) -> None:
    """Refuse a clash that `new` brings. One that was there already must not bar every change.

    `earlier` has the names of deleted entries, which may come back though they are now reserved.
    """
    for table, names in lately_reserved(new).items():
        for name in names:
            if name not in getattr(old, table) and name not in earlier:
                raise RandoriError(Message("rulebook.name_taken", word=name))
    _check_the_keys(old, new)
    for language in LANGUAGES:
        for before, after in zip(_shown(old, language), _shown(new, language), strict=True):
            was, now = (Counter(map(fold, names)) for names in (before, after))
            for name in after:
                if now[fold(name)] > max(1, was[fold(name)]):
                    raise Refusal("row_taken", name=capital(name))


def _check_the_keys(old: Rules, new: Rules) -> None:
    for table in TABLES:
        before, after = getattr(old, table), getattr(new, table)
        shipped = Spellings([], _SPELLINGS.get(table))

        def key(name: str, shipped: Spellings = shipped) -> str:
            return fold(shipped.spelt(name))

        taken = {key(name): name for name in after if name in before}
        for name in (name for name in after if name not in before):
            if other := taken.get(key(name)):
                raise Refusal("row_taken", name=shown_name(new, table, other))
            if table == "weapons" and UNARMED.find(name):
                raise Refusal("means_unarmed", name=name)
            taken[key(name)] = name


def respellings(rules: Rules) -> dict[str, dict[str, str]]:
    """By table, the shipped name of each row that has another spelling of it, as «шашка» has.

    The two cannot stand side by side, so such a row is the shipped one when that comes back.
    """
    found: dict[str, dict[str, str]] = {}
    for table, others in _SPELLINGS.items():
        rows = getattr(rules, table)
        gone = [name for name in BASES[rules.base][table] if name not in rows]
        shown = labels_of(table.removesuffix("s"), gone)
        spelt = Spellings(gone, {name: f"{others[name]}, {shown[name]}" for name in gone})
        found[table] = {name: shipped for name in rows if (shipped := spelt.find(name))}
    return found


def shown_name(rules: Rules, table: str, name: str, language: str | None = None) -> str:
    words = phrases(language)
    if table in _SPELLINGS:
        return words.name(table.removesuffix("s"), name)
    if table in ("counters", "modifiers"):
        return words.text(rules.label_in("counters" if table == "counters" else "modifiers", name))
    return words.text(rules.skill_label(name) if table == "skills" else rules.label(name))


def _shown(rules: Rules, language: str) -> list[list[str]]:
    """The lists in which people meet the entries, with the fixed words that stand among them."""
    actions = rules.numbered_actions if rules.base == "standard" else (*rules.actions, *OCCASIONAL)
    lists: dict[str, Iterable[str]] = {
        "weapons": rules.weapons,
        "clothing": rules.clothing,
        "skills": rules.all_skills,
        "techniques": actions,
        "conditions": rules.conditions,
        "counters": rules.counters,
        "modifiers": rules.modifiers,
    }
    return [[shown_name(rules, table, name, language) for name in lists[table]] for table in lists]
