"""What a move costs, what a roll needs and what is left of a turn, in words."""

from collections.abc import Collection

from ...env.model import sums
from ...env.play.game import Position
from ...env.play.moves import Move, Option
from ...env.play.spending import price
from ...eval.coach.happenings import technique_of
from .rulings import RulingWords

Shown = Collection[int] | None
"""The rows whose figures may be given. None stands for all."""


def is_quick(position: Position, move: Move) -> bool:
    technique = position.game.rules.techniques.get(move.action)
    return technique is not None and technique.quick


def may_show_threshold(
    position: Position, action: str, actor: int, target: int | None, shown: Shown
) -> bool:
    """One that is worked out from a sheet is as secret as that sheet."""
    technique, skills = technique_of(position.game, action), position.game.rules.all_skills
    names = sums.names_in(technique.threshold if technique else None)
    read = [actor if name in skills else target for name in names if name != "throw_damage"]
    return shown is None or all(row in shown for row in read)


class TurnWords(RulingWords):
    def move_notes(self, position: Position, option: Option, shown: Shown = None) -> list[str]:
        """`quick`, `actions −1`, `needs 2 successes`: whichever apply."""
        move, found = option.move, self.terms_of(position, option.move)
        if not may_show_threshold(position, move.action, position.mover, move.target, shown):
            return [*found, self.say("turn.secret_threshold")]
        return found + [self.say("turn.threshold", n=option.threshold)] * (option.threshold > 1)

    def terms_of(self, position: Position, move: Move, *, left: bool = False) -> list[str]:
        """That a move is quick, and its price; on request with what that leaves the mover."""
        game, has = position.game, position.status(position.mover).counters
        key = "turn.price_left" if left else "turn.price"
        return [self.say("turn.quick")] * is_quick(position, move) + [
            self.say(key, counter=self.counter(game, name), n=n, left=has[name] - n)
            for name, n in price(game.rules, move.action).items()
        ]

    def at_stake(self, position: Position, shown: Shown = None) -> str:
        """What the roll or the defence that is due must do, or that the turn goes on; or empty."""
        contest, game = position.contest, position.game
        if contest is None:
            goes_on = position.used_quick and not position.is_over
            return self._turn_left(position, shown) if goes_on else ""
        if position.phase == "soak_roll":
            key = "turn.soak" if contest.successes else "turn.soak_unrolled"
            values = {"name": game.names[contest.actor], "action": self.label(game, contest.action)}
            return self.say(key, n=contest.successes, **values)
        is_open = may_show_threshold(position, contest.action, contest.actor, contest.target, shown)
        # Under the book's contest a defence stops all or nothing, whatever the threshold.
        counts = position.phase == "roll" or (contest.successes and game.rules.contest == "opposed")
        if is_open and counts and position.threshold > 1:
            key = "turn.to_land" if position.phase == "roll" else "turn.to_hold"
            return self.say(key, n=position.threshold)
        return ""

    def _turn_left(self, position: Position, shown: Shown) -> str:
        """With the counters that pay for what a fighter does in its own turn."""
        rules, row = position.game.rules, position.turn
        own = (one for name, one in rules.techniques.items() if name != "intercept")
        paying = {name for technique in own for name in technique.spend}
        if shown is not None and row not in shown:
            return self.say("turn.goes_on")
        return self.say("turn.left", counters=self.counters(position, row, paying))
