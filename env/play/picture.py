"""A position as a few lines of plain text."""

from ..words import phrases
from .game import Position

BAR = 12


def picture(position: Position) -> str:
    game, words = position.game, phrases()
    lines, width = [headline(position)], max(map(len, game.names))
    for row, name in enumerate(game.names):
        health, full = position.status(row).health, game.fighters[row].health
        bar = f"[{'#' * -(-BAR * health // full):.<{BAR}}] {health:>3}/{full:<3}"
        lines.append(f"  {name:<{width}} {bar} {', '.join(notes(position, row))}")
    if position.floor and not position.is_over:
        weapons = [words.name("weapon", game.fighters[row].weapon or "") for row in position.floor]
        lines.append(f"  {words.say('sketch.floor', weapons=weapons)}")
    return "\n".join(lines + [f"    {option}" for option in position.options()]) + "\n"


def headline(position: Position) -> str:
    """The round, and what is due or how the fight has ended."""
    game, contest = position.game, position.contest
    words = phrases().under(game.rules)
    if ending := position.ending:
        how = words.name("ending" if words.has(f"ending.{ending}") else "action", ending)
        winners = () if position.winner is None else game.team(position.winner)
        names = [game.names[row] for row in winners]
        news = words.say("sketch.won" if names else "sketch.drawn", names=names, how=how)
        return words.say("sketch.round", n=position.round, news=news)
    mover = game.names[position.mover]
    news = words.say("sketch.to_roll" if position.needs_roll else "sketch.to_choose", name=mover)
    if contest:
        news = words.say(
            "sketch.rolled" if contest.successes else "sketch.under_way",
            action=words.name("action", contest.action),
            name=game.names[contest.actor],
            successes=contest.successes,
            due=news,
        )
    return words.say("sketch.round", n=position.round, news=news)


def notes(position: Position, row: int, *, contacts: bool = True) -> list[str]:
    """How a fighter stands, but for its health."""
    game, status = position.game, position.status(row)
    words, runs = phrases().under(game.rules), game.roles[row].runs
    weapon = game.fighters[row].weapon if status.out else status.weapon
    found = [words.name("weapon", weapon) if weapon else words.say("unarmed")]
    found += [words.name("condition_name", name) for name in status.conditions]
    marks = {
        "runs": runs > 0,
        "out": status.out is not None,
        "breath": status.breath < game.rules.breath,
        "tokens": status.tokens > 0,
        "prone": status.prone,
        "covered": status.covered,
    }
    values = vars(status) | {"needed": runs, "how": words.name("out", status.out or "")}
    found += [words.say(f"sketch.{mark}", **values) for mark, holds in marks.items() if holds]
    if contacts:
        found += [words.say("sketch.contact", name=game.names[other]) for other in status.contacts]
    if status.holds is not None:
        found.append(words.say(f"sketch.holds_{status.grip}", name=game.names[status.holds]))
    return found
