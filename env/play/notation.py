"""The short text form of a position, such as `r3 A12t1 B9b2p A:throat:B turn:B`.

Fighters are lettered by row. The words, in any order, and all optional:

    r3                  the round
    A12t1b2p            health 12, 1 token, 2 breath lost, prone; `f` for one who fled
    A-B                 in contact
    A:body:B            A holds B's body (or `throat`), and so they are in contact
    turn:A              whose turn it is
    approached          that fighter has approached in this turn
    approach:B          it is approaching B, who may intercept
    strike:B            it is about to roll a strike at B (`intercept:B`: B is about to roll)
    strike:B:3          the roll gave 3 successes, and a defence is due
    strike:B:3:dodge    the defence is chosen, and its dice are due
    over, over:choke    the fight has ended, and how
"""

import re

from ..errors import MalformedError, suggest
from ..kernel import effects, roles
from ..kernel.layout import DEFENCE_ROLL, DEFEND, DOWN, FLED, MEET, NONE, OVER, ROLL, Array, State
from ..kernel.techniques import ACTIONS
from .game import Game

LETTERS = "ABCDEFGH"
MAX_TOKENS = 99
EXAMPLE = "r3 A12t1 B9b2 A:throat:B turn:B"


def text(state: State) -> str:
    rows = range(state["count"])
    fighters = state["fighters"]
    words = [f"r{state['round']}", *(LETTERS[row] + _condition(fighters[row]) for row in rows)]
    for row in rows:
        for other in rows[row + 1 :]:
            gripped = fighters[row]["grip"] == other or fighters[other]["grip"] == row
            if roles.in_contact(state, row, other) and not gripped:
                words.append(f"{LETTERS[row]}-{LETTERS[other]}")
    for row in rows:
        if fighters[row]["grip"] != NONE:
            part = "throat" if fighters[row]["on_throat"] else "body"
            words.append(f"{LETTERS[row]}:{part}:{LETTERS[fighters[row]['grip']]}")
    words.append(f"turn:{LETTERS[state['turn']]}")
    if state["approached"]:
        words.append("approached")
    return " ".join(words + _pending(state))


def _condition(fighter: State) -> str:
    return (
        f"{fighter['health']}"
        + (f"t{fighter['tokens']}" if fighter["tokens"] else "")
        + (f"b{fighter['breath_lost']}" if fighter["breath_lost"] else "")
        + "p" * int(fighter["prone"])
        + "f" * int(fighter["out"] == FLED)
    )


def _pending(state: State) -> list[str]:
    if state["action"] == NONE:
        return ["over"] if state["phase"] == OVER else []
    if state["phase"] == OVER:
        return [f"over:{ACTIONS[state['action']]}"]
    parts = [ACTIONS[state["action"]], LETTERS[state["other"]]]
    if state["successes"]:
        parts.append(str(state["successes"]))
    if state["defence"] != NONE:
        parts.append(ACTIONS[state["defence"]])
    return [":".join(parts)]


def parse(game: Game, source: str) -> Array:
    """The state that a text describes, well-formed but not yet checked against the rules."""
    reader = _Reader(game)
    for word in source.split():
        reader.read(word)
    return reader.states


class _Reader:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.states = game.opening.copy()
        self.state = self.states[0]
        self.word = ""
        self.given: set[str] = set()

    def read(self, word: str) -> None:
        self.word, state = word, self.state
        if found := self.match(r"r(\d+)"):
            self.once("the round")
            state["round"] = self.number(found[1], 200)
        elif found := self.match(r"([a-z])(\d+)((?:[tb]\d+|p|f)*)"):
            self.condition(self.row(found[1]), found[2], found[3].lower())
        elif found := self.match(r"([a-z])-([a-z])"):
            effects.make_contact(state, self.row(found[1]), self.row(found[2]))
        elif found := self.match(r"([a-z]):(body|throat):([a-z])"):
            holder, held = self.row(found[1]), self.row(found[3])
            self.once(f"the grip of {LETTERS[holder]}")
            effects.make_contact(state, holder, held)
            state["fighters"][holder]["grip"] = held
            state["fighters"][holder]["on_throat"] = found[2].lower() == "throat"
        elif found := self.match(r"turn:([a-z])"):
            self.once("the turn")
            state["turn"] = self.row(found[1])
        elif self.match("approached"):
            state["approached"] = 1
        elif found := self.match(r"over(?::(\w+))?"):
            self.once("what is pending")
            state["phase"] = OVER
            state["action"] = self.action(found[1]) if found[1] else NONE
        elif found := self.match(r"(\w+):([a-z])(?::(\d+)(?::(\w+))?)?"):
            self.once("what is pending")
            self.contest(*found.groups())
        else:
            raise self.error(f"it is not a word of a position. One looks like this: {EXAMPLE}")

    def condition(self, row: int, health: str, marks: str) -> None:
        self.once(f"fighter {LETTERS[row]}")
        fighter = self.state["fighters"][row]
        fighter["health"] = self.number(health, 100)
        for mark, amount in re.findall(r"([tbpf])(\d*)", marks):
            self.once(f"'{mark}' for {LETTERS[row]}")
            if mark in "tb":
                field = "tokens" if mark == "t" else "breath_lost"
                fighter[field] = self.number(amount, MAX_TOKENS)
        fighter["prone"] = "p" in marks
        if "f" in marks:
            fighter["out"] = FLED
        elif fighter["health"] == 0 or fighter["breath_lost"] == self.game.rules.breath:
            fighter["out"] = DOWN

    def contest(self, action: str, other: str, successes: str | None, defence: str | None) -> None:
        state = self.state
        state["action"], state["other"] = self.action(action), self.row(other)
        state["phase"] = MEET if action.lower() == "approach" else ROLL
        if successes is not None:
            state["phase"], state["successes"] = DEFEND, self.number(successes, 100)
        if defence is not None:
            state["phase"], state["defence"] = DEFENCE_ROLL, self.action(defence)

    def match(self, pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, self.word, re.IGNORECASE | re.ASCII)

    def once(self, what: str) -> None:
        if what in self.given:
            raise self.error(f"{what} is given twice.")
        self.given.add(what)

    def row(self, letter: str) -> int:
        letters = LETTERS[: len(self.game.fighters)]
        if letter.upper() not in letters:
            raise self.error(f"the fighters here are {', '.join(letters)}.")
        return letters.index(letter.upper())

    def number(self, digits: str, most: int) -> int:
        if len(digits) > 3 or int(digits) > most:
            raise self.error(f"the number can be {most} at most.")
        return int(digits)

    def action(self, name: str) -> int:
        if name.lower() not in ACTIONS:
            raise self.error(f"there is no such action. {suggest(name[:40], ACTIONS)}")
        return ACTIONS.index(name.lower())

    def error(self, problem: str) -> MalformedError:
        return MalformedError(f"In the position, at '{self.word[:40]}': {problem}")
