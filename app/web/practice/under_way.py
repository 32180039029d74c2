"""The drill or duel that a day's practice has come to, so that its button leads back there."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from ....env.errors import FileError
from ....env.files import check_format, read_stored, validate, write_stored
from ....env.model.checked import Checked
from ....env.model.rules import Rules
from ....eval.coach.choices import rules_digest
from ....eval.coach.daily import present_day

FORMAT = 1
_FILE = "today.json"


class UnderWay(Checked):
    day: date
    rules: str
    """A digest of those in force when it was set."""
    drill: str | None = None
    fight: str | None = None
    theme: str | None = None
    """That of the fight's start."""


def load_under_way(folder: Path, rules: Rules) -> UnderWay:
    """Empty on a new day and under new rules. So too if it does not read: it holds only ids."""
    fresh = UnderWay(day=present_day(), rules=rules_digest(rules))
    with suppress(FileError):
        data = check_format(read_stored(folder / _FILE), "progress", FORMAT, _FILE)
        found = validate(UnderWay, data, _FILE)
        if (found.day, found.rules) == (fresh.day, fresh.rules):
            return found
    return fresh


def save_under_way(
    folder: Path,
    rules: Rules,
    *,
    drill: str | None = None,
    fight: str | None = None,
    theme: str | None = None,
) -> None:
    day, digest = present_day(), rules_digest(rules)
    found = UnderWay(day=day, rules=digest, drill=drill, fight=fight, theme=theme)
    write_stored(folder / _FILE, {"format": FORMAT, **found.model_dump(mode="json")})


def forget_under_way(folder: Path) -> None:
    (folder / _FILE).unlink(missing_ok=True)
