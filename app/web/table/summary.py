"""What became of each fighter, for a fight that is over."""

from pydantic import BaseModel, Field

from ....env.summary.changes import BREAKS
from ....eval.coach import happening
from ...session.session import Session
from ...wording.beats import seen_changes


class Fate(BaseModel):
    dealt: int = Field(default=0, description="The damage that it did.")
    out_in: int | None = Field(default=None, description="The round in which it went out.")
    out_by: int | None = Field(default=None, description="The row of whoever put it out.")


class FightSummary(BaseModel):
    fates: list[Fate] = Field(description="By row.")
    handed_over: int | None = Field(description="The round from which the autopilot played it out.")


def summary(session: Session) -> FightSummary:
    steps, setup = session.fight.steps, session.setup
    fates = [Fate() for _ in session.seats]
    for step in steps:
        event = happening(step)
        for change in seen_changes(step, event, ()) if event.actor is not None else ():
            # What befalls the actor is the work of the defence.
            doer = event.target if change.row == event.actor else event.actor
            counters = step.before.game.rules.counters
            stuns = change.kind == "drained" and counters[change.name].knocks_out
            if doer is not None and (change.kind == "health" or stuns):
                fates[doer].dealt += change.amount
            elif change.kind == step.after.status(change.row).out not in BREAKS:
                fates[change.row].out_by = doer
        for row, fate in enumerate(fates[: len(step.after.game.fighters)]):
            if not step.after.status(row).out:
                fate.out_in = fate.out_by = None
            elif fate.out_in is None:
                broke = step.after.status(row).out in BREAKS
                fate.out_in = step.after.round if broke else step.before.round
    starts = (at for at, to in setup.handed_over.items() if at < to == len(steps))
    return FightSummary(
        fates=fates, handed_over=next((steps[at].before.round for at in starts), None)
    )
