"""The short text form of a position, such as `r3 A12t1 B9b2p A:throat:B turn:B`.

Fighters are lettered by row. The words, in any order, and all optional:

    r3                  the round
    A12t1b2pr1          health 12, 1 token, 2 breath lost, prone, has run once
    A12f, A12y, A12k    it has fled, has yielded, is knocked out
    A+stunned           it has that condition; a fighter has those that the text gives, and no more
    A.luck=2            what it has left of that counter; one that is left out is full
    A.luck-2            at most its full less 2, but not so little that it is knocked out
    A:weapon:B          A holds the weapon that was B's; `A:weapon:none`: its hands are empty.
                        Otherwise one who is in holds its own, and the rest lie on the floor.
    A-B                 in contact
    A:body:B            A holds B's body (or `throat`), and so they are in contact
    turn:A              whose turn it is, if not that of the first in the order who is in
    acted:BC            who has had a turn in this round, if not those earlier in the order
    approached          that fighter has approached in this turn; `approached:B` says whom
    quick               it has used a quick technique in this turn
    approach:B          it is approaching B, who may intercept
    strike:B            it is about to roll a strike at B (`intercept:B`: B is about to roll);
                        an action with no target names its actor, and `do:` may stand in front
    strike:B:3          the roll gave 3 successes, and a defence is due
    strike:B:3:dodge    the defence is chosen, and its dice are due
    strike:B:3 soak     3 successes have landed, and the soak roll is due
    over, over:choke    the fight has ended, and by which action
    called_off          a ruling has ended it as a draw
"""

import re

from ..errors import MalformedError, suggest
from ..kernel import effects, endings
from ..kernel.codes import APPROACH, RULING, named
from ..kernel.fields import FIELDS, greatest
from ..kernel.layout import (
    ARMED,
    DEFENCE_ROLL,
    DEFEND,
    DOWN,
    FLED,
    IN,
    KNOCKED_OUT,
    MAX_SUCCESSES,
    MEET,
    NONE,
    OVER,
    ROLL,
    SOAK_ROLL,
    YIELDED,
    Array,
    Rulebook,
    State,
)
from ..model.rules import Rules
from ..model.vocabulary import MAX_HEALTH, MAX_ROUNDS
from ..words import Message
from .seating import acted_before, dropped_weapons, first_in, note_the_charged, sole_contact

LETTERS = "ABCDEFGHIJKLMNOP"
EXAMPLE = "r3 A12t1 B9b2 A:throat:B turn:B"

_MARKED = {field.mark: field for field in FIELDS if field.mark}
_OUT = {"f": FLED, "y": YIELDED, "k": KNOCKED_OUT}
_MARK = "|".join([*(m + "[0-9]+" * (field.most != 1) for m, field in _MARKED.items()), *_OUT])
_KEYWORDS = ("turn", "acted", "over", "do")


def text(state: State, rules: Rules, *, turn: bool = True) -> str:
    """Without `turn` it tells only how the fighters stand, as before initiative is rolled."""
    fighters = state["fighters"][: state["count"]]
    rows = list(zip(LETTERS, fighters, strict=False))
    words = [f"r{state['round']}", *(letter + _marks(fighter) for letter, fighter in rows)]
    for row, (letter, me) in enumerate(rows):
        words += [f"{letter}+{name}" for name in named(me["conditions"], rules.numbered_conditions)]
        counters = zip(rules.numbered_counters, me["counters"], me["full_counters"], strict=False)
        words += [f"{letter}.{name}={left}" for name, left, full in counters if left != full]
        if me["weapon"] not in (row, NONE):
            words.append(f"{letter}:weapon:{LETTERS[me['weapon']]}")
        elif me["weapon"] == NONE and me["own_weapon"][ARMED] and me["out"] == IN:
            words.append(f"{letter}:weapon:none")
    for row, (letter, me) in enumerate(rows):
        for other in range(row + 1, len(rows)):
            gripped = me["grip"] == other or fighters[other]["grip"] == row
            if int(me["contacts"]) >> other & 1 and not gripped:
                words.append(f"{letter}-{LETTERS[other]}")
    for letter, me in rows:
        if me["grip"] != NONE:
            words.append(
                f"{letter}:{'throat' if me['on_throat'] else 'body'}:{LETTERS[me['grip']]}"
            )
    if not turn:
        return " ".join(words)
    words.append(f"turn:{LETTERS[state['turn']]}")
    if state["acted"] != acted_before(state):
        words.append("acted:" + "".join(named(state["acted"], tuple(LETTERS))))
    if state["approached"]:
        plain = state["charged"] in (NONE, sole_contact(state))
        words.append("approached" if plain else f"approached:{LETTERS[state['charged']]}")
    words += ["quick"] * int(state["quick"])
    return " ".join(words + _pending(state, rules.numbered_actions))


