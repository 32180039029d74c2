"""The table and the phones under counters, quick techniques, paid defences and soak rolls."""

import pytest
from rulebooks import draw_game, played

from randori.app.session.seats import Autopilot, SeatPlan
from randori.app.session.session import Session
from randori.app.session.setup import Settings, Setup
from randori.app.web.share.guests import Guest
from randori.app.web.share.seat_views import allowed, seat_view
from randori.app.web.table import views
from randori.app.web.table.fight_views import log_text, players_view
from randori.app.web.table.summary import summary
from randori.app.wording import LANGUAGES, Wording
from randori.env import Fighter, Game, Rules, edits
from randori.env.errors import IllegalError
from randori.env.play.fight import Fight, from_record
from randori.env.play.game import Position
from randori.env.play.moves import Move
from randori.env.play.records import to_record

ONE = {"actions": 1}
RULES = Rules(
    base="blank",
    contest="opposed",
    skills={"blades": 6, "body": 2, "guard": 1, "nerve": 2},
    soak_roll="body",
    counters={
        "actions": {"full": 2, "refill": "round"},
        "stun": {"full": "body + nerve", "knocks_out": True},
    },
    techniques={
        "approach": {"spend": ONE},
        "intercept": {
            "skill": "blades",
            "spend": ONE,
            "defences": ["parry", "resist_body"],
            "effects": ["push"],
        },
        "cut": {
            "skill": "blades - target_guard",
            "threshold": "target_nerve",
            "defences": ["parry", "duck"],
            "effects": ["wound"],
            "critical": {"at": 4, "effects": [{"drain": {"stun": "successes"}}]},
        },
        "jab": {"quick": True, "spend": ONE, "effects": [{"hurt": 2}]},
        "feint": {"skill": "blades", "effects": [{"drain": ONE}]},
        "rest": {"effects": [{"gain": {"stun": 9}}]},
    },
    defences={
        "duck": {"skill": 1},
        "parry": {
            "skill": "blades",
            "spend": ONE,
            "effects": ["wound"],
            "narration": "{actor} turns {target}’s blade, and thrusts.",
        },
    },
)
HERO, FOE = Fighter(name="Ann", health=8), Fighter(name="Bo", health=8)
GAME = Game.duel(HERO, FOE, RULES)
FIRST_MOVE = Autopilot(lambda _, position, __: position.moves()[0], lambda _: False)
EN = Wording()


def table(start="", foe=FOE, **settings):
    fight = Fight(Position.parse(Game.duel(HERO, foe, RULES), start or "r1"), seed=1)
    settings = Settings(**{"dice": "ask"} | settings)
    setup = Setup(mode="table", seats=[SeatPlan(), SeatPlan()], settings=settings)
    return Session.begin(fight, setup, FIRST_MOVE)


def play(session, *events):
    for event in events:
        session.play(Move(event), insist=True) if isinstance(event, str) else session.roll(event)
    return session


def lines(session):
    return [EN.log_line(step) for step in session.fight.steps]


def phone(session):
    return allowed(seat_view(Guest(name="Ann", sheet=HERO, row=0), session, EN, ""))


def actions_left(position):
    return [position.status(row).counters["actions"] for row in (0, 1)]


def test_the_log_tells_prices_thresholds_soak_and_criticals():
    assert lines(play(table(), "jab", 1, "cut", 1, "cut", 5, "endure", 2)) == [
        "Ann: jab (quick; actions −1, 1 left)",
        "Bo rolls to soak [body 2]: 1 success. Bo soaks 1. Bo loses 1 health, 7 left.",
        "Ann: cut [blades 6 − the other's guard 1 = 5 dice]",
        "Ann rolls 1 success. It fails: it needs 2.",
        "Bo: cut [blades 6 − the other's guard 1 = 5 dice]",
        "Bo rolls 5 successes.",
        "Ann: endure",
        "Ann rolls to soak [body 2]: 2 successes. A critical. Ann soaks 2. "
        "Ann loses 3 health, 5 left. Ann: stun −3, 1 left.",
    ]


def test_a_riposte_is_told_in_its_own_words_and_credited_to_the_defender():
    session = play(table("A2"), "cut", 2, "parry", 5)
    told = EN.narration(session.last_step)
    assert told == "Bo turns Ann’s blade, and thrusts. The answer comes at once, and Ann drops."
    ann, bo = summary(session).fates
    assert (ann.dealt, ann.out_by, bo.dealt) == (0, 1, 2)


def test_a_drain_is_told_though_the_round_ends_and_refills_the_counter():
    assert lines(play(table("turn:B"), "feint", 1))[-1].endswith("Ann: actions −1.")


def test_after_a_quick_technique_the_turn_can_be_ended_undone_and_saved():
    session = play(table(), "jab", 0)
    moment = views.moment(session.position, EN)
    assert (moment.turn, moment.pending) == (0, "The turn goes on: actions 1/2.")
    options = {one.action: one for one in views.options_view(session.position, EN)}
    assert options["wait"].label == "End the turn"
    assert (options["jab"].notes, options["cut"].notes) == (
        ["quick", "actions −1"],
        ["needs 2 successes"],
    )
    play(session, "jab", 0)
    closed = {one.action: one.unavailable for one in views.options_view(session.position, EN)}
    assert closed["jab"] == "costs 1 of “actions”, with 0 left"
    assert from_record(to_record(session.noted())).position == session.position
    session.undo(2)
    assert (actions_left(session.position), session.position.used_quick) == ([1, 2], True)
    assert play(session, "wait").position.turn == 1


