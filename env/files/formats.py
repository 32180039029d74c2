"""The `format` of rules, scene and fighter files. Each is written in the oldest that holds it.

Format 2 brought blank books, sums, defences, counters, modifiers, thresholds and soak. It also
reserved five more names, so rules that give one of them to an entry stay in format 1.
Format 3 brought `acts_as` to sheets, and to rules the lines for attempts, failures, weapons and
conditions.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from ..errors import FileError
from ..model import vocabulary as v
from ..model.bases import SHIPPED
from ..model.checks import lately_reserved
from ..model.fighters import Fighter
from ..model.rules import Rules
from ..model.scenes import Scene
from ..model.techniques import Technique
from ..places import at, inside
from ..words import Message

NEWEST = 3

_LATER_SETTINGS = {"base", "defences", "counters", "modifiers", "wound_step", "soak_roll"}
_LATER_POSITION_WORDS = re.compile(r"(?i)(?<!\S)(quick|soak)(?!\S)")
_FIRST_MOST_DEFENCES = _FIRST_MOST_SKILLS = 4


def rules_document(rules: Rules) -> dict[str, Any]:
    return {"format": 1 if lately_reserved(rules) else _rules_format(rules)} | rules.changes()


def roster_document(fighters: Sequence[Fighter]) -> dict[str, Any]:
    sheets = [fighter.model_dump(mode="json") for fighter in fighters]
    return {"format": sheets_format(fighters), "fighters": sheets}


def sheets_format(fighters: Sequence[Fighter]) -> int:
    if any(one.acts_as for one in fighters):
        return 3
    return 1 if all(one.all_skills.keys() >= set(v.SKILLS) for one in fighters) else 2


def scene_format(scene: Scene) -> int:
    if lately_reserved(scene.rules):
        return 1
    if any(one.acts_as for side in scene.sides for one in side):
        return 3
    least = 2 if _LATER_POSITION_WORDS.search(scene.position or "") else 1
    return max(least, _rules_format(scene.rules))


def check_reserved_names(rules: Rules, documents: Iterable[Any], source: str) -> None:
    """Refuse them, unless one of the mappings that hold these rules says that it is of format 1."""
    if any(document.get("format") in (1, "1") for document in documents):
        return
    for table, names in lately_reserved(rules).items():
        raise FileError(at(inside(source, table), Message("file.rules.reserved", word=names[0])))


def _rules_format(rules: Rules) -> int:
    if rules != rules.without_later_lines:
        return 3
    changes, techniques = rules.changes(), rules.techniques
    is_later = (
        changes.keys() & _LATER_SETTINGS
        or changes.get("techniques", {}).keys() & set(v.FRAME)
        or any(SHIPPED[key].keys() - getattr(rules, key) for key in ("weapons", "clothing"))
        or any(clothing.soak_dice for clothing in rules.clothing.values())
        or None in rules.skills.values()
        or len(rules.skills) > _FIRST_MOST_SKILLS
        or rules.skills.keys() & {*techniques, *v.ACTIONS}
        or any(condition.until == "action" for condition in rules.conditions.values())
        or any(_is_later(technique, rules) for technique in techniques.values())
    )
    return 2 if is_later else 1


def _is_later(technique: Technique, rules: Rules) -> bool:
    return bool(
        technique.spend
        or technique.threshold != 1
        or technique.critical
        or technique.skill not in (None, *rules.all_skills)
        or len(technique.defences) > _FIRST_MOST_DEFENCES
        or any(fact.removeprefix("target_") == "outnumbered" for fact, _ in technique.facts)
        or any(effect.counter or _is_a_sum(effect.amount) for effect in technique.all_effects)
    )


def _is_a_sum(amount: int | str | None) -> bool:
    return isinstance(amount, str) and amount != "throw_damage"
