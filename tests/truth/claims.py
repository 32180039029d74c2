"""For each kind of claim in a motive, what its sentence asserts: `check(played out, claim)`."""

from randori.env.play.moves import Move
from truth.played_out import dice, legal, option, price, term, turn_of


def near(stated, true):
    return abs(stated - true) < 2e-3


def status(p, c):
    return p.position.status(c.row)


def role(p, c):
    return p.game.roles[c.row]


def still_in(p, row):
    """Those on a fighter's side."""
    return [one for one in p.game.team(p.game.sides[row]) if not p.position.status(one).out]


def is_the_captive(p, c):
    return c.row == p.move.target and role(p, c).captive


def covers(p, row, ward):
    at = p.position.status(row)
    is_able = not (at.prone or at.held_by) and row in p.game.roles[ward].behind
    return is_able and p.position.status(ward).covered and not p.position.status(ward).contacts


def keeps_away(p, c):
    return c.row == p.me and p.move.action == "wait" and not p.mine.contacts


def compares(measure, sign):
    """The target is beyond each rival in a measure, and both numbers are as stated."""

    def check(p, c):
        value, theirs = measure(p, c, c.row), [measure(p, c, row) for row in c.others]
        is_a_choice = all(Move(p.move.action, row) in p.position.moves() for row in c.others)
        is_beyond = all((value > one) - (value < one) == sign for one in theirs)
        as_stated = sign == 0 or near(c.against, theirs[0])
        is_so = is_a_choice and is_beyond and near(c.value, value) and as_stated
        return c.row == p.move.target and c.row not in c.others and is_so

    return check


def health(p, _, row):
    return p.position.status(row).health


def weapon_damage(p, _, row):
    weapon = p.position.status(row).weapon
    return p.rules.weapons[weapon].damage if weapon else 0


def is_busy(p, _, row):
    return any(one != p.me for one in p.position.status(row).contacts)


def let_in(p, row):
    ahead = p.position.play("approach", row)
    return ahead.play("let_in") if ahead.phase == "meet" else ahead


def chance_on(p, c, row):
    at = let_in(p, row) if p.move.action == "approach" else p.position
    return option(at, c.actions[0], row).chance


def newly_open(p):
    had = p.position.moves()
    return {m.action for m in let_in(p, p.foe).moves() if m.target == p.foe and m not in had}


def shifts(whose, sign):
    """An action's pool moves by the stated dice in someone's next turn, or by more."""

    def check(p, c):
        row, target = (p.me, c.row) if whose == "mine" else (c.row, p.me)

        def holds(turn, before):
            if not legal(turn, c.actions[0], target):  # Its last die is gone.
                return sign < 0
            gain = dice(turn, c.actions[0], target) - dice(before, c.actions[0], target)
            return sign * gain >= c.value > 0

        return p.in_turns_of(row, holds)

    return check


def way_back(holds):
    """`holds(claim, turn, approach, its other moves on the mover)` in the enemy's next turn."""

    def check(p, c):
        def in_its_turn(after):
            turn, approach = turn_of(after, c.row), Move("approach", p.me)
            attacks = [one for one in turn.moves() if one.target == p.me and one != approach]
            met = turn.play(approach) if approach in turn.moves() else None
            return c.row not in after.status(p.me).contacts and holds(c, turn, met, attacks)

        return p.always(in_its_turn)

    return check


def defences_of(turn, row):
    """Those that a fighter could set against each attack on it, after the best of rolls."""
    found = {}
    for move in turn.moves():
        rolling = turn.play(move)
        is_rolled = move.target == row and rolling.phase == "roll"
        if is_rolled and rolling.most_successes >= rolling.threshold:
            rolled = rolling.roll(rolling.most_successes)
            found[move] = {m.action for m in rolled.moves() if rolled.phase == "defend"}
    return found


def bars(p, c):
    def holds(turn, before):
        had, has = defences_of(before, c.row), defences_of(turn, c.row)
        return not any(had[move] & has[move] & {*c.actions} for move in had.keys() & has.keys())

    return p.in_turns_of(p.me, holds)


def can_pay(position, row, action):
    left = position.status(row).counters
    return all(left[name] >= n for name, n in price(position, action).items())


def saves(p, c):
    turn = turn_of(p.ends[0].after, p.foe)
    return all(price(turn, one) and can_pay(turn, p.me, one) for one in c.actions)


def keeps_guard(p, c):
    rolled = legal(p.position, c.actions[0])
    spent, kept = p.position.play(rolled).roll(0), p.position.play(p.move)
    gain = term(spent, p.me, "tokens") - term(kept, p.me, "tokens")
    return not p.option.pool and gain == c.value > 0


def gripped(p, c, grip):
    return p.always(lambda a: (a.status(p.me).holds, a.status(p.me).grip) == (c.row, grip))


def lets_go(p, holder):
    return p.always(lambda after: after.status(holder).holds is None)


def holders_then(p, c, enough):
    return is_the_captive(p, c) and p.always(lambda a: enough({*a.status(c.row).held_by}))


