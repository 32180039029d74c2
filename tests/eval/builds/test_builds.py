"""The space of builds, and searches of it checked against trying everything."""

from itertools import product
from statistics import fmean

import pytest

from randori.agents import solve
from randori.env.errors import RandoriError
from randori.env.model.fighters import SKILLS
from randori.env.model.rules import Rules
from randori.env.play.game import Game
from randori.eval.balance import Cache, Lab
from randori.eval.builds import Budget, Space, find_best, find_mix, read_costs
from randori.eval.builds.space import PLAIN
from randori.eval.builds.verdict import ignored_skills
from randori.eval.workers import Cores

RULES = Rules(round_limit=4, breath=2, throat_penalty=1)
FRAIL = PLAIN.but(health=2, **dict.fromkeys(SKILLS, 0))
FULL = Space.of(Budget(24, 1, 14), RULES)


def dice(sheet):
    return tuple(getattr(sheet, skill) for skill in SKILLS)


def score(one, other):
    return fmean(solve(Game.duel(one, other, RULES, opener=side)).score for side in (0, 1))


class InventedLab(Lab):
    """Scores from a formula, for games that no rules are known to give."""

    def __init__(self, payoff):
        super().__init__(Cores(1), Cache(limit=0))
        self.payoff = payoff

    def scores(self, challenges, rules):
        return [self.payoff(dice(mine), dice(theirs)) for mine, theirs, *_ in challenges]


def test_the_space_holds_every_way_to_spend_the_points():
    everything = {build for build in product(range(1, 15), repeat=4) if sum(build) == 24}
    assert len(FULL.builds) == 1435
    assert set(map(dice, FULL.builds)) == everything


def test_costs_health_and_equipment():
    costs = read_costs(["melee=2", "health=1,5", "Sabre=3", "clothing.oiled=1"], RULES)
    space = Space.of(Budget(11, 1, 3, FRAIL, costs, most_health=4), RULES)
    expected = set()
    for *skills, health, sabre, oil in product(*[(1, 2, 3)] * 4, (2, 3, 4), (0, 1), (0, 1)):
        left = 11 - sum(skills) - skills[0] - 1.5 * (health - 2) - 3 * sabre - oil
        more = zip((*skills, health), (3, 3, 3, 3, 4), (2, 1, 1, 1, 1.5), strict=True)
        if left >= 0 and all(has == most or cost > left for has, most, cost in more):
            expected.add((*skills, health, bool(sabre), bool(oil)))
    found = [(*dice(b), b.health, b.weapon == "sabre", b.clothing == "oiled") for b in space.builds]
    assert sorted(found) == sorted(expected)


def test_points_on_top_of_a_sheet_never_buy_what_it_has():
    own = FRAIL.but(melee=3, dodge=2, weapon="sabre")
    space = Space.of(Budget(1, like=own, costs=read_costs(["sabre=1"], RULES), on_top=True), RULES)
    assert sorted(map(dice, space.builds)) == [
        (3, 2, 0, 1),
        (3, 2, 1, 0),
        (3, 3, 0, 0),
        (4, 2, 0, 0),
    ]
    assert {build.weapon for build in space.builds} == {"sabre"}


@pytest.mark.parametrize("points", [3, 57])
def test_a_budget_that_cannot_be_spent(points):
    with pytest.raises(RandoriError, match="from 4 to 56"):
        Space.of(Budget(points, 1, 14), RULES)


def test_no_build_beats_the_mix_and_a_second_search_solves_nothing(tmp_path):
    space = Space.of(Budget(9, 1, 4, FRAIL), RULES)
    search = find_mix(space, Lab(Cores(1), Cache(tmp_path)))
    against = {b: sum(share * score(b, foe) for foe, share in search.mix) for b in space.builds}
    assert sum(share for _, share in search.mix) == pytest.approx(1)
    assert search.best_reply.score == pytest.approx(50) == max(against.values())
    outside = [against[b] for b in space.builds if b not in dict(search.mix)]
    assert [its.score for its in search.runners_up] == pytest.approx(sorted(outside)[:-6:-1])

    again = Lab(Cores(1), Cache(tmp_path))
    assert find_mix(space, again).mix == search.mix
    assert again.solved == 0


def test_the_best_build_against_enemies():
    space, foes = Space.of(Budget(7, 1, 4, FRAIL), RULES), [FRAIL.but(melee=2, weapon="knife")]
    best = find_best(space, foes, Lab(Cores(1), Cache(limit=0))).best_reply
    assert best.score == pytest.approx(max(score(build, foes[0]) for build in space.builds))
    assert best.score == pytest.approx(score(best.sheet, foes[0]))


def test_a_winner_that_no_climb_leads_to_is_found():
    def strength(build):
        return 20 if build == (2, 9, 3, 10) else build[0]

    search = find_mix(FULL, InventedLab(lambda a, b: 50 + 2 * (strength(a) - strength(b))))
    assert [(dice(sheet), share) for sheet, share in search.mix] == [((2, 9, 3, 10), 1)]
    assert not ignored_skills(search)


def test_builds_that_counter_each_other_are_proved_with_few_duels():
    ring = [(14, 8, 1, 1), (8, 1, 14, 1), (1, 14, 8, 1)]

    def payoff(a, b):
        if a in ring and b in ring:
            return (50, 70, 30)[(ring.index(b) - ring.index(a)) % 3]
        far = [
            min(sum(abs(x - y) for x, y in zip(c, r, strict=True)) for r in ring) for c in (a, b)
        ]
        return min(100, max(0, 50 + 10 * (far[1] - far[0])))

    search = find_mix(FULL, InventedLab(payoff))
    assert {dice(sheet): share for sheet, share in search.mix} == pytest.approx(
        dict.fromkeys(ring, 1 / 3)
    )
    assert ignored_skills(search) == ["acrobatics"]
    assert search.duels < 8 * 1435  # of the two million that there are
