"""A move's summary against plain enumeration of the same move."""

import random
from collections import Counter

import pytest
from rulebooks import draw_game, played

from randori.env import Game, Position, Rules, load_fighter, load_scene
from randori.env.play.moves import Move
from randori.env.summary.reading import summary_of

ADDED = {
    "techniques": {
        "lock": {
            "needs": ["grip", "not target_locked"],
            "skill": "athletics",
            "defences": ["resist_athletics"],
            "effects": [{"give": "locked"}, "disarm"],
            "on_failure": ["fall"],
        }
    },
    "conditions": {"locked": {"actions": -2, "bars": ["strike"], "until": "free"}},
    "clothing": {"clothed": {"soak": 2}},
}


def outcomes(position, chance=1.0):
    """Each next decision with its chance, by the safest defence and past any intercept."""
    if position.needs_roll:
        for successes, odds in enumerate(position.odds()):
            yield from outcomes(position.roll(successes), chance * odds)
    elif position.phase == "defend":
        safest = max(position.options(), key=lambda option: option.chance)
        yield from outcomes(position.play(safest.move), chance)
    elif position.phase == "meet":
        yield from outcomes(position.play("intercept"), chance)
    else:
        yield position, chance


@pytest.mark.parametrize(
    "dice", [{}, {"explode_on": 6}, {"contest": "opposed", "double_on": 6, "cancel_on": 1}]
)
def test_a_summary_is_the_average_over_every_roll(dice):
    sheets = (load_fighter(name).but(health=5) for name in ("judoka", "guard"))
    game, rng = Game.duel(*sheets, Rules(**ADDED, **dice)), random.Random(1)
    position, seen = game.start(), set()
    for _ in range(90):
        if position.is_over or position.round > 20:
            position = game.start()
        if position.needs_roll:
            position = position.roll(rng.choices(*zip(*enumerate(position.odds()), strict=True))[0])
            continue
        move, me = rng.choice(position.moves()), position.mover
        summary, after = summary_of(position, move), list(outcomes(position.play(move)))
        for row, lost in ((me, summary.own_damage), (1 - me, summary.damage)):
            left = sum(chance * one.status(row).health for one, chance in after)
            assert lost == pytest.approx(position.status(row).health - left)
        assert summary.wins == pytest.approx(sum(p for one, p in after if one.winner == me))
        if move.action != "approach":
            (option,) = (option for option in position.options() if option.move == move)
            assert summary.chance == pytest.approx(option.chance)
        merged = Counter()
        for one, chance in after:
            merged[one] += chance
        for one, _, chance in summary.outcomes:
            merged[one] -= chance
        assert max(map(abs, merged.values())) < 1e-9
        seen.add(position.phase)
        position = position.play(move)
    assert seen == {"act", "meet", "defend"}


def test_a_summary_says_what_changes_and_what_that_opens():
    position = Position.parse(Game.duel("judoka", "guard", Rules(**ADDED)), "A:body:B turn:A")
    summary = summary_of(position, "lock")
    assert set(summary.lands.gained) == {"weapon_on_floor", "target_locked"}
    assert summary.lands.lost == ("target_armed",)
    assert "strike" in summary.lands.closes_for_foe
    assert "prone" in summary.fails.gained
    assert "stand" in summary.fails.opens
    assert "throw" in summary.fails.closes


def test_a_summary_knows_the_goal():
    game = Game.of(load_scene({"sides": [["guard"], ["thug"]], "goal": {"capture": "thug"}}))
    position = Position.parse(game, "B1 A-B turn:A")
    strike = summary_of(position, "strike")
    assert strike.spoils == pytest.approx(strike.chance)
    assert strike.wins == 0
    assert summary_of(position, "grab").lands.progress > 0


def test_a_foe_who_breaks_does_not_hide_what_the_move_did():
    scene = {"sides": [["judoka"], ["thug"]], "morale": {"thug": 99}}
    throw = summary_of(Position.parse(Game.of(load_scene(scene)), "A:body:B turn:A"), "throw")
    assert throw.routs == pytest.approx(throw.chance - throw.finishes)
    assert throw.finishes < throw.chance / 2
    assert "target_prone" in throw.lands.gained


def test_the_last_move_of_a_fight_spoils_nothing_by_the_draw():
    game = Game.duel("judoka", "guard", Rules(round_limit=1))
    grab = summary_of(Position.parse(game, "A-B turn:B"), "grab")
    assert {outcome.position.ending for outcome in grab.outcomes} == {"draw"}
    assert (grab.spoils, grab.wins, grab.loses) == (0, 0, 0)


def contests(position, me, pick, chance=1.0, landed=True, critical=False, paid=()):
    """As `outcomes`, with whether it went the mover's way, and who chose what on the way."""
    if position.needs_roll:
        contest, technique = position.contest, position.game.rules.techniques.get
        at = getattr(getattr(technique(contest.action), "critical", None), "at", 999)
        for rolled, odds in enumerate(position.odds()):
            if position.phase != "soak_roll":
                left = rolled if position.phase == "roll" else position.successes_left(rolled)
                through, mine = left >= position.threshold, contest.actor == me
                landed, critical = through == mine, mine and through and left >= at
            if odds:
                after = position.roll(rolled)
                yield from contests(after, me, pick, chance * odds, landed, critical, paid)
    elif position.phase in ("defend", "meet"):
        reply = "intercept" if position.phase == "meet" else pick(position)
        paid = (*paid, (position.mover, reply))
        yield from contests(position.play(reply), me, pick, chance, landed, critical, paid)
    else:
        yield position, chance, landed, critical, paid


