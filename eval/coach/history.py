"""What a player has done over time: fights, drills, and the mistakes still to be mended."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AwareDatetime, Field

from ...env.files import load_rules
from ...env.model.checked import Checked
from ...env.model.fighters import Fighter
from ...env.model.scenes import Role
from ...env.model.techniques import Technique
from ...env.play.game import Game, Position
from .choices import Choice
from .happenings import IMPROVISED
from .rounds import without_round

# Only these count for the themes and the rule of thumb, so that a mended habit drops out.
RECENT_FIGHTS = 10
RECENT_DRILLS = 40

# An answered position comes back after this many other drills, or this long.
REST_DRILLS = 2
REST_TIME = timedelta(hours=1)

_SPAN = 5

_Count = Annotated[int, Field(ge=0)]
_Points = Annotated[float, Field(ge=0)]


class FightEntry(Checked):
    id: str
    when: datetime
    fighters: tuple[str, ...]
    opponents: tuple[str, ...]
    result: Literal["won", "lost", "drawn", "unfinished"]
    decisions: _Count
    loss: _Points
    """The points that all those decisions lost, going by the player's first choices."""
    doubtful: _Count
    mistakes: _Count
    blunders: _Count
    exact: bool
    retried: bool = False
    """It began in the middle of another fight."""
    handed_over: bool = False
    """The autopilot finished it. The player's decisions still teach, but it is not their fight."""
    ending: str | None = None
    """Tells a fight that was taken back and played anew from one that is only reopened."""
    choices: tuple[Choice, ...] = ()
    """Kept for the recent fights only."""
    areas: dict[str, tuple[_Count, _Points]] = Field(default_factory=dict)
    """The decisions in each of AREAS, and the points that they lost."""
    daily: str | None = None
    """If it was the duel of a day's practice, the opponent's level."""

    @property
    def loss_per_decision(self) -> float:
        return self.loss / max(self.decisions, 1)


class DrillEntry(Checked):
    when: datetime
    theme: str
    correct: bool
    about: str | None = None
    """The theme of the position itself, also when it was dealt as an own mistake."""
    loss: _Points = 0.0
    exact: bool = True
    daily: bool = False
    """It was part of a day's practice."""


class SavedPosition(Checked):
    """A position with all that is needed to set it up again."""

    fighters: tuple[Fighter, ...]
    sides: tuple[int, ...]
    order: tuple[int, ...]
    modifiers: tuple[int, ...]
    rules: dict[str, Any]
    text: str
    roles: tuple[Role, ...] = ()
    improvised: Technique | None = None
    """Only while that contest is under way."""

    @classmethod
    def of(cls, position: Position) -> "SavedPosition":
        game, contest = position.game, position.contest
        return cls(
            fighters=game.fighters,
            sides=game.sides,
            order=game.order,
            modifiers=game.modifiers,
            rules=game.rules.changes(),
            text=str(position),
            roles=game.roles if game.has_roles else (),
            improvised=game.improvised if contest and contest.action == IMPROVISED else None,
        )

    def position(self) -> Position:
        lineup = self.fighters, self.sides, self.order, load_rules(self.rules), self.modifiers
        game = Game(*lineup, roles=self.roles, improvised=self.improvised)
        return Position.parse(game, self.text)

    def is_like(self, other: "SavedPosition") -> bool:
        """Whether they differ in the round at most."""
        if without_round(self.text) != without_round(other.text):
            return False
        return self == other.model_copy(update={"text": self.text})


class Slip(Checked):
    moment: SavedPosition
    streak: _Count = 0
    """Right answers in a row."""
    answered: AwareDatetime | None = None
    rest: _Count = 0
    """The other drills still to come before it does."""
    other_rounds: tuple[_Count, ...] = ()
    """Those in which the same position was misplayed too."""

    @property
    def resting(self) -> bool:
        """Its answer has only just been shown."""
        return bool(self.rest and self.answered and now() - self.answered < REST_TIME)


class Weakness(NamedTuple):
    """What the recent decisions in one theme lost, in fights and drills together."""

    theme: str
    decisions: int
    loss: float
    exact: bool


class Lost(NamedTuple):
    """What one fight's decisions lost in one area."""

    fight: FightEntry
    decisions: int
    loss: float

    @property
    def per_decision(self) -> float:
        return self.loss / max(self.decisions, 1)


class Progress(Checked):
    """Each list has its oldest entry first."""

    fights: tuple[FightEntry, ...] = ()
    drills: tuple[DrillEntry, ...] = ()
    mistakes: tuple[Slip, ...] = ()

    @property
    def own_fights(self) -> tuple[FightEntry, ...]:
        """Those that the player fought to the end."""
        return tuple(fight for fight in self.fights if not fight.handed_over)

    def themes(self) -> dict[str, tuple[int, int]]:
        """The right answers and the attempts in each theme tried."""
        tally: dict[str, tuple[int, int]] = {}
        for drill in self.drills:
            right, tried = tally.get(drill.theme, (0, 0))
            tally[drill.theme] = right + drill.correct, tried + 1
        return tally

    def losses(self, area: str | None = None) -> list[Lost]:
        """By fight, in all or in one of AREAS. A fight with no decision in the area is left out."""
        if area is None:
            return [Lost(fight, fight.decisions, fight.loss) for fight in self.own_fights]
        return [Lost(fight, *fight.areas[area]) for fight in self.fights if area in fight.areas]

    def trend(self, area: str | None = None) -> tuple[float | None, float | None]:
        """Points lost per decision in the five fights before the latest five, and in those."""
        losses = self.losses(area)
        return _mean_loss(losses[-2 * _SPAN : -_SPAN]), _mean_loss(losses[-_SPAN:])

    def trend_is_exact(self, area: str | None = None) -> bool:
        return all(one.fight.exact for one in self.losses(area)[-2 * _SPAN :])

    def choices(self, before: str | None = None) -> list[Choice]:
        """Those of the recent fights; given a fight's id, of the ones that came before it."""
        end = next((at for at, fight in enumerate(self.fights) if fight.id == before), None)
        return [choice for fight in self.fights[:end] for choice in fight.choices]

    def weaknesses(self) -> list[Weakness]:
        """The themes that lose points, the costliest first."""
        made: dict[str, list[Choice | DrillEntry]] = defaultdict(list)
        for choice in self.choices():
            made[choice.theme].append(choice)
        for drill in self.drills[-RECENT_DRILLS:]:
            if drill.about:
                made[drill.about].append(drill)
        found = (
            Weakness(theme, len(some), sum(one.loss for one in some), all(o.exact for o in some))
            for theme, some in made.items()
        )
        costly = (weakness for weakness in found if round(weakness.loss, 1))
        return sorted(costly, key=lambda weakness: -weakness.loss)


def _mean_loss(losses: Sequence[Lost]) -> float | None:
    decisions = sum(one.decisions for one in losses)
    return sum(one.loss for one in losses) / decisions if decisions else None


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
