"""A forecast as the API gives it, whether it was solved, sampled or is already known."""

from collections.abc import Mapping, Sequence

from pydantic import BaseModel, Field

from ....agents.solver import Summary
from ....env.model.rules import Rules
from ....env.model.vocabulary import ENDINGS
from ....env.play.game import Position
from ....env.words import phrases
from ....eval.compare.estimates import Estimate
from ....eval.forecast import Forecast


class EstimateView(BaseModel):
    """A value and its 95% interval. When it is exact, the three are equal."""

    value: float
    low: float
    high: float

    @classmethod
    def exactly(cls, value: float) -> "EstimateView":
        return cls(value=value, low=value, high=value)

    @classmethod
    def of(cls, estimate: Estimate, scale: float = 100) -> "EstimateView":
        value, low, high = (end / scale for end in (estimate.value, estimate.low, estimate.high))
        return cls(value=value, low=low, high=high)


class EndingChance(BaseModel):
    winner: int | None
    ending: str = Field(description="The last action, or a name such as `captured` or `escaped`.")
    label: str = ""
    chance: EstimateView


class ForecastView(BaseModel):
    """Chances run from 0 to 1. Until it is `ready` it has a smaller sample, or only `score`."""

    ready: bool = Field(description="If false, send the same request again in a moment.")
    exact: bool = False
    score: float = Field(description="Side 0's chance to win plus half of a draw's, 0 to 100.")
    fights: int | None = Field(default=None, description="How many were sampled, unless exact.")
    stand_in: bool = Field(default=False, description="The learned agent played for `perfect`.")
    win: EstimateView | None = Field(default=None, description="Side 0's chance to win.")
    draw: EstimateView | None = None
    loss: EstimateView | None = None
    rounds: EstimateView | None = Field(default=None, description="The last round, on average.")
    down: list[EstimateView] = Field(default=[], description="By row, the chance to go down.")
    fled: list[EstimateView] = Field(default=[], description="By row, the chance to flee.")
    yielded: list[EstimateView] = Field(default=[], description="By row, the chance to yield.")
    endings: list[EndingChance] = Field(default=[], description="The likeliest first.")

    def worded(self, rules: Rules) -> "ForecastView":
        """With its endings labelled in the language being spoken."""
        words = phrases().under(rules)

        def labelled(one: EndingChance) -> EndingChance:
            label = words.name("ending" if one.ending in ENDINGS else "action", one.ending)
            return one.model_copy(update={"label": label})

        return self.model_copy(update={"endings": [*map(labelled, self.endings)]})


class TrialView(BaseModel):
    count: int
    win: EstimateView = Field(description="The party's chance to win against that many.")


class EvenFightView(BaseModel):
    ready: bool = Field(description="If false, send the same request again in a moment.")
    best: int | None = Field(default=None, description="The number of foes nearest to even.")
    trials: list[TrialView] = Field(
        default=[],
        description="Up to a full side; past four, only until the party surely loses. "
        "Until it is `ready`, some numbers may be missing.",
    )


def sampled_view(found: Forecast, *, ready: bool, stand_in: bool) -> ForecastView:
    return ForecastView(
        ready=ready,
        score=found.score.value,
        fights=found.fights,
        stand_in=stand_in,
        win=EstimateView.of(found.wins[0]),
        draw=EstimateView.of(found.draw),
        loss=EstimateView.of(found.wins[1]),
        rounds=EstimateView.of(found.rounds, scale=1),
        down=[*map(EstimateView.of, found.down)],
        fled=[*map(EstimateView.of, found.fled)],
        yielded=[*map(EstimateView.of, found.yielded)],
        endings=[
            EndingChance(winner=winner, ending=ending, chance=EstimateView.of(chance))
            for (winner, ending), chance in found.endings.items()
        ],
    )


def solved_view(summary: Summary) -> ForecastView:
    endings = {0: summary.endings[0], 1: summary.endings[1], None: summary.draws}
    return _certain(endings, summary.rounds, summary.fates)


def ended_view(end: Position) -> ForecastView:
    outs = (end.status(row).out for row in range(len(end.game.sides)))
    fates = [{out if out in ("fled", "yielded") else "down": 1.0} if out else {} for out in outs]
    return _certain({end.winner: {str(end.ending): 1.0}}, end.round, fates)


def _certain(
    endings: Mapping[int | None, Mapping[str, float]],
    rounds: float,
    fates: Sequence[Mapping[str, float]],
) -> ForecastView:
    win, draw, loss = (sum(endings.get(side, {}).values()) for side in (0, None, 1))
    down, fled, yielded = (
        [EstimateView.exactly(fate.get(way, 0)) for fate in fates]
        for way in ("down", "fled", "yielded")
    )
    listed = [
        EndingChance(winner=winner, ending=ending, chance=EstimateView.exactly(chance))
        for winner, ways in endings.items()
        for ending, chance in ways.items()
    ]
    return ForecastView(
        ready=True,
        exact=True,
        score=100 * (win + draw / 2),
        win=EstimateView.exactly(win),
        draw=EstimateView.exactly(draw),
        loss=EstimateView.exactly(loss),
        rounds=EstimateView.exactly(rounds),
        down=down,
        fled=fled,
        yielded=yielded,
        endings=sorted(listed, key=lambda one: -one.chance.value),
    )