def price(rules, action):
    return getattr({**rules.techniques, **rules.defences}.get(action), "spend", {})


def safest(position):
    def merit(option):
        rules, dice = position.game.rules, option.pool.dice if option.pool else 0
        size = dice if position.game.rulebook[0]["larger_is_better"] else round(option.chance, 12)
        return size, not price(rules, option.move.action)

    return max(position.options(), key=merit).move.action


def last(position):
    return position.moves()[-1].action


def check_against_enumeration(position, move, pick):
    rules, me, ahead, answers = position.game.rules, position.mover, position.play(move), ()
    if pick is last:
        if ahead.phase != "roll":
            return None
        rolls = (ahead.roll(successes) for successes in range(min(len(ahead.odds()), 64)))
        answers = tuple(last(one) if one.phase == "defend" else None for one in rolls)
    summary = summary_of(position, move, answers=answers)
    found = list(
        contests(ahead, me, pick, landed=move.action != "endure", paid=[(me, move.action)])
    )
    had, foe, sums = position.status, summary.foe, Counter()
    for after, chance, landed, critical, paid in found:
        sums["chance"] += chance * landed
        sums["critical"] += chance * critical
        sums["wins"] += chance * (after.winner == position.game.sides[me])
        sums["goes_on"] += chance * (after.turn == me and (after.used_quick or after.approached))
        for row, own in ((me, "own_"), (foe, "")):
            now = after.status(row)
            sums[f"{own}damage"] += chance * (had(row).health - now.health)
            sums["finished" if own else "finishes"] += chance * bool(now.out)
            for name, left in now.counters.items():
                spent = sum(price(rules, one).get(name, 0) for who, one in paid if who == row)
                sums["spends" if own else "foe_spends", name] += chance * spent
                if rules.counters[name].refill == "never":
                    change = left + spent - had(row).counters[name]
                    sums["loses" if own else "drains", name] += chance * max(-change, 0)
                    sums["gains", name] += chance * max(change, 0) * bool(own)
    for key, expected in sums.items():
        is_total = isinstance(key, str)
        said = getattr(summary, key) if is_total else getattr(summary.ledger, key[0]).get(key[1], 0)
        assert said == pytest.approx(expected, abs=1e-9), (position, move, key)
    return {key if isinstance(key, str) else key[0] for key, total in sums.items() if total}


def test_a_summary_is_exact_under_drawn_rulebooks():
    seen = set()
    for seed in range(14):
        game = draw_game(seed, (1 + seed % 2, 1), rounds=4, health=8, mechanics=True)
        if game.rules.explode_on:
            continue
        positions = (step.before for step in played(game, seed, 30).steps)
        for position in list(dict.fromkeys(one for one in positions if one.moves()))[:6]:
            for move in position.moves():
                for pick in (safest, last):
                    seen |= check_against_enumeration(position, move, pick) or set()
    assert seen >= {"critical", "goes_on", "finished", "spends", "foe_spends", "loses", "drains"}


PAID = {"spend": {"actions": 1}, "skill": "might"}
TWO_ACTIONS = {
    "base": "blank",
    "contest": "opposed",
    "skills": {"might": 4},
    "counters": {"actions": {"full": 2, "refill": "round"}},
    "techniques": {
        "jab": {**PAID, "quick": True, "defences": ["parry"], "effects": ["wound"]},
        "smash": {**PAID, "spend": {"actions": 2}, "defences": ["parry"], "effects": ["wound"]},
        "sap": {**PAID, "effects": [{"drain": {"actions": 1}}, {"gain": {"actions": 3}}]},
    },
    "defences": {"parry": {**PAID, "effects": ["wound"]}},
}


def two_actions(text):
    sheets = ({"name": name, "health": 9} for name in "ab")
    return Position.parse(Game.duel(*sheets, TWO_ACTIONS), text)


def test_a_refill_does_not_hide_what_a_move_did():
    sap = summary_of(two_actions("A-B turn:B"), "sap")
    assert sap.lands.after.status(0).counters == {"actions": 2}
    assert sap.ledger.spends == pytest.approx({"actions": 1})
    assert sap.ledger.gains == sap.ledger.drains
    assert sap.ledger.drains == pytest.approx({"actions": sap.chance})


@pytest.mark.parametrize(
    ("text", "action", "unaffordable", "undefended"),
    [
        ("A-B", "jab", ("smash",), ()),
        ("A-B", "smash", (), ("parry",)),
        ("A-B turn:B", "smash", (), ()),  # The round ends, and the actions come back.
        ("A-B A.actions=0 jab:B:1", "parry", ("smash",), ()),
        ("A-B B.actions=1 A.actions=1 jab:B:1", "parry", ("jab", "sap"), ("parry",)),
        ("A-B turn:B B.actions=0 smash:A:1", "parry", (), ()),
    ],
)
def test_a_summary_says_what_its_price_rules_out(text, action, unaffordable, undefended):
    for aftermath in summary_of(two_actions(text), Move(action)).aftermaths:
        assert (aftermath.unaffordable, aftermath.undefended) == (unaffordable, undefended)
