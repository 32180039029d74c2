"""One pass over the duels of a study: their scores, and what each ban costs in them."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import permutations, product

from ...env.errors import TooLargeError
from ...env.words import Message
from .duels import DIGITS, FREE, Ban, Bans, Job, Record, is_contested
from .lab import Lab
from .study import Pair, Pairing, Study, duels_of, pairings_of

log = logging.getLogger(__name__)

FIRST_WAVE = 4  # pairs


@dataclass(frozen=True)
class Scope:
    """How much to solve beyond the free duels."""

    plans: bool = False
    plan_table: bool = False
    bans: Collection[Ban] = ()
    """Each is tried until it has mattered somewhere, which is all that a finding needs."""
    weighed_pairs: int = 0
    """In this many pairs every one of them is tried."""
    leads: Sequence[tuple[Ban, Pairing]] = ()
    """Where a ban is likely to matter, so that one solve there may settle it."""
    together: Collection[Ban] = ()
    """Bans of several actions, which are tried only if none of those has mattered alone."""


class Survey:
    def __init__(self, study: Study, lab: Lab, scope: Scope, label: str = "") -> None:
        self.study, self.scope = study, scope
        self.records: dict[Pair, Record] = {}
        """By duel: the first mover, then the second."""
        self.costs: dict[Ban, dict[Pairing, float]] = defaultdict(dict)
        """The points that a ban costs against a free opponent, wherever it was tried."""
        self.left_out: list[Pair] = []
        """The pairs that are too large to solve."""

        waiting = list(study.pairs)
        self._weighed = set(waiting[: scope.weighed_pairs])
        size = max(scope.weighed_pairs, FIRST_WAVE)
        with lab.stage(
            label or Message("balance.stage.duels"), sum(len(duels_of(pair)) for pair in waiting)
        ):
            with lab.uncounted():
                self._follow_leads(lab)
            while waiting:
                doubtful = [ban for ban in scope.bans if not self.matters(ban)]
                size = size if doubtful else len(waiting)
                self._solve(lab, waiting[:size], doubtful)
                waiting, size = waiting[size:], 2 * size
            if together := self._still_doubtful(scope.together):
                with lab.uncounted():
                    self._solve(lab, [p for p in study.pairs if p in self.records], together)
        if not self.records:
            raise lab.refusal or TooLargeError()
        if self.left_out:
            log.warning(Message("balance.left_out_warning", n=len(self.left_out), why=lab.refusal))

        rank = {name: place for place, name in enumerate(study.fighters)}
        self.pairings = sorted(
            (pairing for duel in self.records for pairing in pairings_of(duel)),
            key=lambda p: (rank[p.fighter], rank[p.opponent], p.side),
        )
        self.contested = [p for p in self.pairings if self._is_contested(p.duel)]
        self.weighed = [p for p in self.pairings if p.pair in self._weighed]

    def record(self, pairing: Pairing) -> Record:
        return self.records[pairing.duel]

    def score(self, pairing: Pairing, mine: Ban = FREE, theirs: Ban = FREE) -> float:
        return pairing.own(self.record(pairing).score_under(pairing.bans(mine, theirs)))

    def is_legal(self, action: str, pairing: Pairing) -> bool:
        return action in self.record(pairing).legal[pairing.side]

    def matters(self, ban: Ban) -> bool:
        """Whether it changes any score enough.

        A ban can also gain points, where it lets a fighter wait who otherwise must act. An action
        that the rules force on players is not dead, so that counts too.
        """
        least = self.study.thresholds.dead_worth
        return any(abs(cost) >= least for cost in self.costs[ban].values())

    def _still_doubtful(self, bans: Iterable[Ban]) -> list[Ban]:
        joint = (ban for ban in bans if len(ban) > 1)
        return [ban for ban in joint if not any(self.matters(frozenset({one})) for one in ban)]

    def _is_contested(self, duel: Pair) -> bool:
        return is_contested(self.records[duel].score, self.study.thresholds.contested)

    def _follow_leads(self, lab: Lab) -> None:
        leads = self.scope.leads
        jobs = [Job(self.study.game(at.duel), frozenset({at.bans(ban)})) for ban, at in leads]
        for (ban, at), record in zip(leads, lab.run(jobs), strict=True):
            if record:
                cost = at.own(record.score) - at.own(record.score_under(at.bans(ban)))
                self.costs[ban][at] = round(cost, DIGITS)

    def _solve(self, lab: Lab, pairs: Sequence[Pair], bans: Sequence[Ban]) -> None:
        plans = _plan_bans(self.study, self.scope)
        jobs = jobs_for(self.study, self.scope, pairs, bans)
        records = dict(zip(jobs, lab.run(list(jobs.values())), strict=True))
        for pair in pairs:
            solved = {duel: record for duel in duels_of(pair) if (record := records[duel])}
            if len(solved) < len(duels_of(pair)):
                self.left_out.append(pair)
                for ban, at in self.scope.leads:
                    if at.pair == pair:
                        self.costs[ban].pop(at, None)
                continue
            self.records |= solved
            for duel in solved:
                # A cached record may know more. Reading only what was asked for keeps a report
                # the same whatever ran before it.
                asked = [*bans, *plans] if self._is_contested(duel) else bans
                for ban, pairing in product(asked, pairings_of(duel)):
                    cost = self.score(pairing) - self.score(pairing, ban)
                    self.costs[ban][pairing] = round(cost, DIGITS)


def jobs_for(
    study: Study, scope: Scope, pairs: Iterable[Pair], bans: Iterable[Ban] = ()
) -> dict[Pair, Job]:
    plans = _plan_bans(study, scope)
    table = frozenset((a, b) for a, b in permutations(plans, 2) if scope.plan_table)
    wanted = _one_sided(bans), _one_sided(plans) | table, study.thresholds.contested
    return {duel: Job(study.game(duel), *wanted) for pair in pairs for duel in duels_of(pair)}


def _plan_bans(study: Study, scope: Scope) -> list[Ban]:
    return [study.ban_of(plan) for plan in study.plans] if scope.plans else []


def _one_sided(bans: Iterable[Ban]) -> frozenset[Bans]:
    return frozenset(both for ban in bans for both in ((ban, FREE), (FREE, ban)))
