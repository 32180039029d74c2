"""The flaws that prices show: what everybody should buy, and what nobody should."""

from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import Any

from ...env.words import Message
from . import naming
from .duels import Challenge
from .findings import Finding, Variation, among, support_of
from .lab import Lab
from .prices import PLAIN_CLOTHING, Gains, Purchase
from .settings import trait_of, with_trait
from .study import Pairing
from .survey import Survey

# Where even the best die buys less than this, the ratios between skills are noise.
LEAST_PRICE = 1.0


def find_bargains(survey: Survey, gains: Gains, lab: Lab) -> list[Finding]:
    """Prices from fights that are all foregone say nothing of what to buy."""
    if not survey.contested:
        return []

    def of_kind(kind: str) -> Gains:
        return {purchase: gained for purchase, gained in gains.items() if purchase.kind == kind}

    return [
        *_skills(survey, of_kind("skill"), lab),
        *_equipment(survey, of_kind("weapon"), None, lab),
        *_equipment(survey, of_kind("clothing"), PLAIN_CLOTHING, lab),
    ]


def _skills(survey: Survey, gains: Gains, lab: Lab) -> Iterator[Finding]:
    means = {purchase.key: fmean(gained.values()) for purchase, gained in gains.items()}
    if len(means) < 2 or max(means.values()) < LEAST_PRICE:
        return
    best, limits = max(means, key=means.__getitem__), survey.study.thresholds

    def finding(kind: str, skill: str, rival: str, **words: Any) -> Finding:
        own, theirs = gains[Purchase(skill)], gains[Purchase(rival)]
        if kind == "best_skill":
            shows = [p for p in own if all(own[p] >= its.get(p, 0) for its in gains.values())]
        else:
            shows = [p for p in own if 100 * own[p] < limits.dump_skill * theirs.get(p, 0)]
        typical = _typical(own, shows or own)
        sheet = survey.study.fighters[typical.fighter]
        checks: list[Variation] = []
        for key in (skill, rival):
            if Purchase(key).sheets(sheet, survey.study.rules):
                dice = trait_of(sheet, key, survey.study.rules)
                checks += _varied(survey, typical, key, (dice, dice + 1), lab)
        headline = Message(f"finding.{kind}.headline", skill=naming.trait(skill))
        words |= {"worth": means[skill], "pairings": among(survey, contested=True)}
        detail = Message(f"finding.{kind}.detail", **words)
        evidence = {"priced": "skill", "mean_worth": means[skill], "worth_of_a_die": means}
        told = headline, detail, evidence, tuple(checks), support_of(survey, shows, contested=True)
        stake = (means[skill] - means[rival]) * (kind == "best_skill")
        return Finding(kind, skill, "notable", *told, (typical,), stake)

    others = {skill: worth for skill, worth in means.items() if skill != best}
    if means[best] >= limits.best_skill * fmean(others.values()):
        listed = [
            Message("finding.best_skill.other", skill=naming.trait(skill), worth=worth)
            for skill, worth in others.items()
        ]
        yield finding("best_skill", best, max(others, key=others.__getitem__), others=listed)
    for skill, worth in others.items():
        if 100 * worth < limits.dump_skill * means[best]:
            most = max(gains[Purchase(skill)].values())
            words = {"best": naming.trait(best), "best_worth": means[best], "most": most}
            yield finding("dump_skill", skill, best, **words)


def _equipment(survey: Survey, gains: Gains, plain: str | None, lab: Lab) -> Iterator[Finding]:
    """The item that is hardly ever the wrong one for its slot, and is sometimes far the best."""
    if not gains:
        return
    best, limits = max(gains, key=lambda p: fmean(gains[p].values())), survey.study.thresholds
    assert best.item

    # A copy of the best item is no alternative to it. If all are alike, none stands out.
    rivals = {
        purchase.item: its
        for purchase, its in gains.items()
        if any(abs(gain - gains[best].get(p, gain)) >= limits.plan_cost for p, gain in its.items())
    }
    if not rivals:
        return

    def alternatives(pairing: Pairing) -> dict[str | None, float]:
        return {plain: 0.0} | {item: its[pairing] for item, its in rivals.items() if pairing in its}

    leads = {p: gain - max(alternatives(p).values()) for p, gain in gains[best].items()}
    cases = sorted((p for p in leads if leads[p] > -limits.plan_cost), key=lambda p: -leads[p])
    right, widest = len(cases), max(leads, key=leads.__getitem__)
    if 100 * right < limits.dominant_share * len(leads) or leads[widest] < limits.best_equipment:
        return
    worth = list(gains[best].values())
    detail = Message(
        "finding.best_equipment.detail",
        worth=fmean(worth),
        lead=leads[widest],
        example=widest.words,
    )
    item = naming.named(best.key, best.item)
    headline = Message(f"finding.best_equipment.{best.key}", item=item)
    evidence = {
        "priced": best.key,
        "mean_worth": fmean(worth),
        "greatest_worth": max(worth),
        "share": 100 * right / len(leads),
        "greatest_lead": leads[widest],
        "alternatives": [plain, *rivals],
    }
    others = alternatives(widest)
    values = tuple(dict.fromkeys((plain, max(others, key=others.__getitem__), best.item)))
    checks = tuple(_varied(survey, widest, best.key, values, lab))
    told = headline, detail, evidence, checks, support_of(survey, cases, contested=True)
    yield Finding("best_equipment", best.item, "notable", *told, tuple(cases), fmean(worth))


def _typical(gains: dict[Pairing, float], some: Iterable[Pairing]) -> Pairing:
    """The pairing of two different fighters whose gain is nearest the average."""
    average = fmean(gains.values())
    return min(some, key=lambda p: (p.fighter == p.opponent, round(abs(gains[p] - average), 6)))


def _varied(
    survey: Survey, pairing: Pairing, key: str, values: tuple[int | str | None, ...], lab: Lab
) -> Iterator[Variation]:
    sheet, opponent = (survey.study.fighters[name] for name in pairing[:2])
    duels = [
        Challenge(with_trait(sheet, key, v), opponent, side) for v in values for side in (0, 1)
    ]
    scores = [score for score in lab.scores(duels, survey.study.rules) if score is not None]
    if len(scores) == len(duels):
        means = tuple(fmean(scores[at : at + 2]) for at in range(0, len(scores), 2))
        yield Variation(pairing.fighter, pairing.opponent, key, values, means)