def test_successes_sent_with_a_move_are_never_taken_for_the_targets_soak_roll():
    session = table()
    with pytest.raises(IllegalError, match="rolls no dice"):
        session.play(Move("jab"), insist=True, successes=0)
    assert not session.fight.steps


@pytest.mark.parametrize(("start", "phase"), [("", "defend"), ("B.actions=0", "defence_roll")])
def test_a_defence_plays_itself_only_where_there_is_no_real_choice(start, phase):
    session = play(table(start, auto_defence=True, auto_forced=True), "cut", 2)
    assert session.position.phase == phase


@pytest.mark.parametrize(
    "events", [("approach",), ("approach", "intercept"), ("approach", "intercept", 2, "parry")]
)
@pytest.mark.parametrize(
    "ruling",
    [
        edits.skip_turn,
        lambda at: edits.flee(at, 1),
        lambda at: edits.set_rules(at, RULES.but(techniques={"intercept": False})),
    ],
)
def test_a_contest_that_is_called_off_gives_back_what_was_paid(events, ruling):
    position = play(table(), *events).position
    assert actions_left(position) != [2, 2]
    assert actions_left(edits.set_modifier(position, 0, 1)) == actions_left(position)
    assert actions_left(ruling(position)) == [2, 2]


def test_counters_follow_rulings_on_sheets_rules_and_who_is_in():
    def stun(position, row=0):
        return position.status(row).counters["stun"]

    position = Position.parse(GAME, "A.stun=3 quick")
    assert stun(edits.set_sheet(position, 0, HERO.with_skills({"nerve": 0}))) == 2
    assert stun(edits.set_sheet(position, 0, HERO.with_skills({"nerve": 9}))) == 3
    changed = RULES.but(counters={"luck": {"full": 3}}, techniques={"jab": False})
    assert edits.set_rules(position, changed).status(0).counters == {
        "actions": 2,
        "luck": 3,
        "stun": 3,
    }
    position = edits.join(position, FOE, 0)
    assert stun(position, 2) == 4
    out = edits.set_counter(position, 0, "stun", 0)
    assert out.status(0).out == "knocked_out"
    assert stun(edits.bring_back(out, 0)) == 1
    assert stun(edits.take_over(out, 0, HERO)) == 4
    session = table()
    session.rule(edits.set_counter(session.position, 0, "stun", 1), session.seats)
    assert lines(session) == ["GM’s ruling: Ann: stun 4 → 1"]


@pytest.mark.parametrize(
    ("text", "left"), [("A.stun-1", 3), ("A.stun-9", 1), ("A.stun=2 A.stun-1", 2)]
)
def test_a_loss_that_is_carried_over_never_knocks_out_or_heals(text, left):
    assert Position.parse(GAME, text).status(0).counters["stun"] == left


@pytest.mark.parametrize("defence", ["parry", "resist_body"])
def test_an_improvised_contest_takes_a_sum_and_any_defence(defence):
    called = {"skill": "blades + body", "defences": [defence], "effects": [{"drain": {"stun": 1}}]}
    position = edits.improvise(GAME.start(), called)
    assert position.pool.dice == 8
    assert Move(defence) in position.roll(1).moves()


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"spend": ONE}, "no price"),
        ({"spend": ONE, "quick": True}, "no price"),
        ({"threshold": 7}, "needs 7 successes"),
        ({"effects": [{"gain": {"stun": 1}}]}, "stun.*would change nothing"),
    ],
)
def test_an_improvised_contest_is_refused_with_the_reason(keys, fault):
    with pytest.raises(IllegalError, match=fault):
        edits.improvise(GAME.start(), {"skill": "blades", "effects": ["wound"]} | keys)


def test_players_see_the_same_whatever_an_npcs_skills_until_they_must_roll_against_them():
    foes = FOE.with_skills({"nerve": 3, "body": 5}), FOE.with_skills({"nerve": 4, "body": 7})
    one, other = (table(foe=foe.with_skills({"guard": n})) for n, foe in enumerate(foes))
    for events in ((), ("jab",), (1,)):
        assert phone(play(one, *events)) == phone(play(other, *events))
    assert phone(play(one, "cut"))["pool"]["text"] == "blades 6 ± ? (the other's guard) = 6 dice"

    one, other = (table(f"B.stun={n}", foe=foe) for n, foe in zip((7, 9), foes, strict=True))
    for event in ("cut", 2, "rest", "cut", 5, "endure", 4):
        assert phone(play(one, event)) == phone(play(other, event))
        assert players_view(one, EN) == players_view(other, EN)
    assert log_text(one, EN, safe=True) == log_text(other, EN, safe=True)


@pytest.mark.parametrize("seed", range(30))
def test_any_fight_can_be_told_and_shown_in_each_language(seed):
    game = draw_game(
        seed, (1 + seed % 2, 1 + seed % 3 // 2), 3, 4, 6, seed % 4 == 0, mechanics=True
    )
    fight, words = played(game, seed, most=60), Wording(LANGUAGES[seed % 2])
    for at, step in enumerate(fight.steps):
        for players in (None, [0]):
            line = views.log_line(step, at, words, players)
            assert line.text
            assert line.narration
            assert views.moment(step.after, words, players).round == step.after.round
        assert len(views.options_view(step.after, words)) >= len(step.after.moves())
