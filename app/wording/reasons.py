"""Why a move is made, and why it is better than another, in words."""

from collections.abc import Iterable

from ...agents import is_guesswork
from ...env.play.game import Game, Position
from ...env.play.moves import Move
from ...env.summary.reading import MoveSummary, summary_of
from ...env.words import capital
from ...eval.coach import Explanation, Motive, Reason
from ...eval.coach.motives import BY_CHANGE, kept_by_waiting
from .story import Story

# A point of this kind says all that a motive of those kinds would.
_REPEATS = {
    "finish": ("finish",),
    "damage": ("damage", "floored", "held"),
    "breath": ("strangle", "throttle"),
    "holds": ("best_defence", "defence"),
    "frees": ("best_escape", "escape"),
    "breathes": ("breathe",),
    "opens": ("opens",),
    "rises": ("rise",),
    "parts": ("disengage",),
    "tokens": ("keep_guard",),
    "runs": ("run",),
    "disarms": ("disarm", "seize"),
    "rearms": ("rearm",),
    "afflicts": ("afflict",),
    "drains": ("stuns", "drains"),
    "gains": ("gains",),
    "exposes": ("saves",),
    "strikes_back": ("strikes_back",),
}
_CHANGE_OF = dict(
    zip(BY_CHANGE, ("seizes", "drops", "picks_up", "gains", "gains", "loses"), strict=True)
)
# These say nothing of the chance, since the move may have no roll.
_WITHOUT_ODDS = (
    *BY_CHANGE, "trip", "floors", "prepares", "let_go", "idle", "rise", "get_up", "make_room",
    "disengage", "drains", "gains",
)  # fmt: skip
_HINDERING = ("opens", "tie_up", "topple", "trip", "floors", "afflict", "disarm", "seize")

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
        return [*map(capital, lines), *self._guessed(position, explanation.exact)]

    def _best_defence(self, position: Position, *summaries: MoveSummary) -> list[str]:
        moves = [
            self._quoted(position, one.move)
            for one in summaries
            if one.answers and one.chance - summary_of(position, one.move).chance > _SHOWN
        ]
        return [self.say("best_defence", moves=moves)] if moves else []

    def _guessed(self, position: Position, exact: bool) -> list[str]:
        return [self.say("guessed")] if not exact and is_guesswork(position.game.rules) else []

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
        says_all = motive.aim and motive.kind in ("only", "bide", "run")
        lines = self._aim(motive), "" if says_all else self._means(motive)
        return " ".join(filter(None, lines))

    def _aim(self, motive: Motive) -> str:
        if motive.aim is None:
            return ""
        (kind, row), summary, game = motive.aim, motive.summary, motive.position.game
        return self.say(
            f"aim.{kind}",
            name=game.names[row],
            wins=summary.wins,
            spoils=summary.spoils,
            routs=summary.routs,
            done=motive.position.status(row).runs + 1,
            needed=game.roles[row].runs,
            round=game.roles[row].holds_out,
        )

    def _means(self, motive: Motive) -> str:
        summary, kind = motive.summary, motive.kind
        me, change = motive.position.mover, _CHANGE_OF.get(kind)
        own = kind not in ("afflict", "disarm")
        made = [
            one for one in summary.lands.changes if one.kind == change and (one.row == me) == own
        ]
        game, ledger = motive.position.game, summary.ledger
        amounts = ledger.gains if kind == "gains" else ledger.drains
        counter = max(amounts, key=amounts.__getitem__, default="")
        line = self.say(
            f"motive.{kind}",
            counter=counter and self.counter(game, counter),
            amount=amounts.get(counter, 0.0),
            injury=summary.injury,
            chance=summary.chance,
            finish=summary.finishes,
            damage=summary.damage,
            breath=summary.breath,
            actions=self._actions(
                game, kept_by_waiting(summary) if kind == "saves" else summary.lands.opens
            ),
            thing=self.parts_of(motive.position, made[0])["thing"] if made else "",
        )
        if kind in _WITHOUT_ODDS and summary.pool:
            line += f" {self.say('motive.odds', chance=summary.chance)}"
        if kind != "brace" and (taken := summary.lands.change("gains", me)):
            line += f" {self.say('motive.also_takes', **self.parts_of(motive.position, taken))}"
        return f"{line} {self._price(summary)}".rstrip()

    def _price(self, summary: MoveSummary) -> str:
        game = summary.position.game
        amounts = [
            self.say("motive.amount", n=n, counter=self.counter(game, name))
            for name, n in summary.price.items()
        ]
        is_quick = summary.technique and summary.technique.quick
        return self.say(f"motive.{'quick' if is_quick else 'spends'}", amounts=amounts) * bool(
            amounts
        )

    def purpose(self, motive: Motive) -> list[str]:
        """What a move does, and what that does to the enemy from then on."""
        return [self.motive(motive), *self._hindrances(motive)]

    def case_for(self, motive: Motive, explanation: Explanation | None) -> list[str]:
        """What a move does comes first, and only then how it compares with another."""
        points = explanation.points if explanation else ()
        against = self.explanation(explanation) if explanation else []
        said = (at for at, one in enumerate(points) if motive.kind in _REPEATS.get(one.kind, ()))
        if (at := next(said, None)) is not None:
            first = (
                f"{against.pop(at)} {'' if motive.kind == 'run' else self._aim(motive)}".rstrip()
            )
        else:
            move = self._quoted(motive.position, motive.summary.move)
            what = _lowered(self.motive(motive), motive.position.game.names)
            first = capital(self.say("does", move=move, what=what))
        return [first, *self._hindrances(motive), *against]

    def _hindrances(self, motive: Motive) -> list[str]:
        aftermath, game = motive.summary.lands, motive.position.game
        if motive.kind == "brace" and not motive.summary.goes_on and aftermath.strengthens:
            return [self.say("strengthens", dice=aftermath.strengthens)]
        if motive.kind not in _HINDERING:
            return []
        # A defence that the enemy has spent its last counter on is no work of this move's.
        bars = "" if motive.summary.ledger.foe_spends else self._actions(game, aftermath.bars)
        found = [self.say("hinders.bars", actions=bars)] if bars else []
        if aftermath.weakens:
            found.append(self.say("hinders.weakens", dice=aftermath.weakens))
        return [self.say("hinders.line", effects=found)] if found else []

    def _quoted(self, position: Position, move: Move) -> str:
        return self.say("quoted", text=self.move(position, move))

    def _actions(self, game: Game, actions: Iterable[str]) -> str:
        return self.listed((self.say("quoted", text=self.label(game, a)) for a in actions), "or")

    def _labelled(self, line: str, exact: bool) -> str:
        return line if exact else f"{line.removesuffix('.')} ({self.say('estimate')})."


def _lowered(sentence: str, names: tuple[str, ...]) -> str:
    return sentence if sentence.startswith(names) else sentence[:1].lower() + sentence[1:]
