"""The parts of close combat in which a player's progress is followed over time."""

from collections.abc import Iterable

from ...env.model.rules import Rules
from .choices import ESCAPE, Choice
from .situations import themes_under

# A decision belongs by its situation, so a move that was missed counts like one that was misplaced.
_SITUATIONS = {
    "closing": ("not contact", "closed_on"),
    "grabs": ("toe_to_toe", "holds_body"),
    "chokes": ("holds_throat", "throat_held"),
    "escapes": ("body_held", "throat_held"),
}
AREAS = tuple(_SITUATIONS)


def areas_under(rules: Rules) -> tuple[str, ...]:
    """Those that some rules have."""
    themes = themes_under(rules)
    grips = "using_grip" in themes
    has = {"grabs": grips, "chokes": "escaping_choke" in themes, "escapes": grips}
    return tuple(area for area in AREAS if has.get(area, True))


def areas_of(choice: Choice) -> set[str]:
    """There may be two: one who is being choked has a choke to deal with, and an escape."""
    if choice.theme == "closing":  # Also what follows the approach in the same turn.
        return {"closing"}
    found = {area for area, situations in _SITUATIONS.items() if choice.situation in situations}
    return found | {"escapes"} if ESCAPE in choice.plans else found


def losses_by_area(choices: Iterable[Choice]) -> dict[str, tuple[int, float]]:
    """The decisions in each area, and the points that they lost."""
    tally: dict[str, tuple[int, float]] = {}
    for choice in choices:
        for area in sorted(areas_of(choice)):
            decisions, loss = tally.get(area, (0, 0.0))
            tally[area] = decisions + 1, round(loss + choice.loss, 3)
    return tally
