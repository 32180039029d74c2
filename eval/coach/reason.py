"""One fact in favour of a move."""

from collections.abc import Iterator
from dataclasses import dataclass

# Differences smaller than these are not worth a sentence.
CHANCE = 0.05
HEALTH = 0.3
# Unless there is nothing else to say.
SLIGHT_CHANCE = 0.01


@dataclass(frozen=True)
class Reason:
    """One fact in favour of the better move, with the value for each move.

    wins       the chance to reach the scene's goal now
    spares     the chance to kill the one who is wanted alive
    routs      the chance to break an enemy's nerve
    runs       the runs then made, and those needed
    uncovers   the chance that the fighter in `row` loses its cover
    covers     the chance that the fighter in `row` has cover again
    disarms    the chance that the enemy loses its weapon
    rearms     the chance that the mover has a weapon again
    afflicts   the chance that the enemy gains `condition`
    backfires  the chance that the other move fails, which has effects of its own
    finish     the chance to put the enemy out now
    lands      the chance to take effect
    holds      the chance that the defence holds
    damage     expected damage
    breath     expected breath taken
    unhurt     expected damage suffered on the way
    survives   the chance that the enemy's best reply puts the mover's fighter out
    reply      the chance that the enemy's best reply lands; `actions` are the two replies
    blunts     the expected damage of that reply; `actions` are the two replies
    tokens     the dice that tokens then take from each of the mover's defences
    follows    `actions[0]` comes next in the same turn, and lands with chance `better` at least
    answer     if the move works, the enemy's best reply is `actions[0]`, with chance `better`
    sets_up    `actions[0]` is then open, with chance `better` and expected damage `other`
    sets_up_choke  the same, where `other` is the expected breath taken
    frees      the chance to end the enemy's grip, which the other move leaves
    breathes   the same for a grip on the mover's throat
    rises      the dice that the mover gets back by standing
    parts      the enemy in `row` must approach again, and the chance that an intercept stops it
    opens      `actions` become possible
    denies     the enemy loses `actions`
    keeps_grip  the mover keeps its grip, which the other move ends if it works
    reward     the score if the move works
    risk       the score if it fails
    gamble     against a move with no roll: the better move's score if it works, and if it fails
    no_gamble  for a move with no roll: the other move's score if it works, and if it fails
    gives_way  the score if the attack lands, and if it is defended
    spared     as a defence: the expected damage suffered
    lasts      as a defence: the chance that the mover is put out
    strikes_back  as a defence: the expected damage to the attacker
    provokes   the expected damage suffered from a defence that strikes back
    floors     as a defence: the chance that it puts the attacker on the ground
    quick      `actions[0]` comes next after a quick technique, and lands with chance `better`
    quick_unrolled  the same, where that needs no roll
    boosts     the dice that `actions[0]`, which comes next, has gained
    guards     the dice that `actions[0]` of the enemy in `row` loses, whatever the roll
    opens_guard  the dice that it gains after the other move
    exposes    the other move leaves `other` of `counter`, too little for the defences in `actions`
    keeps      the same for the mover's own `actions`
    saves      the other move spends `other` of `counter`, which never refills, and this `better`
    spare      the price in `counter` comes back before the mover can use it
    taxes      what the enemy pays of `counter` to defend
    gains      what the mover gains of `counter`
    drains     what the enemy loses of `counter`
    pierces    the better move ignores the soak that the other meets
    threshold  the successes that each move needs to land
    critical   the chance of a critical, which needs `other` successes
    """

    kind: str
    better: float = 0.0
    other: float = 0.0
    actions: tuple[str, ...] = ()
    row: int | None = None
    condition: str = ""
    counter: str = ""


# A weight only orders the sentences. It is roughly the share of a fight that the fact is worth.
Weighed = Iterator[tuple[float, Reason]]
