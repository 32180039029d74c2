"""What counts as one edit of the table's rules, for a comparison with the rules before it."""

import time
from dataclasses import dataclass

from ....env.model.rules import Rules
from ....eval.balance.settings import differences, variables_of

PAUSE = 60  # seconds without a step, after which a run is over


@dataclass
class Edits:
    """A run of steps of one number, as its arrows make them, is one edit."""

    _number: str | None = None
    _stepped: float = 0.0
    _origin: Rules | None = None
    _before_the_run: Rules | None = None

    def rules_before(self, old: Rules, new: Rules, previous: Rules | None) -> Rules:
        """The rules before the last edit once `old` become `new`. Until now, `previous`."""
        number, now = _stepped_number(old, new), time.monotonic()
        goes_on = number and number == self._number and now - self._stepped < PAUSE
        if not (goes_on and self._origin):
            self._origin, self._before_the_run = old, previous
        self._number, self._stepped = number, now
        # A run that is back where it began has changed nothing.
        return self._before_the_run or new if new == self._origin else self._origin

    def end_the_run(self) -> None:
        self._number = None


def _stepped_number(old: Rules, new: Rules) -> str | None:
    """The one setting that differs, if it differs by a number."""
    changed = list(differences(old, new))
    if len(changed) != 1:
        return None
    was, now = variables_of(old), variables_of(new)
    stepped = (
        type(now.get(name, 0)) is type(was.get(name, 0)) is int
        for name in was | now
        if was.get(name) != now.get(name)
    )
    return changed[0] if any(stepped) else None
