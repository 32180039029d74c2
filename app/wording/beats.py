"""A step of a fight as a storyteller takes it: who did what to whom, and what came of it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from ...env.model import kinds
from ...env.model.bases import SHIPPED, Weapon
from ...env.model.techniques import Defence, Technique
from ...env.play.fight import Step
from ...env.play.game import Game, Position
from ...env.play.spending import gains
from ...env.summary.aftermath import without_morale
from ...env.summary.changes import BREAKS, Change, changes
from ...eval.coach import Happening
from ...eval.coach.happenings import is_felled, technique_of

COUNTED = ("regains", "drained")
FELLED = ("beaten", "choked", "knocked_out")

# For each kind of effect: how a technique that leads with it looks, and the changes that show it.
LOOKS = {
    "wound": ("blow", "health"),
    "weapon_wound": ("blow", "health"),
    "hurt": ("blow", "health"),
    "knock_out": ("blow", "knocked_out"),
    "choke": ("choke", "breath"),
    "grip_body": ("grab", "holds_body"),
    "grip_throat": ("grab_throat", "holds_throat"),
    "get_free": ("escape", "freed"),
    "topple": ("topple", "falls"),
    "push": ("push", "parted"),
    "disarm": ("disarm", "drops"),
    "seize": ("disarm", "seizes"),
    "give": ("hinder", "gains"),
    "drain": ("hinder", "drained"),
    "release": ("release", "freed"),
    "fall": ("drop", "falls"),
    "rise": ("stand", "rises"),
    "withdraw": ("retreat", "parted", "withdraws"),
    "pick_up": ("pick_up", "picks_up"),
    "take": ("prepare", "gains"),
    "clear": ("recover", "loses"),
    "gain": ("recover", "regains"),
}
_ON_THE_OTHER = ("blow", "choke", "topple", "hinder", "release")


def is_stock(game: Game, action: str) -> bool:
    """Whether the catalogue's own lines for an action are true of it under these rules."""
    technique, shipped = technique_of(game, action), SHIPPED["techniques"].get(action)
    if technique is None or action == "approach":
        return True
    reworded = technique.label or technique.narration
    return shipped is not None and technique.effects == shipped.effects and not reworded


def seen_changes(step: Step, event: Happening, unseen: Collection[int]) -> list[Change]:
    if event.kind == "chosen":
        return []
    found = list(changes(step.before, step.after, event.actor))
    # Gains and drains are told before anyone's fall, and before what merely wore off.
    later = (at for at, one in enumerate(found) if one.kind in (*FELLED, *BREAKS, "loses"))
    at = next(later, len(found))
    found[at:at] = (
        Change(COUNTED[amount < 0], row, amount=abs(amount), name=name)
        for (row, name), amount in gains(step).items()
    )
    return [one for one in found if one.row not in unseen]


@dataclass(frozen=True)
class Beat:
    """Any step but a ruling. The listeners do not know of the rows in `unseen`."""

    step: Step
    event: Happening
    actor: int
    unseen: Collection[int]

    @property
    def game(self) -> Game:
        return self.step.after.game

    @cached_property
    def technique(self) -> Technique | None:
        action = self.event.action
        return None if action == "approach" else technique_of(self.game, action)

    @property
    def defence(self) -> Defence | None:
        """None for a plain `resist_SKILL` too."""
        return self.game.rules.defences.get(self.event.defence or "")

    @property
    def weapon_name(self) -> str | None:
        """Of the weapon that the action wounds with."""
        wields = self.technique and self.technique.does("weapon_wound")
        return self.step.before.status(self.actor).weapon if wields else None

    @property
    def weapon(self) -> Weapon | None:
        return self.game.rules.weapons[self.weapon_name] if self.weapon_name else None

    @cached_property
    def look(self) -> str:
        """What an onlooker would take the action for."""
        if self.technique is None:
            return self.event.action
        first, rules = self.technique.effects[0], self.game.rules
        if kinds.is_escape(self.technique) and not kinds.is_attack(self.technique, rules):
            return "escape"
        return "blow" if rules.injures(first) else LOOKS[first.kind][0]

    @property
    def looks(self) -> tuple[str, ...]:
        """The names under which the catalogue may have lines for it, the most particular first."""
        return (*[self.event.action] * is_stock(self.game, self.event.action), self.look)

    @cached_property
    def enemies(self) -> list[int]:
        """Those whom the listeners see in the fight, the ones in contact first."""
        before, game = self.step.before, self.game
        near = dict.fromkeys(
            (*before.status(self.actor).contacts, *game.team(1 - game.sides[self.actor]))
        )
        return [row for row in near if row not in self.unseen and not before.status(row).out]

    @property
    def target(self) -> int | None:
        """A user's line may have one though its technique names nobody: the nearest enemy."""
        return next(iter(self.enemies), None) if self.event.target is None else self.event.target

    @property
    def is_target_plain(self) -> bool:
        """Whether the listeners can tell whom the action is aimed at, without a name."""
        mine, target = self.step.before.status(self.actor), self.event.target
        near = [row for row in mine.contacts if row not in self.unseen]
        uses_the_grip = target == mine.holds and self.look != "blow"
        return target is None or uses_the_grip or [target] in (self.enemies, near)

    @property
    def takes_effect(self) -> bool:
        """A defence that gives way may yet put the actor out, and then no effect follows."""
        return self.event.kind in ("done", "landed") and not is_felled(self.step.after, self.actor)

    @cached_property
    def breaks(self) -> list[Change]:
        """Those who then lose their nerve, as their turns begin."""
        found = changes(self.step.before, self.step.after, self.actor)
        return [one for one in found if one.kind in BREAKS and one.row not in self.unseen]

    @property
    def after(self) -> Position:
        return self._before_any_break.after

    @cached_property
    def _before_any_break(self) -> Step:
        """One who leaves takes away the signs of what was done to it, so it is played again."""
        before = self.step.before
        if not (self.breaks and self.technique):
            return self.step
        return Step.of(Position(before.game, without_morale(before)), self.step.event)

    @cached_property
    def changes(self) -> list[Change]:
        """Without the losses of one who falls, which the fall says better."""
        found = seen_changes(self._before_any_break, self.event, self.unseen)
        fallen = {one.row for one in found if one.kind in FELLED}
        losses = ("health", "breath", "drained")
        hushed = (one for one in found if not (one.row in fallen and one.kind in losses))
        return [one for one in hushed if one.kind not in BREAKS]

    def is_injury(self, change: Change) -> bool:
        counters = self.game.rules.counters
        drains = change.kind == "drained" and counters[change.name].knocks_out
        return drains or change.kind in ("health", "breath")

    def is_the_point(self, change: Change) -> bool:
        """Whether a change is what the technique's first effect is there for."""
        if not (self.technique and self.takes_effect):
            return False
        first = self.technique.effects[0]
        look, *shown_by = LOOKS[first.kind]
        is_on_the_other = look in _ON_THE_OTHER or first.kind == "disarm"
        named = change.kind in (*COUNTED, "gains", "loses")
        return (
            change.kind in shown_by
            and (change.row != self.actor) == is_on_the_other
            and not (named and change.name != (first.counter or first.argument))
        )

    def is_harm(self, change: Change) -> bool:
        """Whether a change is the target's injury or fall, by the action."""
        is_loss = self.is_injury(change) or change.kind in FELLED
        return self.takes_effect and is_loss and change.row == self.event.target
