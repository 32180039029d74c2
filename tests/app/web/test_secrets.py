"""What players see must be a view that could have occurred without a hidden foe.

Each random fight is played twice, with a secret foe and without. Where the GM does something about
that foe, the other fight gets a private note. After every change the players must see the same.
A fight that the players have seen end is not taken up again: its rounds may have run on unseen.
"""

import random
from contextlib import suppress

import pytest
from rulebooks import draw_mechanics

from randori.app.session.seats import Autopilot, SeatPlan
from randori.app.session.session import Session
from randori.app.session.setup import Settings, Setup
from randori.app.web.share.guests import Guest
from randori.app.web.share.seat_views import allowed, seat_view
from randori.app.web.table.audience import Audience
from randori.app.web.table.fight_views import log_text, players_view
from randori.app.web.table.logs import gm_log
from randori.app.web.table.routes.playing import Ruling
from randori.app.web.table.rulings import ruled
from randori.app.wording import Wording
from randori.env.errors import RandoriError
from randori.env.files import load_fighter, load_rules
from randori.env.model.scenes import Role
from randori.env.play.fight import Fight
from randori.env.play.game import Game

FIRST_MOVE = Autopilot(lambda _, position, __: position.moves()[0], lambda _: False)
SKIP = {"kind": "skip"}


def frail(rng, name):
    """With a weapon and clothing that any drawn rules have."""
    sheet = load_fighter(name)
    return sheet.but(health=rng.randint(2, 6), weapon=sheet.weapon and "baton", clothing="clothed")


def foe(rng):
    seat = SeatPlan(
        autopilot=rng.random() < 0.7,
        hidden=rng.random() < 0.2,
        alias=rng.choice([None] * 4 + ["X"]),
    )
    role = Role(morale=rng.choice([None, None, 60]))
    return frail(rng, rng.choice(["guard", "thug"])), 1, seat, role


def session_of(members, order, rules, seed):
    sheets, sides, seats, roles = zip(*members, strict=True)
    game = Game(sheets, sides, tuple(order), rules, (0,) * len(sides), roles)
    setup = Setup(mode="table", seats=list(seats), settings=Settings(dice="ask"))
    return Session.begin(Fight(game, seed=seed), setup, FIRST_MOVE)


def rule(session, *changes, seats=None):
    request, last, seated = Ruling(revision=0, changes=changes), session.last_step, session.seats
    session.rule_by(lambda at: ruled(at, seated, request.changes, seats or {}, last))


