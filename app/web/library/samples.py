"""Fighters on whom some rules can be tried, even rules for which nobody has a sheet yet."""

from ....env.files import shipped_fighters
from ....env.model.fighters import Fighter
from ....env.model.rules import Rules
from ....env.words import Phrases

# Under the shipped game these two meet most of its rules: one is armed, and one is not.
_PREFERRED = ("abel", "cossack")
_DICE, _HEALTH = 3, 8


def samples(rules: Rules, words: Phrases) -> tuple[tuple[Fighter, Fighter], str | None]:
    """Two shipped fighters, or else two of one plain sheet, and then what that sheet says."""
    shipped = sorted(shipped_fighters(rules), key=lambda sheet: sheet.name not in _PREFERRED)
    if len(shipped) > 1:
        return (shipped[0], shipped[1]), None
    weapon, skills = next(iter(rules.weapons), None), dict.fromkeys(rules.all_skills, _DICE)
    first, second = (
        Fighter(
            name=words.say(f"draft.sample.{side}"), health=_HEALTH, weapon=weapon, skills=skills
        )
        for side in ("first", "second")
    )
    armed = words.name("weapon", weapon) if weapon else words.say("unarmed")
    about = words.say("draft.sample.about", dice=_DICE, health=_HEALTH, weapon=armed)
    return (first, second), about
