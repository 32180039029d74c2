"""The names of things, and moves, pools and fighters as short texts."""

from collections.abc import Collection
from dataclasses import replace

from ...env.errors import RandoriError, suggest
from ...env.model.fighters import SKILLS, Fighter
from ...env.model.rules import Rules
from ...env.play.game import Game, Position
from ...env.play.moves import Move, Option, Pool
from ...env.words import LANGUAGES, Label, Message, Phrases
from ...eval.coach.happenings import IMPROVISED


class Naming(Phrases):
    def __init__(self, language: str = "en") -> None:
        if language not in LANGUAGES:
            hint = suggest(language, LANGUAGES)
            raise RandoriError(Message("error.language", language=language, hint=hint))
        super().__init__(language)

    def action(self, name: str) -> str:
        return self.name("action", name)

    def label(self, game: Game, name: str) -> str:
        """An action, a condition or a skill, as a game's rules or its GM call it."""
        if name == IMPROVISED and game.improvised and game.improvised.label:
            return self.text(Label(game.improvised.label))
        return self.text(game.rules.label(name))

    def counter(self, game: Game, name: str) -> str:
        return self.text(game.rules.label_in("counters", name))

    def counters(
        self, position: Position, row: int, only: Collection[str] | None = None
    ) -> list[str]:
        """`luck 1/2`, for each that the fighter can have any of."""
        game, has = position.game, position.status(row).counters
        return [
            f"{self.counter(game, name)} {has[name]}/{full}"
            for name, full in game.full_counters(row).items()
            if full and (only is None or name in only)
        ]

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

    def pool(self, pool: Pool, *, veiled: bool = False, total: bool = True) -> str:
        """`agility 4 + dodge 3 − 2 (successes) − 2 (tokens) = 3 dice`.

        A `veiled` one has `?` for the dice that the other fighter's sheet gives or takes.
        """
        labels = [*map(self.text, pool.labels)] or [self.term(term.name) for term in pool.terms]
        veiled, words = veiled and pool.reads_the_other, list[str]()
        for at, (term, label) in enumerate(zip(pool.terms, labels, strict=True)):
            sign, dice = "−" if term.dice < 0 else "+", abs(term.dice)
            if veiled and term.is_the_others:
                words.append(f"± ? ({label})")
            elif term.name == "base" and 0 < at < pool.parts:
                words.append(f"{sign} {dice}")
            elif at < max(pool.parts, 1):
                words.append(f"{sign} {label} {dice}")
            elif not (veiled and term.name == "minimum"):
                words.append(f"{sign} {dice} ({label})")
        if total if veiled else len(words) > 1:
            words += ["=", self.say("dice", dice=max(pool.dice, 0))]
        return " ".join(words).removeprefix("+ ")

    def unavailable(self, why: Option | str) -> str:
        """Why a move is not open; empty for one that is."""
        return self.name("lacks", why) if isinstance(why, str) else self.text(why.reason)

    def choice(self, position: Position, action: str) -> str:
        """An action as it is offered there. After a quick technique, to wait is to end the turn."""
        ends_it = action == "wait" and position.used_quick
        return self.say("turn.end") if ends_it else self.label(position.game, action)

    def move(self, position: Position, move: Move) -> str:
        """The action, and its target where there is more than one enemy."""
        game = position.game
        if move.target is None or len(game.team(game.sides[move.target])) == 1:
            return self.choice(position, move.action)
        return f"{self.label(game, move.action)} → {game.names[move.target]}"

    def renamed(self, position: Position) -> Position:
        """The same position, with its shipped fighters named in this language."""
        game = position.game
        sheets = (one.but(name=self.name("fighter", one.name)) for one in game.fighters)
        return Position(replace(game, fighters=tuple(sheets)), position.states)

    def sheet(self, fighter: Fighter, rules: Rules | None = None) -> str:
        rules = rules or Rules()
        skills = [
            f"{self.text(rules.skill_label(skill))} {rules.skill_of(fighter, skill)}"
            for skill in rules.all_skills
        ]
        kit = [self.weapon(fighter.weapon), self.clothing(fighter.clothing)]
        more = [self.text(rules.label(name)) for name in (*fighter.techniques, *fighter.conditions)]
        return ", ".join([*skills, *kit, *more])

    def condition(self, position: Position, row: int) -> list[str]:
        """All that is true of a fighter beyond its health and breath."""
        game, status = position.game, position.status(row)
        found = [self.label(game, name) for name in status.conditions]
        if status.weapon != game.fighters[row].weapon and not status.out:
            key = "condition.wields" if status.weapon else "condition.disarmed"
            found.append(self.say(key, weapon=self.weapon(status.weapon)))
        return [*found, *self.footing(position, row)]

    def footing(self, position: Position, row: int) -> list[str]:
        """The same, without its conditions and its weapon."""
        status, names = position.status(row), position.game.names
        if status.out:
            return [self.say(f"out.{status.out}")]
        found = [self.say("condition.prone")] if status.prone else []
        if status.covered:
            found.append(self.say("condition.covered"))
        if status.tokens and position.game.rules.token_penalty:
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

    def floor(self, position: Position) -> str:
        """The weapons that lie about; empty if there are none, or nobody could want one."""
        game = position.game
        wanted = any(one.does("pick_up") for one in game.rules.techniques.values())
        rows = [row for row in position.floor if wanted or not position.status(row).out]
        weapons = [self.weapon(game.fighters[row].weapon) for row in rows]
        return self.say("condition.floor", weapons=weapons) if weapons else ""
