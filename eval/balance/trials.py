"""Whether a finding goes under a changed study, by solving the duels that decide it.

Each trial gives what the change was seen to do, in words, or None if it falls short.
"""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean

from ...env.errors import TooLargeError
from ...env.model.fighters import Fighter
from ...env.play.game import Position
from ...env.words import Message
from . import naming
from .analysis import Analysis
from .duels import Ban, Challenge, Job, is_contested
from .examples import CLEAR, Example, scores_at
from .findings import Finding
from .flaws import stalls
from .lab import Lab
from .prices import Purchase
from .settings import with_trait
from .study import Pairing, Study

PAYS = 1.0  # points that an action must be worth for a player to notice
SPARE = 3  # a plan is tried in so many times the pairings that would decide its finding
USERS = 3  # pairings in which an action may pay
WIDEST = 2  # pairings in which an item's lead is measured again
MOST_STANDOFFS = 6
# Prices are measured again in one duel only, so a skill must clear the dump line by this factor.
MARGIN = 1.5


class Trials:
    def __init__(self, analysis: Analysis, changed: Study, lab: Lab) -> None:
        self.survey, self.before, self.study, self.lab = (
            analysis.survey,
            analysis.study,
            changed,
            lab,
        )
        self.limits = changed.thresholds

    def _scores(self, challenges: Iterable[Challenge]) -> list[float]:
        scores = self.lab.scores(list(challenges), self.study.rules)
        if None in scores:
            raise TooLargeError
        return [score for score in scores if score is not None]

    def _costs(self, pairings: Sequence[Pairing], ban: Ban) -> dict[Pairing, float]:
        """What a ban costs in those of the pairings that are contested now."""
        asked = (self.study.challenge(p, its) for p in pairings for its in (ban, frozenset[str]()))
        scores = self._scores(asked)
        both = zip(pairings, scores[::2], scores[1::2], strict=True)
        margin = self.limits.contested if self.survey.contested else 0
        return {p: free - held for p, held, free in both if is_contested(free, margin)}

    def pays(self, ban: Ban, cases: Sequence[Pairing]) -> Message | None:
        for pairing in unlike(cases, USERS):
            held, free = self._scores(self.study.challenge(pairing, b) for b in (ban, frozenset()))
            if free - held >= max(PAYS, self.limits.dead_worth):
                words = {"actions": naming.actions(sorted(ban)), "example": pairing.words}
                return Message("finding.would.pay", worth=free - held, **words)
        return None

    def is_viable(self, finding: Finding) -> Message | None:
        # As if every pairing were contested, since a change may make it so.
        needed = math.ceil(self.limits.weak_share * len(self.survey.pairings) / 100)
        cases, ban = finding.cases[: SPARE * needed], self.before.ban_of(finding.subject)
        enough = self._gather(cases, ban, needed, is_enough=True)
        if len(enough) < needed:
            return None
        return Message("finding.would.viable", n=len(enough), example=enough[0].words)

    def falls_short(self, finding: Finding) -> Message | None:
        spare = (100 - self.limits.dominant_share) * len(self.survey.pairings) / 100
        ban, needed = self.before.ban_of(finding.subject), math.floor(spare) + 1
        cases = sorted(self.survey.contested, key=lambda p: -round(self.survey.costs[ban][p], 2))
        failures = self._gather(cases[: SPARE * needed], ban, needed, is_enough=False)
        if len(failures) < needed:
            return None
        return Message("finding.would.fall_short", n=needed, example=failures[0].words)

    def _gather(
        self, cases: Sequence[Pairing], ban: Ban, needed: int, is_enough: bool
    ) -> list[Pairing]:
        """So many in which a plan is enough, or is not. It stops once they cannot be found."""
        found: list[Pairing] = []
        while 0 < (lacking := needed - len(found)) <= len(cases):
            costs, cases = self._costs(cases[:lacking], ban), cases[lacking:]
            found += [p for p, cost in costs.items() if (cost < self.limits.plan_cost) == is_enough]
        return found

    def is_fair(self, widest: Pairing) -> Message | None:
        firsts = [pairing for pairing in self.survey.pairings if not pairing.side]
        edge = 2 * fmean(self._scores(map(self.study.challenge, firsts))) - 100
        if abs(edge) >= self.limits.first_move:
            return None
        (record,) = self.lab.run([Job(self.study.game(widest.duel))])
        if not record or stalls(record, self.limits):  # if nobody can win, nobody has an edge
            return None
        return Message("finding.would.be_fair", edge=naming.beside(edge, self.limits.first_move))

    def fights(self, standoffs: Sequence[Finding]) -> Message | None:
        duels = [finding.cases[0].duel for finding in standoffs[:MOST_STANDOFFS]]
        for one, other in duels:
            both = dict.fromkeys(((one, other), (other, one)))
            records = self.lab.run([Job(self.study.game(duel)) for duel in both])
            if not all(record and not stalls(record, self.limits) for record in records):
                return None
        return Message(
            f"finding.would.fight.{'all' if len(duels) == len(standoffs) else 'worst'}",
            n=len(duels),
        )

    def is_beatable(self, name: str) -> Message | None:
        met = [p for p in self.survey.pairings if p.fighter == name != p.opponent]
        scores = self._scores(map(self.study.challenge, met))
        by_rival = [fmean(both) for both in zip(scores[::2], scores[1::2], strict=True)]
        average, least = fmean(by_rival), min(by_rival)
        if least > 50 and average >= self.limits.best_fighter:
            return None
        words = {"average": naming.beside(average, self.limits.best_fighter), "least": least}
        return Message("finding.would.be_beatable", fighter=naming.fighter(name), **words)

    def is_in_doubt(self, pairing: Pairing) -> Message | None:
        (score,) = self._scores([self.study.challenge(pairing)])
        if not is_contested(score, self.limits.contested):
            return None
        return Message("finding.would.be_in_doubt", example=pairing.words, score=score)

    def has_rivals(self, finding: Finding) -> Message | None:
        slot, leads = finding.evidence["priced"], []
        for pairing in finding.cases[:WIDEST]:
            sheet, items = self.study.fighters[pairing.fighter], finding.evidence["alternatives"]
            own, *others = self._with(
                pairing, (with_trait(sheet, slot, i) for i in (finding.subject, *items))
            )
            leads.append(own - max(others))
            if leads[-1] >= self.limits.best_equipment:
                return None
        lead = naming.beside(max(0, *leads), self.limits.best_equipment)
        return Message("finding.would.have_rivals", n=len(leads), lead=lead)

    def shares_out(self, finding: Finding) -> Message | None:
        pairing, skill = finding.cases[0], finding.subject
        sheet, rules = self.study.fighters[pairing.fighter], self.study.rules
        bought = {s: Purchase(s).sheets(sheet, rules) for s in finding.evidence["worth_of_a_die"]}
        more = {name: both[1] for name, both in bought.items() if both}
        now, *scores = self._with(pairing, (sheet, *more.values()))
        gains = {name: score - now for name, score in zip(more, scores, strict=True)}
        *others, best = sorted(gains.values()) or [0.0]
        if skill not in gains or not others or best < PAYS:
            return None
        is_wasted = 100 * gains[skill] < MARGIN * self.limits.dump_skill * best
        if is_wasted or (
            finding.kind == "best_skill" and best >= self.limits.best_skill * fmean(others)
        ):
            return None
        own = gains.pop(skill)
        rival = max(gains, key=gains.__getitem__)
        words = {"skill": naming.trait(skill), "rival": naming.trait(rival), "theirs": gains[rival]}
        return Message("finding.would.share_out", example=pairing.words, own=own, **words)

    def is_no_mistake(self, example: Example, pairing: Pairing) -> Message | None:
        position = Position.parse(self.study.game(pairing.duel), str(example.position))
        scores, action = scores_at(position, self.lab), example.sought.action
        if action not in scores or (loss := max(scores.values()) - scores[action]) > CLEAR / 5:
            return None
        return Message("finding.would.be_no_mistake", action=naming.action(action), loss=loss)

    def _with(self, pairing: Pairing, sheets: Iterable[Fighter]) -> list[float]:
        duel = self.study.challenge(pairing)
        return self._scores(duel._replace(challenger=sheet) for sheet in sheets)


def unlike(pairings: Sequence[Pairing], most: int) -> list[Pairing]:
    """The first few: of different fighters while there are any, and then of different pairs."""
    by_fighter = {pairing.fighter: pairing for pairing in reversed(pairings)}
    by_pair = {pairing[:2]: pairing for pairing in reversed(pairings)}
    once = dict.fromkeys(pairings)
    return sorted(once, key=lambda p: (by_fighter[p.fighter] != p, by_pair[p[:2]] != p))[:most]
