"""What a technique does, as claims: now, and for the turns to come."""

from collections.abc import Iterator

from ...env.summary.reading import MoveSummary
from .claims import Claim, lands_one_way, sure_change
from .distance import greatest_shift
from .reason import SLIGHT_CHANCE

# From this probability on, the finish is what a move is for.
_GOES_FOR_FINISH = 0.25
MOST_ACTIONS = 3
"""In one sentence."""


def of_a_technique(summary: MoveSummary) -> Iterator[Claim]:
    me, harm = summary.position.mover, list(harm_of(summary))
    if summary.chance == 0:
        yield Claim("futile")
        return
    deeds = [*_against_the_enemy(summary), *_for_itself(summary)]
    # A blow that drops its own guard is still a blow, and a throw that hurts is still a throw.
    is_a_blow = bool(harm) and (harm[0].kind == "finish" or not any(_against_the_enemy(summary)))
    found = [*harm, *deeds[:1]] if is_a_blow else [*deeds[:1], *harm]
    yield from found or [Claim("harmless")]
    if harm and summary.foe not in summary.position.status(me).contacts:
        yield Claim("reach", summary.foe)
    says_it = any(
        one.kind == "finish" and summary.chance - one.value < SLIGHT_CHANCE for one in harm
    )
    if summary.pool and not says_it:
        yield Claim("works", value=summary.chance)


def harm_of(summary: MoveSummary) -> Iterator[Claim]:
    foe, theirs = summary.foe, summary.position.status(summary.foe)
    counters = summary.position.game.rules.counters
    stuns = [(n, name) for name, n in summary.ledger.drains.items() if counters[name].knocks_out]
    if summary.finishes >= _GOES_FOR_FINISH:
        yield Claim("finish", foe, value=summary.finishes)
    elif summary.breath:
        yield Claim("chokes", foe, value=summary.breath, against=theirs.breath)
    elif stuns and (worst := max(stuns))[0] > summary.damage:
        yield Claim("stuns", foe, value=worst[0], against=theirs.counters[worst[1]], name=worst[1])
    elif summary.damage:
        yield Claim("wounds", foe, value=summary.damage, against=theirs.health)
    elif summary.finishes:
        yield Claim("finish", foe, value=summary.finishes)


def _against_the_enemy(summary: MoveSummary) -> Iterator[Claim]:
    me, foe = summary.position.mover, summary.foe
    theirs = summary.position.status(foe)
    if theirs.holds is not None and ends_the_grip(summary, foe):
        if theirs.holds != me:
            yield Claim("rescues", foe, (theirs.holds,))
        else:
            yield Claim("breathes" if theirs.grip == "throat" else "escapes", foe)
    for kind, change, row in (
        ("floors", "falls", foe),
        ("seizes", "seizes", me),
        ("disarms", "drops", foe),
        ("afflicts", "gains", foe),
        ("grips_throat", "holds_throat", me),
        ("grips", "holds_body", me),
    ):
        if made := sure_change(summary, change, row):
            yield Claim(kind, foe, name=made.name)
    counters = summary.position.game.rules.counters
    for name, amount in summary.ledger.drains.items():
        if not counters[name].knocks_out:
            yield Claim("drains", foe, value=amount, name=name)


def ends_the_grip(summary: MoveSummary, holder: int) -> bool:
    """Whether a fighter holds nobody once a move has worked, and not just for being out."""
    then = summary.lands.after.status(holder)
    landed = (one.position for one in summary.outcomes if one.landed)
    return not (then.out or then.grip) and not any(one.status(holder).grip for one in landed)


def _for_itself(summary: MoveSummary) -> Iterator[Claim]:
    me, technique = summary.position.mover, summary.technique
    assert technique is not None
    if sure_change(summary, "parted", me) or sure_change(summary, "withdraws", me):
        yield Claim("backs_off")
    changes = {"rearms": "picks_up", "rises": "rises", "takes": "gains"}
    for kind, change in (
        changes | ({"recovers": "loses"} if technique.does("clear") else {})
    ).items():
        if made := sure_change(summary, change, me):
            yield Claim(kind, me, name=made.name)
    yield from (Claim("gains", value=n, name=name) for name, n in summary.ledger.gains.items())
    held = summary.position.status(me).holds
    if held is not None and not summary.lands.after.status(held).out and ends_the_grip(summary, me):
        yield Claim("lets_go", held)


def sequels_of(summary: MoveSummary) -> list[Claim]:
    """A blow that only wounds has none worth a sentence."""
    foe, lands = summary.foe, summary.lands
    lasts = any(one.kind not in ("health", "breath", "loses") for one in lands.changes)
    is_clear = summary.technique and (lasts or summary.technique.does("clear"))
    if not (is_clear and lands_one_way(summary)) or summary.position.wavers(foe):
        return []
    opens = tuple(action for action in lands.opens if action in lands.before.game.rules.techniques)
    found = [Claim("opens", actions=opens[:MOST_ACTIONS])] if opens else []
    if gained := greatest_shift(lands.own_dice, 1):
        found.append(Claim("strengthens", foe, value=gained[1], actions=(gained[0],)))
    # A defence that the enemy has spent its last counter on is no work of this move's.
    if lands.bars and not summary.ledger.foe_spends:
        found.append(Claim("bars", foe, actions=lands.bars))
    for kind, sign in (("weakens", -1), ("emboldens", 1)):
        if shift := greatest_shift(lands.foes_dice, sign):
            found.append(Claim(kind, foe, value=shift[1], actions=(shift[0],)))
    return found
