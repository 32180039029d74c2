"""A fight's log: for its GM, for its players, and as a text to export."""

from collections.abc import Callable, Hashable, Iterator
from itertools import groupby
from weakref import WeakKeyDictionary

from ....env.play.fight import Step
from ....env.play.game import Position
from ....eval.coach import happening
from ...session.session import Session
from ...wording.rulings import status_seen
from . import views
from .audience import Audience
from .views import LogLine

# Wording the whole log afresh would take most of a move's time in a long fight.
_worded: WeakKeyDictionary[Session, dict[Hashable, list[tuple[Step, Hashable, LogLine | None]]]]
_worded = WeakKeyDictionary()

_MASKS = {"hidden", "alias"}


def gm_log(audience: Audience) -> list[LogLine]:
    """A line for each step. Its narration is to be read aloud, so that keeps the secrets."""
    words, masks = audience.words, audience.masks

    def line(at: int, step: Step) -> LogLine:
        named = audience.step(at, step, public=False)
        found = views.log_line(named, at, words)
        if any(masks[at].ranks):
            public = audience.step(at, step, public=True)
            found.narration = words.narration(public, at, masks[at + 1].hidden)
        if found.row is None:
            found.text = words.ruling(named, list(_reseated(audience, at, named.after)))
        return found

    return _lines(audience, None, line)


def players_log(audience: Audience) -> list[LogLine]:
    """It leaves out the steps in which the players had nothing to see."""
    words, masks, players = audience.words, audience.masks, tuple(audience.open_rows)

    def line(at: int, step: Step) -> LogLine | None:
        step = audience.step(at, step, public=True)
        unseen, names = masks[at + 1].hidden, step.after.game.names
        entering = sorted(masks[at].hidden - unseen)
        news = [words.say("change.enters", name=names[row]) for row in entering]
        if happening(step).kind == "ruling":
            if not (news or _shows(step, unseen)):
                return None
            found = views.log_line(step, at, words, players, unseen)
            found.text = words.ruling(step, news, players=players, unseen=masks[at].hidden)
            return found
        if step.before.mover in unseen:
            return None
        found = views.log_line(step, at, words, players, unseen)
        found.text = ". ".join([*news, found.text])
        return found

    lines, shown = _lines(audience, players, line), audience.shown_rows
    if not masks[-1].hidden:
        return lines
    rows = {None: None} | {row: at for at, row in enumerate(shown)}
    return [line.model_copy(update={"row": rows[line.row]}) for line in lines]


def log_text(audience: Audience, *, safe: bool) -> str:
    """The story and the figures, a paragraph to a round. The safe form has no sheets or seed."""
    words, fight = audience.words, audience.session.fight
    now = audience.for_players(fight.position) if safe else audience.for_gm(fight.position)
    unseen = audience.masks[-1].hidden if safe else frozenset()
    teams = ([now.game.names[row] for row in now.game.team(s) if row not in unseen] for s in (0, 1))
    heading = [" — ".join(", ".join(team) for team in teams)]
    start = audience.for_gm(fight.start)
    if not safe:
        heading += [words.introduction(start, row) for row in range(len(start.game.fighters))]
        heading.append(words.say("log.seed", seed=fight.seed))
    start = audience.for_players(fight.start, audience.masks[0]) if safe else start
    absent = audience.masks[0].hidden if safe else unseen
    heading += [objective.text for objective in words.objectives(start, absent)]
    heading += [
        f"{name}: {words.say(f'out.{out}')}"
        for row, name in enumerate(start.game.names)
        if row not in absent and (out := start.status(row).out)
    ]
    paragraphs, played = [heading], 0
    log = players_log(audience) if safe else gm_log(audience)
    for number, group in groupby(log, lambda line: line.round):
        told = [f"{line.narration}\n    {line.text}" for line in group]
        played += len(told)
        if not safe:
            told.append(words.healths(audience.for_gm(fight.steps[played - 1].after)))
        paragraphs.append([words.say("log.round", round=number), *told])
    paragraphs.append([words.outcome(now, unseen)])
    return "\n\n".join("\n".join(lines) for lines in paragraphs).rstrip() + "\n"


def _lines(
    audience: Audience, players: Hashable, word: Callable[[int, Step], LogLine | None]
) -> list[LogLine]:
    session, masks = audience.session, audience.masks
    kept = _worded.setdefault(session, {})
    worded = kept.setdefault((audience.words.language, players is None), [])
    steps = session.fight.steps
    del worded[len(steps) :]
    for at, step in enumerate(steps):
        key = players, masks[at], masks[at + 1]
        if at == len(worded) or worded[at][0] is not step or worded[at][1] != key:
            worded[at : at + 1] = [(step, key, word(at, step))]
    return [line for *_, line in worded if line]


def _shows(ruling: Step, unseen: frozenset[int]) -> bool:
    """Whether a ruling touched anything but the hidden fighters, the seats and the GM's notes."""

    def visible(position: Position) -> object:
        game = position.game
        rows = [row for row in game.order if row not in unseen]
        fighters = [
            (game.fighters[r], game.modifiers[r], status_seen(position, r, unseen)) for r in rows
        ]
        return game.rules, fighters

    before, after = ruling.before, ruling.after
    skipped = before.turn != after.turn and before.turn not in unseen
    return skipped or visible(before) != visible(after)


def _reseated(audience: Audience, at: int, after: Position) -> Iterator[str]:
    words, change = audience.words, audience.session.setup.reseatings.get(at)
    for row, seat in enumerate(change.after if change else ()):
        name = after.game.names[row]
        was = change.before[row] if change and row < len(change.before) else None
        if was and was.model_dump(exclude=_MASKS) != seat.model_dump(exclude=_MASKS):
            agent = seat.model or words.agent(f"{seat.level}:{seat.style or ''}")
            runner = "autopilot" if seat.autopilot else "person"
            yield words.say(f"change.{runner}", name=name, agent=agent)
        if seat.hidden != bool(was and was.hidden):
            yield words.say("change.hidden" if seat.hidden else "change.enters", name=name)
        if seat.alias != (was.alias if was else None):
            key = "change.alias" if seat.alias else "change.no_alias"
            yield words.say(key, name=name, alias=seat.alias)
