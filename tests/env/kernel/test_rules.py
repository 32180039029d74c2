"""The rules, one by one, through the public API."""

import pytest

from randori.env import Fight, Game, IllegalError, Move, Position, load_fighter, load_scene
from randori.env.kernel import codes, pools
from randori.env.kernel.tables import rulebook

REACTION = {"action_gives_token": False, "defence_gives_token": True}


def at(text, first="abel", second="baker", **rules):
    return Position.parse(Game.duel(first, second, rules), text)


def dice(position):
    return {o.move.action: o.pool and o.pool.dice for o in position.options()}


def lands(position, action, successes, target=None):
    position = position.play(action, target).roll(successes)
    return position.play(position.moves()[0]).roll(0) if position.phase == "defend" else position


@pytest.mark.parametrize(("rules", "bakers_tokens"), [({}, 1), (REACTION, 2)])
def test_the_rulebooks_two_examples_pool_by_pool(rules, bakers_tokens):
    fight = Fight("abel", "baker", rules)

    def pool():
        return str(fight.position.pool)

    fight.play("approach").play("intercept")
    assert pool() == "4 melee"
    fight.roll(2).play("dodge")
    assert fight.position.status("baker").tokens == 1
    assert pool() == "7 dodge − 2 successes = 5"
    fight.roll(1)
    assert fight.position.status("abel").contacts == (1,)
    fight.play("grab")
    assert pool() == "8 melee"
    fight.roll(2).play("block")
    assert pool() == "4 melee − 2 successes − 2 for tokens = 0"
    dropped = fight.position.status("baker").tokens + bool(rules)
    assert dropped == bakers_tokens
    fight.roll(0)
    assert fight.position.status("abel").grip == "body"
    assert fight.position.status("baker").tokens == 0
    fight.play("break_grip")
    assert pool() == "4 melee"
    fight.roll(1).play("resist_athletics")
    assert pool() == "8 athletics − 1 success − 2 for tokens = 5"
    fight.roll(1)
    assert fight.position.status("baker").held_by == (0,)


def test_an_action_with_no_success_fails_undefended():
    assert str(at("A-B").play("strike").roll(0)) == "r1 A12t1 B12 A-B turn:B"


def test_a_strike_deals_its_successes_and_the_weapons_damage():
    assert lands(at("turn:B", second="cossack"), "strike", 2).status(0).health == 7
    assert lands(at("A-B"), "strike", 2).status(1).health == 10


def test_a_weapon_reaches_from_apart_and_suffers_in_contact():
    assert dice(at("turn:B", second="cossack")) == {"approach": None, "strike": 7}
    assert dice(at("A-B turn:B", second="cossack"))["strike"] == 4
    assert dice(at("B12p turn:B", second="cossack")) == {"strike": 5, "stand": None}
    assert lands(at("turn:B"), "strike", 1).status(0).contacts == ()


def test_an_intercept_that_lands_keeps_the_two_apart_and_ends_the_turn():
    after = lands(at("", second="cossack").play("approach"), "intercept", 1)
    assert str(after) == "r1 A8 B12 turn:B"


@pytest.mark.parametrize(
    "position",
    [
        lambda: at("", control_zone=False),
        lambda: at("B12p"),
        lambda: at("", first="guard"),
        lambda: at("", second="thug"),
        lambda: at("", second=load_fighter("baker").but(melee=0)),
    ],
)
def test_there_is_no_intercept(position):
    after = position().play("approach")
    assert after.approached
    assert after.status(0).contacts == (1,)


def test_no_retreat_after_an_approach():
    assert "retreat" not in dice(at("").play("approach").play("let_in"))


@pytest.mark.parametrize(
    ("clothing", "grab", "throat"), [("clothed", 11, 7), ("bare", 7, 7), ("oiled", 3, None)]
)
def test_clothing(clothing, grab, throat):
    pools_ = dice(at("A-B", "master", load_fighter("thug").but(clothing=clothing)))
    assert (pools_["grab"], pools_.get("grab_throat")) == (grab, throat)


def test_shifting_to_the_throat_has_a_bonus_and_a_failure_keeps_the_grip():
    position = at("A:body:B")
    assert "grab" not in dice(position)
    assert dice(position)["grab_throat"] == 8 - 4 + 2
    assert position.play("grab_throat").roll(0).status(0).grip == "body"
    assert lands(position, "grab_throat", 1).status(0).grip == "throat"


def test_a_throw_hurts_topples_and_ends_both_grips():
    assert str(lands(at("A12b1 A:body:B B:throat:A"), "throw", 2)) == "r1 A12t1 B6p A-B turn:B"
    assert "throw" not in dice(at("B12p A:body:B"))


def test_breath_stays_lost_until_the_throat_is_free():
    choked = at("A:throat:B").play("choke").roll(3)
    assert choked.status(1).breath == 1
    assert lands(choked, "wriggle", 1).status(1).breath == 4
    end = choked.play("wriggle").roll(0).play("choke").roll(1)
    assert (end.winner, end.ending, end.status(1).out) == (0, "choke", "choked")