class Twins:
    def __init__(self, seed, mechanics):
        self.rng = rng = random.Random(seed)
        self.words = Wording(rng.choice(["en", "ru"]))
        heroes = rng.sample(["abel", "judoka", "cossack"], rng.randint(1, 2))
        members = [(frail(rng, name), 0, SeatPlan(), Role()) for name in heroes]
        members += [foe(rng) for _ in range(rng.randint(1, 2))]
        members[-1][2].hidden = False
        order = rng.sample(range(len(members)), len(members))
        rules = load_rules(rng.choice([None, "wrestling", {"round_limit": 2, "allow_wait": True}]))
        if mechanics:
            rules = draw_mechanics(rng, 3, 6)
        self.plain = session_of(members, order, rules, seed)

        self.secret = rng.randint(len(heroes), len(members))
        sheet, side, seat, role = foe(rng)
        seat.hidden = True
        members.insert(self.secret, (sheet, side, seat, role))
        order = [self.row(one) for one in order]
        order.insert(rng.choice([len(order), rng.randint(0, len(order))]), self.secret)
        self.real = session_of(members, order, rules, seed)
        self.history = []

    def row(self, plain):
        return plain + (plain >= self.secret)

    @property
    def lurking(self):
        position = self.real.position
        return position.turn == self.secret and not position.is_over

    def seen(self, session):
        guest = Guest(name="abel", sheet=load_fighter("abel"), row=0)
        phone = allowed(seat_view(guest, session, self.words, ""))
        read_aloud = gm_log(Audience(session, self.words))
        return {
            "view": players_view(session, self.words).model_dump(),
            "export": log_text(session, self.words, safe=True),
            "phone": phone,
            "narration": [
                line.narration for line in read_aloud if line.row is not None and line.narration
            ],
        }

    def check(self):
        assert self.seen(self.real) == self.seen(self.plain)

    def in_private(self):
        while len(self.plain.fight.steps) < len(self.real.fight.steps):
            self.plain.rule(self.plain.position, self.plain.seats, "A note")

    def keep_waiting(self):
        ways = [lambda: rule(self.real, SKIP)]
        if self.real.autopilot_decides:
            ways.append(self.real.run_autopilot)
        if any(move.action == "wait" for move in self.real.position.moves()):
            wait = next(move for move in self.real.position.moves() if move.action == "wait")
            ways.append(lambda: self.real.play(wait, insist=True))
        self.rng.choice(ways)()

    def play(self):
        position = self.plain.position
        if self.lurking:
            self.keep_waiting()
        elif position.is_over:
            rule(self.real, SKIP)
        elif position.needs_roll:
            successes = self.rng.choice([None, position.pool.dice // 2])
            self.real.roll(successes)
            self.plain.roll(successes)
        else:
            move = self.rng.choice(position.moves()[:4] + position.moves()[-2:])
            target = None if move.target is None else self.row(move.target)
            self.real.play(move._replace(target=target), insist=True)
            self.plain.play(move, insist=True)

    def skip(self):
        if self.lurking or self.plain.position.is_over:
            self.play()
        else:
            rule(self.real, SKIP)
            rule(self.plain, SKIP)

    def change(self, row):
        rng, counters = self.rng, self.plain.fight.game.rules.counters
        return rng.choice(
            [
                {"kind": "modifier", "row": row, "dice": rng.randint(-2, 2)},
                {"kind": "adjust", "row": row, "health": rng.randint(0, 2)},
                {"kind": "adjust", "row": row, "prone": True},
                *({"kind": "counter", "row": row, "counter": n, "left": 0} for n in counters),
                {"kind": "flee", "row": row},
                {"kind": "return", "row": row},
            ]
        )

    def ruling(self):
        change = self.change(self.rng.randrange(len(self.plain.seats)))
        if self.plain.position.is_over and (change["kind"] == "return" or change.get("health")):
            return
        rule(self.plain, change)
        rule(self.real, change | {"row": self.row(change["row"])})

    def secret_ruling(self):
        rule(self.real, self.change(self.secret))

    def join(self):
        sheet, side, seat, _ = foe(self.rng)
        for session in () if self.plain.position.is_over else (self.plain, self.real):
            rule(session, {"kind": "join", "sheet": sheet, "side": side, "seat": seat})

    def reorder(self):
        order = list(self.real.fight.game.order)
        # Before the first move a new order also chooses who begins.
        if self.plain.position.states.tobytes() != self.plain.fight.game.opening.tobytes():
            self.rng.shuffle(order)
            known = [row - (row > self.secret) for row in order if row != self.secret]
            rule(self.plain, {"kind": "order", "order": known})
            rule(self.real, {"kind": "order", "order": order})

    def reveal_another(self):
        for row in sorted(self.plain.hidden)[:1]:
            seat = self.plain.seats[row].model_copy(update={"hidden": False})
            rule(self.plain, seats={row: seat})
            rule(self.real, seats={self.row(row): seat})

    def reveal_and_take_it_back(self):
        here, shown = len(self.real.fight.steps), self.seen(self.real)["view"]
        if self.lurking:
            self.real.play(self.real.position.moves()[0], insist=True)
        else:
            rule(self.real, seats={self.secret: SeatPlan()})
        if self.secret not in self.real.hidden:
            view = self.seen(self.real)["view"]
            assert len(view["moment"]["fighters"]) > len(shown["moment"]["fighters"])
            told = [line["text"] for line in view["log"]]
            assert told[: len(shown["log"])] == [line["text"] for line in shown["log"]]
            rounds = [line["round"] for line in view["log"]] + [view["moment"]["round"]]
            assert rounds == sorted(rounds)
        self.real.undo(len(self.real.fight.steps) - here)

    def undo(self):
        if self.history:
            here = self.history[-self.rng.randint(1, min(3, len(self.history)))]
            self.history = [at for at in self.history if at < here]
            for session in (self.real, self.plain):
                session.undo(len(session.fight.steps) - here)

    def step(self):
        acts = [self.play] * 12 + [self.skip, self.ruling, self.secret_ruling] * 2
        acts += [self.join, self.reorder, self.reveal_another, self.reveal_and_take_it_back]
        act, here = self.rng.choice([*acts, self.undo]), len(self.real.fight.steps)
        with suppress(RandoriError):  # Not every random ruling is possible.
            act()
        self.in_private()
        if len(self.real.fight.steps) > here:
            self.history.append(here)


@pytest.mark.parametrize("mechanics", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_players_see_the_fight_that_it_would_be_without_the_hidden_foe(seed, mechanics):
    twins = Twins(seed, mechanics)
    twins.check()
    for _ in range(40):
        twins.step()
        twins.check()


def ambushed(seats, order=(0, 1, 2), names=("abel", "guard", "thug"), sides=(0, 1, 1)):
    members = [
        (load_fighter(n), *rest, Role()) for n, *rest in zip(names, sides, seats, strict=True)
    ]
    return session_of(members, order, load_rules(None), 1)


PERSON, NPC, LURKER = SeatPlan(), SeatPlan(autopilot=True), SeatPlan(autopilot=True, hidden=True)


def told(session):
    return [line.text for line in players_view(session, Wording()).log]


def test_a_hidden_foe_that_ends_the_round_is_passed_over_in_silence():
    session = ambushed([PERSON, NPC, LURKER])
    for _ in range(2):
        rule(session, SKIP)
    before = players_view(session, Wording())
    moment = before.moment
    assert (session.ambush, moment.round, moment.turn, moment.fighters[0].acted) == (2, 2, 0, False)
    session.run_autopilot()
    assert (session.hidden, session.position.turn) == ({2}, 0)
    assert players_view(session, Wording()) == before
    last = gm_log(Audience(session, Wording()))[-1]
    assert (last.text.endswith("thug keeps waiting"), last.narration) == (True, "")


def test_situational_dice_are_told_in_full_or_not_at_all():
    session = ambushed([PERSON, NPC, NPC])
    for row, dice in ((1, 2), (0, -1), (1, 0), (0, 0)):
        rule(session, {"kind": "modifier", "row": row, "dice": dice})
    assert told(session) == [
        "GM’s ruling: abel: situational dice −1",
        "GM’s ruling: abel: no more situational dice",
    ]


def test_an_ally_on_autopilot_goes_for_a_hidden_foe_only_when_the_gm_says_so():
    session = ambushed([NPC, LURKER, NPC])
    assert (session.position.moves()[0].target, session.proposal().target) == (1, 2)
    rule(session, {"kind": "flee", "row": 2})
    assert session.ambush == 1
    session.run_autopilot()
    assert session.hidden == {1}


def test_a_hidden_foes_weapon_is_not_there_to_be_picked_up():
    session = ambushed([PERSON, LURKER, NPC])
    rule(session, {"kind": "rules", "rules": load_rules("wrestling")})
    rule(session, {"kind": "weapon", "row": 1})
    guest = Guest(name="abel", sheet=load_fighter("abel"), row=0)
    offered = {option.action for option in seat_view(guest, session, Wording(), "").options}
    assert {move.action for move in session.position.moves()} - offered == {"pick_up"}


def test_one_who_enters_takes_no_name_that_the_players_know():
    cultist = {"alias": "Cultist"}
    session = ambushed([PERSON, *(seat.model_copy(update=cultist) for seat in (LURKER, NPC))])
    rule(session, SKIP)
    session.play(session.proposal(), insist=True)
    fighters = players_view(session, Wording()).moment.fighters
    assert [one.name for one in fighters] == ["abel", "Cultist 2", "Cultist"]
