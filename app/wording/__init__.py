"""Everything that Randori says about a fight, in English and in Russian.

    words = Wording("ru")             # one of LANGUAGES; every method returns plain text

Names; one that is not shipped, such as a user's weapon, comes back as it is:
    action(name)  skill(name)  weapon(name or None)  clothing(name)  term(name)  grade(name)
    level(name)  style(name)  agent("veteran:strangler")  theme(name)  names(kind) -> dict
Numbers:
    count(3, "die")  percent(0.62)  points(4.25, signed=False)
Moves and positions:
    move(position, move)  pool(pool)  unavailable(option or a key of REASONS)
    condition(position, row) -> list  sheet(fighter, rules)  floor(position)  renamed(position)
    label(game, name): an action, a condition or a skill, also a user's own
    counters(position, row) -> list  move_notes(position, option) -> list  at_stake(position)
    objectives(position) -> list  outcome(position)  ending(position)
The story; `variant` picks among the phrasings, so pass the step's index:
    proposal(position, move, variant)  narration(step, variant)
    log_line(step)  log_line(step, safe=True, players=rows)
The coach's results (see `randori.eval.coach`):
    verdict(v)  explanation(e) -> list  hint(h) -> list  motive(m)
    review(r) -> list  split(r) -> list of (label, points)  decision(d)  dice_check(r)
    drill(d)  answer(a)  reasons(a) -> list  lesson(l) -> list  progress(p) -> list
Any phrase by its key in the catalogue:
    say("estimate")
An error or a stored `Message`:
    text(error)
"""

from ...env.words import LANGUAGES
from .teaching import Wording

__all__ = ["LANGUAGES", "Wording"]
