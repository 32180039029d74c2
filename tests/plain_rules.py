"""The manual's rules once more, in plain Python that shares no logic with the kernel."""

import re
from types import SimpleNamespace

from randori.env import Move
from randori.env.model.techniques import Defence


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
        for me in self.all:
            me.counters = {name: self.full(me, name) for name in self.rules.counters}
        self.floor, self.round, self.place, self.result, self.used = set(), 1, 0, None, set()
        self.loosen()
        self.begin_turn()

    def total(self, written, me, foe, **more):
        def value(found):
            word = found[0]
            if word in more or word == "throw_damage":
                return str(more.get(word, self.rules.throw_damage))
            whose = foe if word.startswith("target_") else me
            return str(self.rules.skill_of(whose.sheet, word.removeprefix("target_")))

        numbers = re.sub(r"[^\W\d]\w*", value, str(written)).replace(" ", "")
        return sum(map(int, re.findall(r"-?\d+", numbers)))

    def full(self, me, name):
        counter = self.rules.counters[name]
        return min(max(self.total(counter.full, me, me), int(counter.knocks_out)), 20)

    def refill(self, me, when):
        for name, counter in self.rules.counters.items():
            if counter.refill == when and not me.out and me.counters[name] < self.full(me, name):
                self.used.add(f"refill {when}")
                me.counters[name] = self.full(me, name)

    def can_pay(self, me, entry):
        return not entry or all(me.counters[name] >= n for name, n in entry.spend.items())

    def pay(self, me, entry):
        for name, n in entry.spend.items() if entry else ():
            me.counters[name] -= n

    def modifiers(self, name, me, foe, against=None):
        return sum(
            one.dice
            for one in self.rules.modifiers.values()
            if name in one.to
            and all(self.holds(fact, me, foe) == wanted for fact, wanted in one.facts)
            and (not one.against or against in one.against)
        )

    def is_aimed(self, name, technique):
        about_target = ("contact", "reach", "grip", "throat_grip", "held_by_target")
        facts = [f for one in self.rules.modifiers.values() if name in one.to for f, _ in one.facts]
        by_modifier = any(fact in about_target or fact.startswith("target_") for fact in facts)
        return technique.aimed or (by_modifier and technique.skill is not None)

    def entry(self, name):
        if name.startswith("resist_"):
            return Defence(skill=name.removeprefix("resist_"))
        return self.rules.defences.get(name)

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
                "approached": self.approached and me is self.me,
                "outnumbered": len(me.contacts) >= 2,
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

    def dice_in(self, me, foe, skill, rolls):
        rules, share = self.rules, 100 * me.health
        wounds = [n for at, n in rules.wounded.items() if share <= at * me.sheet.health]
        dice = self.total(skill, me, foe) - rules.prone_penalty * me.prone - max([0, *wounds])
        dice -= (me.sheet.health - me.health) // (rules.wound_step or 1000)
        return dice + sum(getattr(rules.conditions[name], rolls) for name in me.conditions)

    def pool(self, name, me, foe):
        technique = self.rules.techniques[name]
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
        dice = self.dice_in(me, foe, technique.skill, "actions") + technique.dice
        return dice + sum(terms[term] for term in technique.terms) + self.modifiers(name, me, foe)

    @property
    def dice(self):
        rules, me, foe = self.rules, self.actor, self.target
        if self.phase == "roll":
            return self.pool(self.name, me, foe)
        if self.phase == "soak_roll":
            worn = rules.clothing[foe.sheet.clothing]
            return self.total(rules.soak_roll, foe, me) + worn.soak_dice
        defence = self.entry(self.defence)
        dice = self.dice_in(foe, me, defence.skill, "defences") - rules.token_penalty * foe.tokens
        dice += defence.dice + self.modifiers(self.defence, foe, me, self.name)
        dice -= self.successes * (rules.contest == "book")
        if "bare_hands" in defence.terms:
            bare = foe.weapon_of is None and me.weapon_of is not None
            dice -= rules.bare_block_penalty * (bare and self.technique.does("weapon_wound"))
        dice += self.weapon(foe).block * ("weapon_block" in defence.terms)
        return max(dice, rules.min_defence_dice)

    def is_open(self, name, entry, me, foe):
        return bool(entry) and not (
            any(self.holds(fact, me, foe) != wanted for fact, wanted in entry.facts)
            or self.barred(me, name)
            or (entry.trained and name not in me.sheet.techniques)
            or not self.can_pay(me, entry)
        )

    def may_use(self, name, technique, me, foe):
        apart = self.is_aimed(name, technique) and foe.row not in me.contacts
        return self.is_open(name, technique, me, foe) and not (
            name in ("approach", "intercept")
            or (name == "break_grip" and not self.rules.melee_escape)
            or (technique.skill and self.pool(name, me, foe) <= 0)
            or (apart and (self.covered(me) or self.covered(foe)))
        )

    def moves(self):
        if self.phase == "meet":
            return {Move("intercept"), Move("let_in")}
        if self.phase == "defend":
            listed = {name: self.entry(name) for name in self.technique.defences}
            names = [n for n in listed if self.is_open(n, listed[n], self.target, self.actor)]
            return set(map(Move, names + ["endure"] * any(listed[n].spend for n in names)))
        me, moves, techniques = self.me, set(), self.rules.techniques
        is_free = self.can_cover(me) and me.holds is None and not self.approached
        may_go = not self.barred(me, "approach") and self.can_pay(me, techniques.get("approach"))
        for foe in (one for one in self.all if one.side != me.side and not one.out):
            if is_free and may_go and not (foe.row in me.contacts or self.covered(foe)):
                moves.add(Move("approach", foe.row))
            for name, technique in techniques.items():
                if self.may_use(name, technique, me, foe):
                    moves.add(Move(name, foe.row if self.is_aimed(name, technique) else None))
        if me.role.runs and self.can_cover(me) and not (me.contacts or self.approached):
            moves.add(Move("run"))
        guards = self.can_cover(me) and any(me.row in o.role.behind and not o.out for o in self.all)
        has_captive = me.holds is not None and self.all[me.holds].role.captive
        stays = me.role.protected or me.role.captive or me.role.holds_out or self.covered(me)
        only_quick = all(m.action in techniques and techniques[m.action].quick for m in moves)
        if only_quick or self.hurried or self.rules.allow_wait or guards or has_captive or stays:
            moves.add(Move("wait"))
        return moves

    def play(self, move):
        name, me, techniques = move.action, self.me, self.rules.techniques
        if name == "endure":
            self.used.add(name)
            self.land()
        elif self.phase == "defend":
            self.pay(self.target, self.entry(name))
            self.phase, self.defence = "defence_roll", name
        elif name == "approach":
            self.pay(me, techniques.get(name))
            foe = self.met = self.all[move.target]
            self.phase, intercept = "meet", techniques.get("intercept")
            can = self.rules.control_zone and self.is_open("intercept", intercept, foe, me)
            can = can and self.total(intercept.skill, foe, me) > 0
            if not can or self.pool("intercept", foe, me) <= 0:
                self.close_in()
        elif name == "let_in":
            self.close_in()
        elif name in ("wait", "run"):
            me.runs += name == "run"
            self.end_action(name)
        else:
            self.name, self.technique, self.successes = name, techniques[name], 0
            foe = me if move.target is None else self.all[move.target]
            self.actor, self.target = (self.met, me) if name == "intercept" else (me, foe)
            self.pay(self.actor, self.technique)
            self.phase = "roll"
            if not self.technique.skill:
                self.land()

    def roll(self, successes):
        me, foe, technique = self.actor, self.target, self.technique
        least = max(self.total(technique.threshold, me, foe), 1)
        if self.phase == "soak_roll":
            self.used.add(self.phase)
            self.hit(successes)
        elif self.phase == "roll":
            me.tokens += self.name == "intercept" or self.rules.action_gives_token
            self.expire(me, "action")
            self.phase, self.successes = "defend", successes
            if successes < least:
                self.carry_out(technique, technique.on_failure, me, foe)
                self.end_contest(landed=False)
            elif not self.moves():
                self.land()
        else:
            foe.tokens += self.rules.defence_gives_token
            self.expire(foe, "defence")
            opposed, defence = self.rules.contest == "opposed", self.entry(self.defence)
            left = self.successes - successes if opposed else self.successes * (successes == 0)
            if left < least:
                spare = max(successes - self.successes, 0) if opposed else successes
                self.carry_out(technique, technique.on_failure, me, foe)
                self.carry_out(defence, defence.effects, foe, me, spare)
                self.end_contest(landed=False)
            else:
                self.carry_out(defence, defence.on_failure, foe, me)
                self.successes = left
                self.land()

    def close_in(self):
        if not self.met.out:
            self.touch(self.me, self.met)
        self.phase, self.approached = "act", True

    @property
    def landing(self):
        critical = self.technique.critical
        is_critical = critical and self.successes >= critical.at
        return self.technique.effects + (critical.effects if is_critical else ())

    def land(self):
        def injures(effect):
            drains = effect.kind == "drain" and self.rules.counters[effect.counter].knocks_out
            return drains or effect.kind in ("wound", "weapon_wound", "hurt")

        self.phase = "soak_roll"
        soaks = not self.technique.pierces and any(map(injures, self.landing))
        if self.actor.out or not soaks or self.dice <= 0:
            self.hit(0)

    def hit(self, soaked):
        me, foe = self.actor, self.target
        self.carry_out(self.technique, self.landing, me, foe, self.successes, soaked)
        self.end_contest(landed=True)

    def carry_out(self, entry, effects, me, foe, successes=0, soaked=0):
        self.used |= {fact.removeprefix("target_") for fact, _ in entry.facts}
        soak = self.rules.clothing[foe.sheet.clothing].soak + soaked
        soak *= not getattr(entry, "pierces", False)
        for effect in effects if not me.out else ():
            self.used.add(kind := effect.kind)
            words = {"successes": successes, "weapon_damage": self.weapon(me).damage}
            given = effect.argument or 0
            if effect.amount is not None:
                given = self.total(effect.amount, me, foe, **words)
            if kind == "gain":
                more = me.counters[effect.counter] + max(given, 0)
                me.counters[effect.counter] = min(more, self.full(me, effect.counter))
            elif kind == "drain" and not foe.out:
                knocks_out = self.rules.counters[effect.counter].knocks_out
                loss = max(given - soak * knocks_out, 0)
                foe.counters[effect.counter] = max(foe.counters[effect.counter] - loss, 0)
                if knocks_out and not foe.counters[effect.counter]:
                    self.put_out(foe, "knocked_out")
            self.on_the_actor(kind, given, me)
            if not foe.out:
                self.on_the_target(kind, given, successes, soak, me, foe)

    def end_contest(self, landed):
        goes_on = self.technique.quick or (self.name == "intercept" and not landed)
        self.end_action(self.defence if self.actor.out else self.name, goes_on and not self.me.out)
        if self.phase == "goes_on":
            self.hurried |= self.technique.quick
            self.phase = "act"
            if self.name == "intercept":
                self.close_in()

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

    def on_the_target(self, kind, given, successes, soak, me, foe):
        match kind:
            case "wound" | "weapon_wound" | "hurt":
                loss = given + successes * (kind != "hurt")
                loss += self.weapon(me).damage * (kind == "weapon_wound")
                loss -= soak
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

    def end_action(self, name, goes_on=False):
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
        if goes_on and not self.result:
            self.phase = "goes_on"
        elif not self.result:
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
            for me in self.all * (not self.result):
                self.refill(me, "round")
        if not self.result:
            self.begin_turn()

    def begin_turn(self):
        me = self.me = self.all[self.game.order[self.place]]
        if me.out:
            self.pass_the_turn()
            return
        self.phase, self.approached, me.tokens = "act", False, 0
        self.hurried = False
        self.refill(me, "turn_start")
        self.expire(me, "turn_start")
        leaders = [one.out for one in self.all if one.role.leader and one.side == me.side]
        if me.role.morale is not None:
            is_hurt = 100 * me.health <= me.role.morale * me.sheet.health
            if is_hurt or (leaders and all(leaders)):
                self.put_out(me, "yielded" if me.role.captive or self.holders(me) else "fled")
                self.end_action("nerve_broke")
