"""The manual's rules once more, in plain Python that shares no logic with the kernel."""

from types import SimpleNamespace

from randori.env import Move
from randori.env.model.techniques import Technique

INTERCEPT = Technique(
    skill="melee", terms=["weapon"], defences=["dodge", "block"], effects=["weapon_wound"]
)


class PlainFight:
    def __init__(self, game):
        self.game, self.rules = game, game.rules
        self.all = [
            SimpleNamespace(
                row=row, sheet=sheet, role=game.roles[row], side=game.sides[row],
                health=sheet.health, breath=game.rules.breath, tokens=0, prone=False, out=None,
                contacts=set(), holds=None, grip=None, conditions=set(sheet.conditions), runs=0,
                weapon_of=row if sheet.weapon else None,
            )
            for row, sheet in enumerate(game.fighters)
        ]  # fmt: skip
        self.floor, self.round, self.place, self.result, self.used = set(), 1, 0, None, set()
        self.loosen()
        self.begin_turn()

    def holders(self, me):
        return [one for one in self.all if one.holds == me.row]

    def weapon(self, me):
        if me.weapon_of is None:
            return SimpleNamespace(damage=0, close_penalty=0, dice=0, block=0, reach=False)
        return self.rules.weapons[self.all[me.weapon_of].sheet.weapon]

    def can_cover(self, me):
        return not (me.out or me.prone or self.holders(me))

    def covered(self, me):
        return any(self.can_cover(self.all[row]) for row in me.role.behind)

    def barred(self, me, name):
        return any(name in self.rules.conditions[c].bars for c in me.conditions)

    def holds(self, fact, me, foe):
        if fact.startswith("target_"):
            return self.holds(fact.removeprefix("target_"), foe, me)
        return bool(
            {
                "contact": foe.row in me.contacts,
                "reach": foe.row in me.contacts or self.weapon(me).reach,
                "engaged": me.contacts,
                "approached": self.approached,
                "grip": me.holds == foe.row,
                "throat_grip": me.holds == foe.row and me.grip == "throat",
                "held_by_target": foe.holds == me.row,
                "weapon_on_floor": self.floor,
                "prone": me.prone,
                "armed": me.weapon_of is not None,
                "held": self.holders(me),
                "throat_held": any(one.grip == "throat" for one in self.holders(me)),
                "holding": me.holds is not None,
            }.get(fact, fact in me.conditions)
        )

    def dice_in(self, me, skill, rolls):
        rules, share = self.rules, 100 * me.health
        wounds = [n for at, n in rules.wounded.items() if share <= at * me.sheet.health]
        dice = rules.skill_of(me.sheet, skill) - rules.prone_penalty * me.prone - max([0, *wounds])
        return dice + sum(getattr(rules.conditions[name], rolls) for name in me.conditions)

    def pool(self, technique, me, foe):
        rules, clothing = self.rules, self.rules.clothing[foe.sheet.clothing]
        terms = {
            "held": -rules.held_penalty * bool(self.holders(me)),
            "close": -self.weapon(me).close_penalty * bool(me.contacts),
            "weapon": self.weapon(me).dice,
            "clothing": -clothing.body,
            "throat_clothing": -clothing.throat,
            "throat": -rules.throat_penalty,
            "shift": rules.shift_bonus * (me.holds == foe.row and me.grip == "body"),
        }
        dice = self.dice_in(me, technique.skill, "actions") + technique.dice
        return dice + sum(terms[term] for term in technique.terms)

    @property
    def dice(self):
        rules, me, foe = self.rules, self.actor, self.target
        if self.phase == "roll":
            return self.pool(self.technique, me, foe)
        skill = "melee" if self.defence == "block" else self.defence.removeprefix("resist_")
        dice = self.dice_in(foe, skill, "defences") - rules.token_penalty * foe.tokens
        dice -= self.successes * (rules.contest == "book")
        if self.defence == "block":
            bare = foe.weapon_of is None and me.weapon_of is not None
            dice -= rules.bare_block_penalty * (bare and self.technique.does("weapon_wound"))
            dice += self.weapon(foe).block
        return max(dice, rules.min_defence_dice)

    def may_use(self, name, technique, me, foe):
        apart = technique.aimed and foe.row not in me.contacts
        return not (
            any(self.holds(fact, me, foe) != wanted for fact, wanted in technique.facts)
            or self.barred(me, name)
            or (technique.trained and name not in me.sheet.techniques)
            or (name == "break_grip" and not self.rules.melee_escape)
            or (technique.skill and self.pool(technique, me, foe) <= 0)
            or (apart and (self.covered(me) or self.covered(foe)))
        )

    def moves(self):
        if self.phase == "meet":
            return {Move("intercept"), Move("let_in")}
        if self.phase == "defend":
            open_ones = {d for d in self.technique.defences if not self.barred(self.target, d)}
            return set(map(Move, open_ones - ({"dodge"} if self.holders(self.target) else set())))
        me, moves = self.me, set()
        is_free = self.can_cover(me) and me.holds is None and not self.approached
        for foe in (one for one in self.all if one.side != me.side and not one.out):
            is_open = not (foe.row in me.contacts or self.covered(foe))
            if is_free and is_open and not self.barred(me, "approach"):
                moves.add(Move("approach", foe.row))
            for name, technique in self.rules.techniques.items():
                if self.may_use(name, technique, me, foe):
                    moves.add(Move(name, foe.row if technique.aimed else None))
        if me.role.runs and is_free and not me.contacts:
            moves.add(Move("run"))
        guards = self.can_cover(me) and any(me.row in o.role.behind and not o.out for o in self.all)
        has_captive = me.holds is not None and self.all[me.holds].role.captive
        stays = me.role.protected or me.role.captive or me.role.holds_out or self.covered(me)
        if not moves or self.rules.allow_wait or guards or has_captive or stays:
            moves.add(Move("wait"))
        return moves

    def play(self, move):
        name, me = move.action, self.me
        if self.phase == "defend":
            self.phase, self.defence = "defence_roll", name
        elif name == "approach":
            foe = self.met = self.all[move.target]
            self.phase = "meet"
            can = self.rules.control_zone and self.can_cover(foe) and foe.sheet.melee > 0
            can = can and foe.weapon_of is not None and me.weapon_of is None
            if not can or self.barred(foe, "intercept") or self.pool(INTERCEPT, foe, me) <= 0:
                self.close_in()
        elif name == "let_in":
            self.close_in()
        elif name == "intercept":
            self.name, self.technique, self.actor, self.target = name, INTERCEPT, self.met, me
            self.phase = "roll"
        elif name in ("wait", "run"):
            me.runs += name == "run"
            self.end_action(name)
        else:
            self.name, self.technique, self.actor = name, self.rules.techniques[name], me
            self.target, self.phase = me if move.target is None else self.all[move.target], "roll"
            if not self.technique.skill:
                self.carry_out(self.technique.effects, 0)

    def roll(self, successes):
        if self.phase == "roll":
            self.actor.tokens += self.name == "intercept" or self.rules.action_gives_token
            self.phase, self.successes = "defend", successes
            if successes and self.moves():
                return
        else:
            self.target.tokens += self.rules.defence_gives_token
            self.expire(self.target, "defence")
            stopped = successes if self.rules.contest == "opposed" else successes * self.successes
            successes = max(self.successes - stopped, 0)
        if successes:
            self.carry_out(self.technique.effects, successes)
        elif self.name == "intercept":
            self.close_in()
        else:
            self.carry_out(self.technique.on_failure, 0)

    def close_in(self):
        self.touch(self.me, self.met)
        self.phase, self.approached = "act", True

    def carry_out(self, effects, successes):
        self.used |= {fact.removeprefix("target_") for fact, _ in self.technique.facts}
        for kind, given in effects:
            self.used.add(kind)
            given = self.rules.throw_damage if given == "throw_damage" else given or 0
            self.on_the_actor(kind, given, self.actor)
            if not self.target.out:
                self.on_the_target(kind, given, successes, self.actor, self.target)
        self.end_action(self.name)

    def on_the_actor(self, kind, given, me):
        match kind:
            case "release":
                self.let_go(me)
            case "fall":
                self.fall(me)
            case "rise":
                me.prone = False
            case "withdraw":
                self.part(me, *self.all)
            case "take":
                me.conditions.add(given)
            case "clear":
                me.conditions.discard(given)
            case "pick_up" if self.floor and me.weapon_of is None:
                weapons = {r: self.rules.weapons[self.all[r].sheet.weapon] for r in self.floor}
                self.wield(me, max(sorted(weapons), key=lambda row: weapons[row].damage))

    def on_the_target(self, kind, given, successes, me, foe):
        match kind:
            case "wound" | "weapon_wound" | "hurt":
                loss = given + successes * (kind != "hurt")
                loss += self.weapon(me).damage * (kind == "weapon_wound")
                loss -= self.rules.clothing[foe.sheet.clothing].soak * (not self.technique.pierces)
                foe.health -= min(max(loss, 0), foe.health)
                if not foe.health:
                    self.put_out(foe, "beaten")
            case "choke" if self.holds("throat_grip", me, foe):
                foe.breath -= successes
                if foe.breath <= 0:
                    self.put_out(foe, "choked")
                    foe.breath = 0
            case "knock_out":
                self.put_out(foe, "knocked_out")
            case "grip_throat" if self.holds("throat_held", foe, me):
                pass
            case "grip_body" | "grip_throat":
                self.let_go(me)
                self.touch(me, foe)
                me.holds, me.grip = foe.row, kind.removeprefix("grip_")
            case "get_free" if foe.holds == me.row:
                self.let_go(foe)
            case "topple":
                self.fall(foe)
            case "push":
                self.part(me, foe)
            case "disarm" | "seize" if (weapon := foe.weapon_of) is not None:
                self.wield(foe, None)
                if kind == "seize":
                    self.wield(me, weapon)
            case "give":
                foe.conditions.add(given)

    def touch(self, me, foe):
        me.contacts.add(foe.row)
        foe.contacts.add(me.row)

    def let_go(self, me):
        if me.grip == "throat":
            self.all[me.holds].breath = self.rules.breath
        me.holds = me.grip = None

    def fall(self, me):
        me.prone = True
        for one in (me, *self.holders(me)):
            self.let_go(one)

    def part(self, me, *others):
        for one, other in (pair for foe in others for pair in ((me, foe), (foe, me))):
            one.contacts.discard(other.row)
            if one.holds == other.row:
                self.let_go(one)

    def wield(self, me, weapon):
        self.floor = (self.floor | {me.weapon_of}) - {weapon, None}
        me.weapon_of = weapon

    def put_out(self, me, how):
        self.part(me, *self.all)
        self.wield(me, None)
        me.out, me.tokens, me.conditions = how, 0, set()

    def expire(self, me, until):
        ended = {name for name in me.conditions if self.rules.conditions[name].until == until}
        self.used |= {until} if ended else set()
        me.conditions -= ended

    def loosen(self):
        for me in self.all:
            if not self.holders(me):
                self.expire(me, "free")

    def finish(self, winner, ending):
        self.phase, self.result = "over", self.result or (winner, ending)
        self.used.add(self.result[1])

    def end_action(self, name):
        self.loosen()
        for me in self.all:
            if me.role.protected and me.out:
                self.finish(1 - me.side, "ward_out")
            elif me.role.captive and me.out:
                self.finish(*((1 - me.side, "captured") if me.health else (None, "captive_killed")))
            elif me.role.runs and me.runs == me.role.runs:
                self.finish(me.side, "escaped")
        if len(sides := {me.side for me in self.all if not me.out}) == 1:
            self.finish(*sides, name)
        if not self.result:
            self.expire(self.me, "turn_end")
            if self.me.role.captive and len(self.holders(self.me)) >= 2:
                self.finish(1 - self.me.side, "captured")
            else:
                self.pass_the_turn()

    def pass_the_turn(self):
        self.place += 1
        if self.place == len(self.all):
            for me in self.all:
                if me.role.holds_out == self.round:
                    self.finish(me.side, "held_out")
            if self.round == self.rules.round_limit:
                self.finish(None, "draw")
            self.place, self.round = 0, self.round + (not self.result)
        if not self.result:
            self.begin_turn()

    def begin_turn(self):
        me = self.me = self.all[self.game.order[self.place]]
        if me.out:
            self.pass_the_turn()
            return
        self.phase, self.approached, me.tokens = "act", False, 0
        self.expire(me, "turn_start")
        leaders = [one.out for one in self.all if one.role.leader and one.side == me.side]
        if me.role.morale is not None:
            is_hurt = 100 * me.health <= me.role.morale * me.sheet.health
            if is_hurt or (leaders and all(leaders)):
                self.put_out(me, "yielded" if me.role.captive or self.holders(me) else "fled")
                self.end_action("nerve_broke")