def _marks(fighter: State) -> str:
    marks = [
        mark + str(fighter[field.name]) * (field.most != 1)
        for mark, field in _MARKED.items()
        if fighter[field.name]
    ]
    out = [mark for mark, how in _OUT.items() if fighter["out"] == how]
    return "".join([str(fighter["health"]), *marks, *out])


def _pending(state: State, actions: tuple[str, ...]) -> list[str]:
    if state["ending"] == RULING and state["winner"] == NONE:
        return ["called_off"]
    if state["action"] == NONE:
        return ["over"] if state["phase"] == OVER else []
    action = actions[state["action"]]
    if state["phase"] == OVER:
        return [f"over:{action}"]
    parts = ["do"] * (action.casefold() in _KEYWORDS) + [action, LETTERS[state["other"]]]
    if state["successes"]:
        parts.append(str(state["successes"]))
    if state["defence"] != NONE:
        parts.append(actions[state["defence"]])
    return [":".join(parts)] + ["soak"] * int(state["phase"] == SOAK_ROLL)


def parse(source: str, rules: Rules, book: Rulebook, seated: Array, *, turn: bool = True) -> Array:
    """The state that a text describes, well-formed but not yet checked against the rules.

    Without `turn` it must be of the first round, and say nothing of any turn.
    """
    reader = _Reader(rules, seated.copy())
    for word in source.split():
        reader.read(word)
    if not turn and (reader.turn_has_begun or reader.state["round"] != 1):
        raise MalformedError(Message("scene.initiative"))
    reader.conclude(book)
    return reader.states


