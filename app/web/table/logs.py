"""A fight's log: for its GM, for its players, and as a text to export."""

import functools
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import accumulate, groupby
from weakref import WeakKeyDictionary

from ....env.play.fight import Step
from ....env.play.game import Position
from ...session.hiding import skips_a_turn
from ...session.seats import SeatPlan
from ...session.session import Session
from ...session.styles import WrittenStyle
from ...wording import Wording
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
        named = audience.gm_step(step)
        found = views.log_line(named, at, words)
        if masks[at].masked:
            public = _public_line(audience, audience.open_rows, at, step)
            found.narration = public.narration if public else ""
        if found.row is None and audience.session.setup.mode == "practice":
            found.text = found.narration or found.text  # An offer was accepted: there is no GM.
        elif found.row is None:
            more = list(_reseated(audience, at, named.after))
            if (waiting := step.before.turn) in masks[at + 1].hidden and skips_a_turn(step):
                more.append(words.say("change.waits", name=named.after.game.names[waiting]))
            found.text = words.ruling(named, more)
        return found

    return _lines(audience, None, line)


def players_log(audience: Audience, rows: Sequence[int] | None = None) -> list[LogLine]:
    """It gives the pools, dice and sheets of `rows` alone: by default, the players' fighters."""
    players = tuple(audience.open_rows if rows is None else rows)
    lines = _lines(audience, players, functools.partial(_public_line, audience, players))
    if not audience.masks[0].masked:
        return lines
    shown = {None: None} | {row: at for at, row in enumerate(audience.shown_rows)}
    # An ambush at the end of a round comes after the players have seen the next one begin.
    rounds = reversed(list(accumulate((line.round for line in reversed(lines)), min)))
    return [
        line.model_copy(update={"row": shown[line.row], "round": number})
        for line, number in zip(lines, rounds, strict=True)
    ]


def _public_line(audience: Audience, players: Sequence[int], at: int, step: Step) -> LogLine | None:
    """None for a step in which the players had nothing to see."""
    words, public = audience.words, audience.public_step(at, step)
    if public is None:
        return None
    was_hidden, hidden = audience.masks[at].hidden, audience.masks[at + 1].hidden
    names = public.after.game.names
    news = [words.say("change.enters", name=names[row]) for row in sorted(was_hidden - hidden)]
    line = views.log_line(public, at, words, players, hidden)
    if line.row is None:
        line.text = words.ruling(public, news, players=players, unseen=was_hidden)
    else:
        line.text = ". ".join([*news, line.text])
    return None if line.text == words.say("log.ruling") else line


def initiative_line(audience: Audience, *, safe: bool) -> str:
    """Empty if none was rolled. The players are told of successes alone, and of nobody hidden."""
    fight, masks = audience.session.fight, audience.masks[0]
    if fight.initiative is None:
        return ""
    if not safe:
        return audience.words.initiative(fight.initiative, audience.for_gm(fight.start))
    start = audience.for_players(fight.start, masks)
    return audience.words.initiative(fight.initiative, start, dice=False, unseen=masks.hidden)


def log_text(audience: Audience, *, safe: bool) -> str:
    """The story and the figures, a paragraph to a round. The safe form has no sheets or seed."""
    words, fight = audience.words, audience.session.fight
    now = audience.present if safe else audience.for_gm(fight.position)
    unseen = audience.masks[-1].hidden if safe else frozenset()
    teams = ([now.game.names[row] for row in now.game.team(s) if row not in unseen] for s in (0, 1))
    heading = [" — ".join(", ".join(team) for team in teams)]
    start = audience.for_gm(fight.start)
    if not safe:
        heading += [words.introduction(start, row) for row in range(len(start.game.fighters))]
        heading.append(words.say("log.seed", seed=fight.seed))
    start = audience.for_players(audience.seen[0], audience.masks[0]) if safe else start
    absent = audience.masks[0].hidden if safe else unseen
    heading += [objective.text for objective in words.objectives(start, absent)]
    heading += [
        f"{name}: {words.say(f'out.{out}')}"
        for row, name in enumerate(start.game.names)
        if row not in absent and (out := start.status(row).out)
    ]
    heading += filter(None, [initiative_line(audience, safe=safe)])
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
    worded = kept.setdefault((audience.words.language, players), [])
    steps = session.fight.steps
    del worded[len(steps) :]
    for at, step in enumerate(steps):
        key = masks[at], masks[at + 1]
        if at == len(worded) or worded[at][0] is not step or worded[at][1] != key:
            worded[at : at + 1] = [(step, key, word(at, step))]
    return [line for *_, line in worded if line]


def _played_as(seat: SeatPlan, words: Wording) -> str:
    if isinstance(seat.style, WrittenStyle):
        return f"{words.level(seat.level)}, {seat.style.name or words.say('styles.unnamed')}"
    return words.agent(f"{seat.level}:{seat.style or ''}")


def _reseated(audience: Audience, at: int, after: Position) -> Iterator[str]:
    words, change = audience.words, audience.session.setup.reseatings.get(at)
    for row, seat in enumerate(change.after if change else ()):
        name = after.game.names[row]
        was = change.before[row] if change and row < len(change.before) else None
        if was and was.model_dump(exclude=_MASKS) != seat.model_dump(exclude=_MASKS):
            agent = seat.model or _played_as(seat, words)
            runner = "autopilot" if seat.autopilot else "person"
            yield words.say(f"change.{runner}", name=name, agent=agent)
        if seat.hidden != bool(was and was.hidden):
            yield words.say("change.hidden" if seat.hidden else "change.enters", name=name)
        if seat.alias != (was.alias if was else None):
            key = "change.alias" if seat.alias else "change.no_alias"
            yield words.say(key, name=name, alias=seat.alias)
