"""A position as a few lines of plain text."""

from .game import Position

BAR = 12


def picture(position: Position) -> str:
    game = position.game
    width = max(map(len, game.names))
    lines = [f"Round {position.round}: {_headline(position)}"]
    for row, name in enumerate(game.names):
        status, sheet = position.status(row), game.fighters[row]
        filled = -(-BAR * status.health // sheet.health)
        notes = [
            (sheet.weapon if status.out else status.weapon) or "unarmed",
            *status.conditions,
            f"has run {status.runs} of {game.roles[row].runs}" if game.roles[row].runs else "",
            f"out ({status.out})" if status.out else "",
            f"breath {status.breath}" if status.breath < game.rules.breath else "",
            f"tokens {status.tokens}" if status.tokens else "",
            "prone" if status.prone else "",
            *(f"in contact with {game.names[other]}" for other in status.contacts),
            ""
            if status.holds is None
            else f"holds the {status.grip} of {game.names[status.holds]}",
        ]
        bar = f"[{'#' * filled:.<{BAR}}] {status.health:>3}/{sheet.health:<3}"
        lines.append(f"  {name:<{width}} {bar} {', '.join(filter(None, notes))}")
    if floor := [game.fighters[row].weapon or "" for row in position.floor if not position.is_over]:
        lines.append(f"  on the floor: {', '.join(floor)}")
    return "\n".join(lines + [f"    {option}" for option in position.options()]) + "\n"


def _headline(position: Position) -> str:
    names, contest = position.game.names, position.contest
    if position.is_over:
        if position.winner is None:
            return "a draw"
        team = ", ".join(names[row] for row in position.game.team(position.winner))
        return f"won by {team} ({position.ending})"
    due = f"{names[position.mover]} to {'roll' if position.needs_roll else 'choose'}"
    if contest is None:
        return due
    rolled = f" (successes: {contest.successes})" if contest.successes else ""
    return f"{contest.action} by {names[contest.actor]}{rolled}; {due}"