def test_the_held_lose_a_die_on_attacks_only_and_cannot_dodge_or_retreat():
    assert dice(at("B:body:A")) == {
        "strike": 7, "grab": 7, "grab_throat": 3, "overpower": 8, "wriggle": 5, "break_grip": 8,
    }  # fmt: skip
    assert dice(at("B:body:A turn:B strike:A:1")) == {"block": 8 - 1 - 2}
    assert "break_grip" not in dice(at("B:body:A", melee_escape=False))


def test_prone_weakens_every_roll():
    assert dice(at("A12p A-B"))["strike"] == 6
    assert dice(at("A12p A-B turn:B grab:A:1")) == {"dodge": 4, "block": 5}


def test_a_defence_never_falls_below_the_minimum():
    assert dice(at("B12t2 A-B strike:B:5")) == {"dodge": 0, "block": 0}
    position = at("B12t2 A-B strike:B:5:dodge", min_defence_dice=1)
    assert str(position.pool) == "4 dodge − 5 successes − 4 for tokens + 6 minimum = 1"


def test_waiting_is_a_last_resort_unless_allowed():
    helpless = load_fighter("thug").but(melee=0)
    assert dice(at("", helpless)) == {"approach": None}
    assert dice(at("A-B approached", helpless)) == {"wait": None}
    assert "wait" in dice(at("", allow_wait=True))


def test_the_round_limit_is_a_draw_but_a_last_blow_still_wins():
    last = at("r30 A1 A-B turn:B")
    assert last.play("retreat").ending == "draw"
    assert lands(last, "strike", 1).winner == 1


def test_an_unavailable_move_says_why():
    with pytest.raises(IllegalError, match=r"abel cannot throw now: needs a grip\. Open: strike"):
        at("A-B").play("throw")
    lacks = {o.move.action: o.lacks for o in at("A-B", second="wrestler").options(unavailable=True)}
    assert (lacks["grab"], lacks["choke"], lacks["strike"]) == (("dice",), ("throat_grip",), ())


def test_every_term_that_the_kernel_computes_has_its_name():
    """The last of each is no term, but the set of modifiers."""
    position = at("")
    rules, state = rulebook(position.game.rules)[0], position.states[0]
    assert len(pools.action_terms(rules, state, 0, 1)) == len(codes.ACTION_TERMS) + 1
    assert len(pools.defence_terms(rules, state, 0, 1, 0)) == len(codes.DEFENCE_TERMS) + 1


def group(text, sides=(("abel", "judoka", "master"), ("guard", "thug"))):
    """A, B and C against D, who is armed, and E."""
    return Position.parse(Game.of(load_scene({"sides": [list(side) for side in sides]})), text)


def test_the_sides_take_turns_and_the_rest_of_the_larger_follows():
    assert group("").game.order == (0, 3, 1, 4, 2)
    assert group("D0 A-E").play("retreat").turn == 1


def test_several_may_hold_one_fighter_but_only_one_its_throat():
    position = group("A:throat:D B:body:D C-D turn:C")
    assert Move("grab", 3) in position.moves()
    assert Move("grab_throat", 3) not in position.moves()
    held = group("A:throat:D B:body:D turn:D")
    assert {m.target for m in held.moves() if m.action == "overpower"} == {0, 1}
    assert held.play("strike", 2).pool.dice == 6 - 1 - 1  # from apart, close and held, once each
    assert lands(held, "overpower", 1, 1).status(3).held_by == (0,)


def test_a_throw_ends_an_allys_choke():
    after = lands(group("D12b3 A:throat:D B:body:D turn:B"), "throw", 1)
    assert (after.status(0).holds, after.status(3).breath) == (None, 4)


def test_a_holder_who_goes_out_lets_go():
    after = lands(group("A12b2 E1 E:throat:A B-E turn:B"), "strike", 1)
    assert (after.status(0).held_by, after.status(0).breath, after.status(4).contacts) == (
        (),
        4,
        (),
    )
    assert all(move.target != 4 for move in after.moves())


def test_a_new_grip_ends_the_old():
    after = lands(group("D12b2 A:throat:D A-E"), "grab", 1, 4)
    assert (after.status(0).holds, after.status(3).breath) == (4, 4)


def test_each_approach_can_be_intercepted_and_the_tokens_add_up():
    position = group("E0 turn:B").play("approach").play("intercept").roll(0).play("strike").roll(0)
    assert position.play("approach").play("intercept").roll(0).status(3).tokens == 2


def test_an_approach_keeps_contacts_and_the_action_may_name_another_enemy():
    assert Move("strike", 3) in group("A-D").play("approach", 4).moves()
    assert "approach" not in dice(group("A:body:D"))
    assert group("A-D A-E").play("retreat").status(0).contacts == ()
