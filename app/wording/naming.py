"""The names of things, and moves, pools and fighters as short texts."""

from dataclasses import replace

from ...env.errors import RandoriError, suggest
from ...env.model.fighters import SKILLS, Fighter
from ...env.play.game import Position
from ...env.play.moves import Move, Option, Pool
from ...env.words import LANGUAGES, Message, Phrases


class Naming(Phrases):
    def __init__(self, language: str = "en") -> None:
        if language not in LANGUAGES:
            hint = suggest(language, LANGUAGES)
            raise RandoriError(Message("error.language", language=language, hint=hint))
        super().__init__(language)

    def action(self, name: str) -> str:
        return self.name("action", name)

    def skill(self, name: str) -> str:
        return self.name("skill", name)

    def weapon(self, name: str | None) -> str:
        return self.name("weapon", name) if name else self.say("unarmed")

    def clothing(self, name: str) -> str:
        return self.name("clothing", name)

    def level(self, name: str) -> str:
        return self.name("level", name)

    def style(self, name: str) -> str:
        return self.name("style", name)

    def agent(self, name: str) -> str:
        """A bot, a level, or a level with a style."""
        level, _, style = name.partition(":")
        if not self.has(f"level.{level}"):
            return self.name("bot", name)
        return self.level(level) + (f", {self.style(style)}" if style else "")

    def grade(self, name: str) -> str:
        return self.name("grade", name)

    def theme(self, name: str) -> str:
        return self.name("theme", name)

    def term(self, name: str) -> str:
        """A term of a pool: the skill, or something that changes it."""
        return self.skill(name) if name in SKILLS else self.name("term", name)

    def pool(self, pool: Pool) -> str:
        """`dodge 7 − 2 (successes) − 2 (tokens) = 3 dice`."""
        skill, *changes = pool.terms
        labels = [*map(self.text, pool.labels)] or [self.term(term.name) for term in pool.terms]
        words = [f"{labels[0]} {skill.dice}"]
        for label, (_, dice) in zip(labels[1:], changes, strict=True):
            words.append(f"{'+' if dice > 0 else '−'} {abs(dice)} ({label})")
        if changes:
            words += ["=", self.say("dice", dice=max(pool.dice, 0))]
        return " ".join(words)

    def unavailable(self, why: Option | str) -> str:
        """Why a move is not open; empty for one that is."""
        return self.name("lacks", why) if isinstance(why, str) else self.text(why.reason)

    def move(self, position: Position, move: Move) -> str:
        """The action, and its target where there is more than one enemy."""
        game = position.game
        if move.target is None or len(game.team(game.sides[move.target])) == 1:
            return self.action(move.action)
        return f"{self.action(move.action)} → {game.names[move.target]}"

    def renamed(self, position: Position) -> Position:
        """The same position, with its shipped fighters named in this language."""
        game = position.game
        sheets = (one.but(name=self.name("fighter", one.name)) for one in game.fighters)
        return Position(replace(game, fighters=tuple(sheets)), position.states)

    def sheet(self, fighter: Fighter) -> str:
        skills = [f"{self.skill(skill)} {getattr(fighter, skill)}" for skill in SKILLS]
        return ", ".join([*skills, self.weapon(fighter.weapon), self.clothing(fighter.clothing)])

    def condition(self, position: Position, row: int) -> list[str]:
        """All that is true of a fighter beyond its health and breath."""
        status, names = position.status(row), position.game.names
        if status.out:
            return [self.say(f"condition.{status.out}")]
        found = [self.say("condition.prone")] if status.prone else []
        if status.tokens:
            found.append(self.count(status.tokens, "token"))
        if status.holds is not None:
            found.append(self.say(f"condition.holds_{status.grip}", name=names[status.holds]))
        for holder in status.held_by:
            grip = position.status(holder).grip
            found.append(self.say(f"condition.held_{grip}", name=names[holder]))
        if loose := [names[r] for r in status.contacts if r not in (status.holds, *status.held_by)]:
            found.append(self.say("condition.contact", name=", ".join(loose)))
        elif not status.contacts:
            found.append(self.say("condition.apart"))
        if dice := position.game.modifiers[row]:
            found.append(self.say("condition.modifier", dice=f"{dice:+}".replace("-", "−")))
        return found

    def outcome(self, position: Position) -> str:
        """How the fight ended; empty while it goes on."""
        if not position.is_over:
            return ""
        if position.winner is None:
            return self.say("outcome.draw", rounds=position.round)
        winners = [position.game.names[row] for row in position.game.team(position.winner)]
        key = "outcome.one" if len(winners) == 1 else "outcome.many"
        return self.say(key, names=self.listed(winners), round=position.round)
