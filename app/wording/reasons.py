"""Why a move is made, and why it is better than another, in words."""

from collections.abc import Iterable

from ...env.play.game import Game, Position
from ...env.play.moves import Move
from ...env.summary.reading import MoveSummary, summary_of
from ...env.words import capital
from ...eval.coach import Explanation, Motive, Reason
from ...eval.coach.claims import Claim
from .story import Story

# A point of this kind says all that claims of those kinds would.
_REPEATS = {
    "finish": ("finish",),
    "damage": ("wounds",),
    "breath": ("chokes",),
    "lands": ("works",),
    "holds": ("best_defence", "defence"),
    "frees": ("escapes", "works"),
    "breathes": ("breathes", "works"),
    "opens": ("opens", "works"),
    "rises": ("rises", "strengthens"),
    "parts": ("backs_off", "keeps_off"),
    "tokens": ("keeps_guard",),
    "runs": ("runs", "gets_away"),
    "disarms": ("disarms", "works"),
    "rearms": ("rearms", "works"),
    "afflicts": ("afflicts", "works"),
    "drains": ("stuns", "drains"),
    "gains": ("gains",),
    "exposes": ("saves",),
    "strikes_back": ("strikes_back",),
    "guards": ("weakens",),
    "boosts": ("strengthens",),
    "routs": ("routs",),
}
# What the `name` of a claim stands for, where it is not a counter.
_WEAPONS, _CONDITIONS = ("seizes", "disarms", "rearms"), ("afflicts", "takes", "recovers")

# A chance that differs by more than this from the one on the move's button needs a word.
_SHOWN = 0.01


class ReasonWords(Story):
    def explanation(self, explanation: Explanation) -> list[str]:
        """A sentence for each point, and one with the two scores. Empty if the moves are one."""
        position, better, other = explanation.position, explanation.better, explanation.other
        if better.move == other.move:
            return []
        moves = {
            "best": self._quoted(position, better.move),
            "move": self._quoted(position, other.move),
        }
        lines = [self._point(point, explanation, moves) for point in explanation.points]
        key = "point.scores" if lines else "point.long_run"
        scores = self.say(
            key, better=explanation.better_score, other=explanation.other_score, **moves
        )
        lines += [self._labelled(scores, explanation.exact)]
        lines += self._best_defence(position, better, other)
        return list(map(capital, lines))

    def _best_defence(self, position: Position, *summaries: MoveSummary) -> list[str]:
        moves = [
            self._quoted(position, one.move)
            for one in summaries
            if one.answers and one.chance - summary_of(position, one.move).chance > _SHOWN
        ]
        return [self.say("best_defence", moves=moves)] if moves else []

    def _point(self, point: Reason, explanation: Explanation, moves: dict[str, str]) -> str:
        game = explanation.position.game
        actions = [self.say("quoted", text=self.label(game, action)) for action in point.actions]
        key = f"point.{point.kind}"
        if not explanation.better.pool and self.has(f"{key}_surely"):
            key += "_surely"
        elif point.kind == "holds" and not explanation.other.pool:
            key += "_unopposed"
        elif point.other == 0 and self.has(f"{key}_alone"):
            key += "_alone"
        elif len(actions) == 2 and len(set(actions)) == 1 and self.has(f"{key}_same"):
            key += "_same"
        pools = [
            summary.pool.dice if summary.pool else 0
            for summary in (explanation.better, explanation.other)
        ]
        return self.say(
            key,
            better=point.better,
            other=point.other,
            actions=self._actions(game, point.actions),
            name="" if point.row is None else game.names[point.row],
            thing=self.label(game, point.condition),
            counter=self.counter(game, point.counter) if point.counter else "",
            first=actions[0] if actions else "",
            second=actions[-1] if actions else "",
            chance=explanation.better.chance,
            other_chance=explanation.other.chance,
            dice=pools[0],
            other_dice=pools[1],
            penalty=point.other - point.better,
            **moves,
        )

    def motive(self, motive: Motive) -> str:
        """One line, with the goal first. It gives probabilities, so it is for the GM's eyes."""
        return self._claims(motive, (c for c in motive.claims if c not in motive.sequels[1:]))

    def purpose(self, motive: Motive) -> list[str]:
        """The same, and then whatever else the move changes for the turns to come."""
        return [*filter(None, (self.motive(motive), self._claims(motive, motive.sequels[1:])))]

    def case_for(self, motive: Motive, explanation: Explanation | None) -> list[str]:
        """What a move does comes first, and only then how it compares with another."""
        points = explanation.points if explanation else ()
        said = {kind for point in points for kind in _REPEATS.get(point.kind, ())}
        lead = motive.means[:1] if any(c.kind not in said for c in motive.claims) else ()
        what = self._claims(motive, (c for c in motive.claims if c in lead or c.kind not in said))
        against = self.explanation(explanation) if explanation else []
        if not what:
            return against
        move = self._quoted(motive.position, motive.summary.move)
        return [capital(self.say("does", move=move, what=what)), *against]

    def _claims(self, motive: Motive, claims: Iterable[Claim]) -> str:
        return " ".join(self.claim(motive.position.game, claim) for claim in claims)

    def claim(self, game: Game, claim: Claim) -> str:
        if claim.kind in _WEAPONS:
            thing = self.weapon(claim.name)
        elif claim.kind in _CONDITIONS:
            thing = self.label(game, claim.name)
        else:
            thing = claim.name and self.counter(game, claim.name)
        return self.say(
            f"claim.{claim.kind}",
            name="" if claim.row is None else game.names[claim.row],
            others=[game.names[row] for row in claim.others],
            other=game.names[claim.others[0]] if claim.others else "",
            value=claim.value,
            against=claim.against,
            actions=self._actions(game, claim.actions),
            thing=thing,
        )

    def _quoted(self, position: Position, move: Move) -> str:
        return self.say("quoted", text=self.move(position, move))

    def _actions(self, game: Game, actions: Iterable[str]) -> str:
        return self.listed((self.say("quoted", text=self.label(game, a)) for a in actions), "or")

    def _labelled(self, line: str, exact: bool) -> str:
        return line if exact else f"{line.removesuffix('.')} ({self.say('estimate')})."
