"""Which settings may be behind each kind of finding."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, product
from statistics import fmean
from typing import Any, NamedTuple

from .analysis import Analysis
from .book import readers_of, skills_of
from .causes import heads_of
from .examples import unmet_needs
from .findings import Finding
from .levers import Lever, Levers
from .repertoire import blows_of
from .settings import trait_of
from .showing import Shown, commonest
from .trials import PAYS

FEW = 2  # of the settings of one kind, so that the other kinds get their turn
SELDOM = 0.75  # of the probability with which the better move lands


class Advantage(NamedTuple):
    """A trait in which a fighter leads the others, and roughly what that is worth by the prices."""

    key: str
    value: Any
    usual: float | None
    """The others' average, for a number."""
    points: float


def suspects(found: Shown) -> Iterator[Lever]:
    """The likeliest first."""
    cause, lead, study = found.cause, found.cause.lead, found.analysis.study
    levers, action = Levers(study, found.pairing), found.example.sought.action
    own, rival = (found.example.option(one or "") for one in (action, found.example.rival))
    seldom = bool(own and rival and own.chance < SELDOM * rival.chance)

    def of_actions(actions: list[str], way: int) -> Iterator[Lever]:
        once = dict.fromkeys(actions)
        return chain(*(levers.of_action(a, way, lands_seldom=seldom and way > 0) for a in once))

    match lead.kind:
        case "dead" if not own or unmet_needs(own):
            return  # no number meets a need
        case "dead" | "trap":
            yield from of_actions([action, *cause.subjects("dead")], 1)
            for choice in (its for its in cause.findings if its.kind == "no_choice"):
                yield from of_actions([choice.evidence["always_right"]], -1)
            yield from levers.of_harm(action)
        case "no_choice":
            yield from of_actions(lead.evidence["others"], 1)
            yield from of_actions([lead.evidence["always_right"]], -1)
        case "weak":
            yield from of_actions([*heads_of(lead.subject, study), *study.plans[lead.subject]], 1)
        case "dominant":
            yield from of_actions([action, *study.plans[lead.subject]], -1)
            yield from of_actions([*cause.subjects("dead"), *sorted(study.ban_of(lead.subject))], 1)
        case "standoff" | "first_move" if (
            lead.evidence.get("both_wait") or lead.subject == "second"
        ):
            yield from levers.number("token_penalty", -1)
            yield from levers.switch("allow_wait")
            if "intercept" in study.rules.techniques:
                yield from levers.switch("control_zone")
            blow = commonest([*blows_of(study.rules), action], found.analysis, found.pairing)
            yield from of_actions([blow], 1)
        case "standoff":
            yield from levers.number(f"clothing.{levers.theirs.clothing}.soak", -1)
            yield from of_actions([action], 1)
            limit = study.rules.round_limit
            yield Lever("round_limit", limit, (2 * limit, 4 * limit, 6 * limit))
        case "first_move" | "lopsided":
            yield from of_actions([action], -1)
            if lead.kind == "lopsided":
                fighter, opponent, _ = found.pairing
                is_ahead = found.analysis.survey.score(found.pairing) > 50
                yield from levers.trait(opponent if is_ahead else fighter, "health", 1)
        case "best_equipment":
            yield from _of_an_item(lead, levers)
        case "best_fighter":
            yield from _of_a_fighter(found, levers)
        case _:
            yield from _of_a_skill(found, levers)


def _of_an_item(lead: Finding, levers: Levers) -> Iterator[Lever]:
    """Taking away all that an item gives ends it, and so comes last."""
    slot, rivals = lead.evidence["priced"], lead.evidence["alternatives"]
    own = [*levers.of_gear(slot, lead.subject)]
    gifts = [lever for lever in own if lever.present > 0 and 0 in lever.values]
    for lever in (lever for lever in gifts if lever.present > 1):
        yield replace(lever, values=lever.values[: lever.values.index(0)])
    yield from [*chain(*(levers.of_drawbacks(slot, item) for item in rivals))][:FEW]
    yield from [lever for lever in own if lever not in gifts][:1]
    yield from gifts


def _of_a_fighter(found: Shown, levers: Levers) -> Iterator[Lever]:
    name, culprits = found.cause.lead.subject, found.cause.subjects("best_equipment")
    ranked = sorted(advantages_of(name, found.analysis), key=lambda its: its.value not in culprits)
    for key, value, usual, _ in ranked:
        some = levers.of_gear(key, value) if usual is None else levers.trait(name, key, -1)
        yield from [*some][:FEW]
    yield from levers.trait(name, "health", -1)


def _of_a_skill(found: Shown, levers: Levers) -> Iterator[Lever]:
    """Another skill takes over one of the best skill's rolls, a defence's for choice."""
    lead, readers = found.cause.lead, readers_of(found.analysis.study.rules)
    worths, uses = lead.evidence["worth_of_a_die"], {a.name: a.uses for a in found.analysis.actions}
    best, *others = sorted(worths, key=lambda skill: -worths[skill])
    rolls = [place for place in readers[best] if place.key == "skill" and uses.get(place.row)]
    rolls.sort(key=lambda place: (place.table != "defences", -uses[place.row]))
    if lead.kind == "best_skill":
        heirs = [skill for skill in others if readers[skill]][:FEW]
        for place, heir in product(rolls[:3], heirs):
            yield from levers.of_skill(place, heir, best)
        return
    for place in readers[lead.subject][:FEW]:
        yield from [*levers.of_action(place.row, 1, lands_seldom=True)][:1]
    for old, place in product((best, None) if readers[lead.subject] else (None, best), rolls[:FEW]):
        yield from levers.of_skill(place, lead.subject, old)


def advantages_of(name: str, analysis: Analysis) -> list[Advantage]:
    """The greatest first."""
    study, found = analysis.study, []
    own = study.fighters[name]
    others = [sheet for other, sheet in study.fighters.items() if other != name]
    prices = {(p.kind, p.name): p.by_fighter.get(name, p.mean) for p in analysis.prices}
    for key in (*skills_of(study.rules), "health"):
        value, *theirs = (trait_of(sheet, key, study.rules) for sheet in (own, *others))
        price = prices.get(("health" if key == "health" else "skill", f"+1 {key}"), 0.0)
        found.append(Advantage(key, value, fmean(theirs), (value - fmean(theirs)) * price))
    for key in ("weapon", "clothing"):
        mine, *theirs = (prices.get((key, getattr(sheet, key)), 0.0) for sheet in (own, *others))
        if getattr(own, key):
            found.append(Advantage(key, getattr(own, key), None, mine - fmean(theirs)))
    ranked = sorted(found, key=lambda advantage: -advantage.points)
    return [its for its in ranked if its.points >= min(PAYS, ranked[0].points) and its.points > 0]