def is_the_last_leader(p, c):
    leaders = [row for row in still_in(p, c.row) if p.game.roles[row].leader]
    followers = (
        row in still_in(p, c.row) and p.game.roles[row].morale is not None for row in c.others
    )
    return leaders == [c.row] == [p.move.target] and all(followers)


def holds_so_often(p, c):
    return p.position.phase == "defend" and near(c.value, p.chance) and c.value > 0


def is_paid(p, c):
    return p.price.get(c.name) == c.value


def is_quick(p):
    return p.move.action in p.rules.techniques and p.rules.techniques[p.move.action].quick


CLAIMS = {
    "gets_away": lambda p, c: c.row == p.me and p.ends_as("escaped") == 1,
    "runs": lambda p, c: (
        p.always(lambda a: a.status(p.me).runs == c.value)
        and c.value < c.against == role(p, c).runs
    ),
    "clears_the_way": lambda p, c: (
        c.value == role(p, c).runs - p.mine.runs > 0
        and p.always(
            lambda a: (
                a.status(p.me).prone < p.mine.prone
                or len(a.status(p.me).contacts) < len(p.mine.contacts)
            )
        )
    ),
    "keeps_hold": lambda p, c: role(p, c).captive and p.mine.holds == c.row,
    "guards": lambda p, c: covers(p, p.me, c.row),
    "plays_for_time": lambda p, c: p.game.roles[p.me].holds_out == c.value >= p.position.round,
    "stays_covered": lambda p, c: keeps_away(p, c) and p.mine.covered,
    "stays_safe": lambda p, c: keeps_away(p, c) and role(p, c).protected,
    "stays_free": lambda p, c: keeps_away(p, c) and role(p, c).captive,
    "no_fighter": lambda p, c: (
        keeps_away(p, c) and p.game.fighters[p.me].acts_as == "non_combatant"
    ),
    "held_by_two": lambda p, c: (
        role(p, c).captive and len(c.others) > 1 and c.others == p.mine.held_by
    ),
    "held_by_one": lambda p, c: (
        role(p, c).captive and c.others == p.mine.held_by and len(still_in(p, c.others[0])) > 1
    ),
    "gives_cover": lambda p, c: (
        not status(p, c).covered
        and p.always(lambda a: a.status(c.row).covered or a.status(c.row).out)
    ),
    "takes_alive": lambda p, c: is_the_captive(p, c) and near(c.value, p.ends_as("captured")),
    "risks_killing": lambda p, c: (
        is_the_captive(p, c) and near(c.value, p.ends_as("captive_killed"))
    ),
    "cannot_kill": lambda p, c: is_the_captive(p, c) and p.ends_as("captive_killed") == 0,
    "chokes_out": lambda p, c: is_the_captive(p, c) and p.lost(c.row, "breath") > 0,
    "first_grip": lambda p, c: (
        holders_then(p, c, lambda held_by: held_by == {p.me}) and len(still_in(p, p.me)) > 1
    ),
    "second_grip": lambda p, c: holders_then(p, c, lambda held_by: held_by >= {p.me, c.others[0]}),
    "wanted": is_the_captive,
    "hunts_ward": lambda p, c: c.row == p.move.target and role(p, c).protected,
    "stops_runner": lambda p, c: (
        c.row == p.move.target and c.value == role(p, c).runs - p.theirs.runs > 0
    ),
    "opens_cover": lambda p, c: (
        status(p, c).covered and p.always(lambda a: not a.status(c.row).covered)
    ),
    "shields": lambda p, c: (
        c.others[0] in status(p, c).contacts
        and any(getattr(p.game.roles[c.others[0]], key) for key in ("protected", "runs", "captive"))
    ),
    "screen": lambda p, c: c.row == p.move.target and all(covers(p, c.row, w) for w in c.others),
    "fells_leader": is_the_last_leader,
    "routs": lambda p, c: near(c.value, p.routs),
    "sole": lambda p, c: (
        [one for one in p.position.moves() if one.action == "approach"] == [Move("approach", c.row)]
    ),
    "holder": lambda p, c: c.row == p.move.target and p.theirs.holds == c.others[0],
    "weaker": compares(health, -1),
    "sturdier": compares(health, 1),
    "alike": compares(health, 0),
    "easier": compares(chance_on, 1),
    "unopposed": compares(lambda p, _, row: p.position.play("approach", row).phase != "meet", 1),
    "deadlier": compares(weapon_damage, 1),
    "busy": compares(is_busy, 1),
    "unattended": compares(is_busy, -1),
    "closes_in": lambda p, c: c.actions and {*c.actions} <= newly_open(p),
    "closes": lambda p, c: not newly_open(p),
    "gauntlet": lambda p, c: p.position.play(p.move).phase == "meet" and near(c.value, p.chance),
    "crowds": shifts("theirs", -1),
    "backs_off": lambda p, c: p.always(lambda a: {*p.mine.contacts} - {*a.status(p.me).contacts}),
    "out_of_reach": way_back(lambda c, turn, met, attacks: not (met or attacks)),
    "keeps_off": way_back(
        lambda c, turn, met, attacks: not attacks and near(c.value, option(met, "intercept").chance)
    ),
    "costs_return": way_back(
        lambda c, turn, met, attacks: not attacks and price(turn, "approach")[c.name] == c.value
    ),
    "follows_freely": way_back(
        lambda c, turn, met, attacks: (
            attacks or (met.phase == "act" and not price(turn, "approach"))
        )
    ),
    "makes_room": shifts("mine", 1),
    "keeps_guard": keeps_guard,
    "only": lambda p, c: p.position.moves() == [p.move],
    "saves": saves,
    "passes_up": lambda p, c: c.actions and all(legal(p.position, one) for one in c.actions),
    "intercepts": lambda p, c: c.row == p.position.turn and near(c.value, p.chance),
    "lets_in": lambda p, c: near(c.value, option(p.position, "intercept").chance),
    "endures": lambda p, c: p.chance == 0 and not p.price,
    "hopeless": lambda p, c: p.option.pool.dice <= 0,
    "blunts": lambda p, c: p.chance == 0 and p.option.pool.dice > 0,
    "strikes_back": lambda p, c: holds_so_often(p, c) and near(c.against, p.injury(c.row)),
    "only_defence": lambda p, c: holds_so_often(p, c) and p.position.moves() == [p.move],
    "best_defence": lambda p, c: (
        holds_so_often(p, c) and near(c.value, max(one.chance for one in p.position.options()))
    ),
    "defence": holds_so_often,
    "works": lambda p, c: near(c.value, p.chance),
    "futile": lambda p, c: p.chance == 0,
    "harmless": lambda p, c: p.injury(p.foe) == p.lost(p.foe, "breath") == p.fells(p.foe) == 0,
    "reach": lambda p, c: c.row == p.move.target and c.row not in p.mine.contacts,
    "finish": lambda p, c: near(c.value, p.fells(c.row)),
    "wounds": lambda p, c: near(c.value, p.lost(c.row)) and c.against == p.theirs.health,
    "chokes": lambda p, c: near(c.value, p.lost(c.row, "breath")) and c.against == p.theirs.breath,
    "stuns": lambda p, c: (
        near(c.value, p.gained(c.row, c.name, -1))
        and c.against == p.theirs.counters[c.name]
        and p.rules.counters[c.name].knocks_out
    ),
    "drains": lambda p, c: near(c.value, p.gained(c.row, c.name, -1)),
    "rescues": lambda p, c: p.me != p.theirs.holds == c.others[0] and lets_go(p, c.row),
    "breathes": lambda p, c: (
        (p.theirs.holds, p.theirs.grip) == (p.me, "throat")
        and lets_go(p, c.row)
        and p.always(lambda a: a.status(p.me).breath == p.rules.breath)
    ),
    "escapes": lambda p, c: c.row in p.mine.held_by and lets_go(p, c.row),
    "floors": lambda p, c: not p.theirs.prone and p.always(lambda a: a.status(c.row).prone),
    "seizes": lambda p, c: (
        p.theirs.weapon == c.name
        and p.always(lambda a: a.status(p.me).weapon_of == p.theirs.weapon_of)
    ),
    "disarms": lambda p, c: (
        p.theirs.weapon == c.name
        and p.always(lambda a: a.status(c.row).weapon_of != p.theirs.weapon_of)
    ),
    "afflicts": lambda p, c: (
        c.name not in p.theirs.conditions
        and p.always(lambda a: c.name in a.status(c.row).conditions)
    ),
    "grips": lambda p, c: gripped(p, c, "body"),
    "grips_throat": lambda p, c: gripped(p, c, "throat"),
    "rearms": lambda p, c: p.always(lambda a: a.status(p.me).weapon == c.name),
    "rises": lambda p, c: p.mine.prone and p.always(lambda a: not a.status(p.me).prone),
    "takes": lambda p, c: (
        c.name not in p.mine.conditions and p.always(lambda a: c.name in a.status(p.me).conditions)
    ),
    "recovers": lambda p, c: (
        c.name in p.mine.conditions and p.always(lambda a: c.name not in a.status(p.me).conditions)
    ),
    "gains": lambda p, c: near(c.value, p.gained(p.me, c.name)),
    "lets_go": lambda p, c: p.mine.holds == c.row and lets_go(p, p.me),
    "opens": lambda p, c: p.in_turns_of(
        p.me, lambda turn, had: all(legal(turn, one) and not legal(had, one) for one in c.actions)
    ),
    "strengthens": shifts("mine", 1),
    "weakens": shifts("theirs", -1),
    "emboldens": shifts("theirs", 1),
    "bars": bars,
    "spends": lambda p, c: is_paid(p, c) and not is_quick(p),
    "quick": lambda p, c: is_paid(p, c) and is_quick(p),
}