class _Reader:
    def __init__(self, rules: Rules, states: Array) -> None:
        self.rules, self.states, self.state = rules, states, states[0]
        self.fighters = self.state["fighters"][: self.state["count"]]
        self.fighters["conditions"] = 0
        self.word = ""
        self.given: set[Message] = set()
        self.weapons: dict[int, int] = {}
        self.acted: int | None = None
        self.turn_has_begun = self.soaks = False

    def read(self, word: str) -> None:
        self.word, state = word, self.state
        if found := self.match(r"r([0-9]+)"):
            self.once("round")
            state["round"] = self.number(found[1], MAX_ROUNDS)
        elif found := self.match(rf"([a-z])([0-9]+)((?:{_MARK})*)"):
            self.marks(self.row(found[1]), found[2], found[3].lower())
        elif found := self.match(r"([a-z])((?:\+\w+)+)"):
            for name in found[2].split("+")[1:]:
                bit = 1 << self.index(name, self.rules.numbered_conditions, "condition")
                self.fighters[self.row(found[1])]["conditions"] |= bit
        elif found := self.match(r"([a-z])\.(\w+)=([0-9]+)"):
            self.counter(found[1], found[2], found[3])
        elif found := self.match(r"([a-z])\.(\w+)-([0-9]{1,2})"):
            self.lost(found[1], found[2], int(found[3]))
        elif found := self.match(r"([a-z]):weapon:(none|[a-z])"):
            self.once("weapon", found[1])
            self.weapons[self.row(found[1])] = self.row(found[2]) if len(found[2]) == 1 else NONE
        elif found := self.match(r"([a-z])-([a-z])"):
            effects.make_contact(state, self.row(found[1]), self.row(found[2]))
        elif found := self.match(r"([a-z]):(body|throat):([a-z])"):
            holder, held = self.row(found[1]), self.row(found[3])
            self.once("grip", found[1])
            effects.make_contact(state, holder, held)
            self.fighters[holder]["grip"] = held
            self.fighters[holder]["on_throat"] = found[2].lower() == "throat"
        else:
            self.turn_has_begun = True
            self.read_the_turn()

    def read_the_turn(self) -> None:
        state = self.state
        if found := self.match(r"turn:([a-z])"):
            self.once("turn")
            state["turn"] = self.row(found[1])
        elif found := self.match(r"acted:([a-z]*)"):
            self.once("acted")
            self.acted = sum(1 << row for row in set(map(self.row, found[1])))
        elif found := self.match(r"approached(?::([a-z]))?"):
            state["approached"], state["charged"] = 1, self.row(found[1]) if found[1] else NONE
        elif self.match("quick"):
            state["quick"] = 1
        elif self.match("soak"):
            self.soaks = True
        elif self.match("called_off"):
            self.once("pending")
            state["phase"], state["ending"] = OVER, RULING
        elif found := self.match(r"over(?::(\w+))?"):
            self.once("pending")
            state["phase"] = OVER
            state["action"] = self.action(found[1]) if found[1] else NONE
        elif found := self.match(r"(?:do:)?(\w+):([a-z])(?::([0-9]+)(?::(\w+))?)?"):
            self.once("pending")
            self.contest(*found.groups())
        else:
            raise self.error(Message("notation.no_word", example=EXAMPLE))

    def marks(self, row: int, health: str, marks: str) -> None:
        self.once("fighter", LETTERS[row])
        fighter = self.fighters[row]
        fighter["health"] = self.number(health, MAX_HEALTH)
        for mark, amount in re.findall(r"([a-z])(\d*)", marks):
            self.once("mark", LETTERS[row], "f/y/k" if mark in _OUT else mark)
            if field := _MARKED.get(mark):
                fighter[field.name] = self.number(amount or "1", greatest(field, self.rules))
            fighter["out"] = _OUT.get(mark, fighter["out"])
        spent = fighter["health"] == 0 or fighter["breath_lost"] == self.rules.breath
        if spent and fighter["out"] == IN:
            fighter["out"] = DOWN

    def counter(self, letter: str, name: str, left: str) -> None:
        fighter, known = self.fighters[self.row(letter)], self.rules.numbered_counters
        at = self.index(name, known, "counter")
        self.once("mark", letter, known[at])
        fighter["counters"][at] = self.number(left, int(fighter["full_counters"][at]))

    def lost(self, letter: str, name: str, amount: int) -> None:
        """For wounds that are carried over to a sheet whose full may have changed."""
        fighter, known = self.fighters[self.row(letter)], self.rules.numbered_counters
        at = self.index(name, known, "counter")
        least = self.rules.counters[known[at]].knocks_out
        left = max(int(fighter["full_counters"][at]) - amount, least)
        fighter["counters"][at] = min(fighter["counters"][at], left)

    def contest(self, action: str, other: str, successes: str | None, defence: str | None) -> None:
        state = self.state
        state["action"], state["other"] = self.action(action), self.row(other)
        state["phase"] = MEET if state["action"] == APPROACH else ROLL
        if successes is not None:
            state["phase"], state["successes"] = DEFEND, self.number(successes, MAX_SUCCESSES)
        if defence is not None:
            state["phase"], state["defence"] = DEFENCE_ROLL, self.action(defence)

    def conclude(self, book: Rulebook) -> None:
        """Fill in what follows from the words."""
        state = self.state
        if self.soaks:
            if state["phase"] not in (ROLL, DEFEND):
                raise MalformedError(Message("notation.soak"))
            state["phase"] = SOAK_ROLL
        for row, fighter in enumerate(self.fighters):
            if fighter["out"] == IN and self.rules.counters and endings.is_spent(book, fighter):
                fighter["out"] = KNOCKED_OUT
            if row in self.weapons:
                effects.wield(state, row, self.weapons[row])
            elif fighter["out"] != IN or row in self.weapons.values():
                effects.wield(state, row, NONE)
        if not self.turn_has_begun:
            state["turn"] = first_in(state)
        state["floor"] = dropped_weapons(state)
        state["acted"] = acted_before(state) if self.acted is None else self.acted
        if state["phase"] == OVER:
            so_far, action = (state["approached"], state["quick"]), int(state["action"])
            is_decided = endings.ends_now(state, action) or state["ending"] == RULING
            if not (is_decided or endings.ends_with_the_turn(state)):
                endings.ends_with_the_round(book, state)
            state["approached"], state["quick"] = so_far
        note_the_charged(state)

    def match(self, pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, self.word, re.IGNORECASE)

    def once(self, kind: str, letter: str = "", mark: str = "") -> None:
        what = Message(f"notation.part.{kind}", letter=letter.upper(), mark=mark)
        if what in self.given:
            raise self.error(Message("notation.twice", what=what))
        self.given.add(what)

    def row(self, letter: str) -> int:
        letters = list(LETTERS[: len(self.fighters)])
        if letter.upper() not in letters:
            raise self.error(Message("notation.letters", letters=letters))
        return letters.index(letter.upper())

    def number(self, digits: str, most: int) -> int:
        if len(digits) > 4 or int(digits) > most:
            raise self.error(Message("notation.most", most=most))
        return int(digits)

    def action(self, name: str) -> int:
        return self.index(name, self.rules.numbered_actions, "action")

    def index(self, name: str, known: tuple[str, ...], kind: str) -> int:
        folded = [word.casefold() for word in known]
        if name.casefold() not in folded:
            hint = suggest(name[:40], known) if known else Message("rulebook.none_defined")
            raise self.error(Message(f"notation.no_{kind}", hint=hint))
        return folded.index(name.casefold())

    def error(self, fault: Message) -> MalformedError:
        return MalformedError(Message("notation.at", word=self.word[:40], fault=fault))
