"""Rulebooks drawn at random that have counters, quick techniques, their own defences and damage."""

from typing import Any

from ...env.model.rules import Rules
from .drawn import Draw

Keys = dict[str, Any]

BLANK = 0.55
_SKILLS = ("might", "skill", "speed", "grit", "craft")


def draw_mechanics(draw: Draw) -> Rules:
    """A blank book or the standard one, with some of the rest of a melee chapter."""
    is_blank = draw.chance(BLANK)
    chapter = _Chapter(draw, is_blank)
    additions = [
        chapter.actions, chapter.actions, chapter.stamina, chapter.luck, chapter.stun,
        chapter.riposte, chapter.risky_defence, chapter.stances, chapter.critical,
        chapter.threshold, chapter.modifiers, chapter.soak, chapter.wound_step, chapter.intercept,
    ]  # fmt: skip
    count = draw.between(2, 7) if is_blank else draw.pick(1, 1, 2, 2, 3, 4, 5)
    picked = draw.rng.choice(len(additions), count, replace=False)
    for addition in dict.fromkeys(additions[at] for at in sorted(picked)):
        addition()
    return Rules(**chapter.keys)


class _Chapter:
    """The keys of a rules file, and a method for each thing that can be added to them."""

    def __init__(self, draw: Draw, is_blank: bool) -> None:
        self.draw, self.is_blank = draw, is_blank
        self.keys: Keys = draw.dice() if is_blank or draw.chance(0.5) else {}
        if is_blank:
            self._blank()
        else:
            self.keys = draw.changes(most_techniques=2) if draw.chance(0.4) else self.keys
            self.attack, self.body, self.strength = "melee", "athletics", "athletics"
            self.guards, self.blows = ["dodge", "block"], ["strike"]
            if draw.chance(0.3):  # a book with little grappling
                unused = ("grab_throat", "choke", *("grab", "throw") * draw.chance(0.5))
                self.table("techniques").update(dict.fromkeys(unused, False))

    def table(self, name: str) -> Keys:
        table: Keys = self.keys.setdefault(name, {})
        return table

    def change(self, table: str, name: str, **keys: Any) -> None:
        if (row := self.table(table).setdefault(name, {})) is not False:
            row.update(keys)

    def blow(self, name: str, **keys: Any) -> None:
        usual = {"needs": [self.draw.pick("contact", "contact", "reach")], "skill": self.attack}
        usual |= {"defences": self.guards[:], "effects": ["weapon_wound"], "terms": ["weapon"]}
        self.table("techniques")[name] = usual | keys
        self.blows.append(name)

    def counter(self, name: str, least: int, most: int, **keys: Any) -> None:
        self.table("counters")[name] = {"full": self.draw.between(least, most), **keys}

    def _blank(self) -> None:
        draw, skills = self.draw, _SKILLS[: self.draw.between(2, len(_SKILLS))]
        paired, self.guards, self.blows = draw.chance(0.6), [], []

        def pool(skill: str) -> str:
            return f"{skill} + {draw.pick(*(s for s in skills if s != skill))}" if paired else skill

        self.attack, self.body, self.strength = pool("skill"), skills[-1], pool("might")
        self.keys |= {"base": "blank", "skills": dict.fromkeys(skills)}
        self.keys |= {"contest": "opposed"} if draw.chance(0.5) else {}
        self.keys |= {"prone_penalty": draw.between(0, 3), "held_penalty": draw.pick(0, 0, 1, 2)}
        if draw.chance(0.3):
            self.keys["token_penalty"] = draw.between(1, 3)
            self.keys[draw.pick("action_gives_token", "defence_gives_token")] = True
        self.keys["weapons"] = {
            name: {"damage": draw.between(0, 3), "reach": draw.chance(0.6)}
            | {key: draw.pick(0, 0, 0, 1, 2, -1, -2) for key in ("dice", "block")}
            for name in ("short", "long", "heavy")[: draw.between(1, 3)]
        }
        self.keys["clothing"] = {"mail": {"soak": draw.pick(1, 1, 2)}}
        if draw.chance(0.25):  # nobody rolls a defence
            self.attack += f" - target_{self.body}" if paired else ""
        else:
            guard = pool(self.body) if draw.chance(0.5) else self.body
            self.table("defences")["duck"] = {"skill": guard, "dice": draw.between(-1, 1)}
            if draw.chance(0.7):
                needs, guard = ["armed"] * draw.chance(0.7), draw.pick("skill", self.attack)
                self.change("defences", "ward", skill=guard, needs=needs, terms=["weapon_block"])
            self.guards = list(self.table("defences"))
        extra = draw.pick(0, 0, 0, 1, 2, "might - 2" if paired else 0)
        self.blow("hit", effects=[{"weapon_wound": extra}])
        if draw.chance(0.3):
            self.change("techniques", "hit", needs=["contact", "armed"])
            if draw.chance(0.7):
                self.blow("cuff", needs=["contact"], terms=[], effects=["wound"])
        techniques = self.table("techniques")
        techniques["get_up"] = {"needs": ["prone"], "effects": ["rise"]}
        against = {"skill": self.strength, "defences": [draw.pick("resist_might", *self.guards)]}
        if draw.chance(0.5):
            needs = ["contact", "not target_prone"]
            techniques["trip"] = against | {"needs": needs, "effects": ["topple"]}
        if draw.chance(0.3):
            techniques["clinch"] = against | {"needs": ["contact", "not grip"]}
            techniques["clinch"]["effects"] = ["grip_body"]
            techniques["slip"] = against | {"needs": ["held_by_target"], "effects": ["get_free"]}
            effects = draw.pick([{"wound": 2}], ["topple", {"wound": 2}], ["knock_out"])
            techniques["wrench"] = against | {"needs": ["grip"], "effects": effects}
            techniques["wrench"]["threshold"] = 3 if effects == ["knock_out"] else 1
        if draw.chance(0.25):
            techniques["back_off"] = {"needs": ["engaged", "not held"], "effects": ["withdraw"]}

    def actions(self) -> None:
        """Points that attacks, and often defences, draw on."""
        draw, one = self.draw, {"spend": {"actions": 1}}
        self.counter("actions", *draw.pick((1, 3), (2, 2)), refill=draw.pick("round", "turn_start"))
        if draw.chance(0.7):
            for guard in self.guards[draw.chance(0.25) :]:
                self.change("defences", guard, **one)
        if draw.chance(0.7):
            self.change("techniques", self.blows[0], quick=True, **one)
            if self.is_blank and draw.chance(0.4):
                self.change("conditions", "hurried", actions=-draw.between(1, 3), until="turn_end")
                hit = self.table("techniques")["hit"]
                hit["effects"].append({"take": "hurried"})
                hit["on_failure"] = [{"take": "hurried"}]
        elif draw.chance(0.6):
            self.blow("jab", quick=True, dice=-draw.between(1, 3), effects=["wound"], **one)
        else:
            self.change("techniques", self.blows[0], spend={"actions": draw.between(1, 2)})
        if draw.chance(0.5):
            effects = [{"weapon_wound": draw.between(1, 4)}]
            self.blow("smash", spend={"actions": 2}, dice=draw.between(-1, 2), effects=effects)
        for name in ("trip", "get_up", "clinch") if self.is_blank else ("stand",):
            if draw.chance(0.5) and (name == "stand" or name in self.table("techniques")):
                self.change("techniques", name, quick=True, **one)
        if draw.chance(0.15):
            self.change("techniques", "approach", **one)

    def stamina(self) -> None:
        draw, price = self.draw, {"spend": {"stamina": self.draw.pick(1, 1, 2)}}
        self.counter("stamina", 1, 5)
        if draw.chance(0.7):
            effects = [{"weapon_wound": draw.between(0, 3)}]
            self.blow("surge", dice=draw.between(0, 3), effects=effects, **price)
        elif "spend" not in self.table("techniques").get(self.blows[0], {}):
            self.change("techniques", self.blows[0], **price)
        if self.guards and draw.chance(0.4):
            self.change("defences", self.guards[0], dice=draw.between(0, 3), **price)
        if draw.chance(0.6):
            self.change("techniques", "rest", effects=[{"gain": {"stamina": draw.between(1, 3)}}])
        if draw.chance(0.15):
            self.blow("harry", effects=[{"drain": {"stamina": "successes"}}])

    def luck(self) -> None:
        draw, until = self.draw, self.draw.pick("action", "action", "turn_end", "turn_start")
        self.counter("luck", 1, 4)
        if draw.chance(0.4):
            self.change("counters", "luck", full=self.body + " - 2" * (not self.is_blank))
        dice = {"actions": draw.between(1, 4), "defences": draw.pick(0, 0, 2)}
        self.change("conditions", "bold", until=until, **dice)
        keys = {"needs": ["not bold"], "spend": {"luck": 1}, "effects": [{"take": "bold"}]}
        self.change("techniques", "gamble", quick=True, **keys)

    def stun(self) -> None:
        draw = self.draw
        self.counter("stun", 3, 12, knocks_out=True, refill=draw.pick(*["never"] * 7, "round"))
        if draw.chance(0.5):
            self.change("counters", "stun", full=f"{self.body} + {draw.between(1, 5)}")
        amount = f"successes + {draw.pick(0, 0, 1, 2, 'weapon_damage')}"
        effects = [{"drain": {"stun": amount}}, *["topple"] * draw.chance(0.15)]
        self.blow("club", needs=["contact"], terms=[], dice=draw.between(-1, 1), effects=effects)

    def riposte(self) -> None:
        effects = ["wound"], ["wound"], ["weapon_wound"], [{"hurt": 1}], ["topple"], ["disarm"]
        if self.guards:
            self.change("defences", self.guards[-1], effects=self.draw.pick(*effects))

    def risky_defence(self) -> None:
        draw = self.draw
        if not self.guards:
            return
        self.change("conditions", "shaken", actions=-draw.between(1, 3), until="action")
        fault: list[Any] = [draw.pick("fall", {"take": "shaken"})]
        keys = {"on_failure": fault, "effects": fault * draw.chance(0.6)}
        self.change("defences", self.guards[0], dice=draw.between(1, 3), **keys)

    def stances(self) -> None:
        """Blows that trade guard for force, or force for guard."""
        draw = self.draw
        for name, sign in draw.pick([("wild", 1)], [("wild", 1), ("wary", -1)], [("wary", -1)]):
            mark, dice = {"take": f"{name}_stance"}, sign * draw.between(1, 4)
            effects = ["weapon_wound", mark]
            self.blow(name, dice=sign * draw.between(1, 3), effects=effects, on_failure=[mark])
            self.change("conditions", mark["take"], until="turn_start")
            if self.guards and draw.chance(0.6):
                self.change("conditions", mark["take"], defences=-dice)
            else:  # `to` is the list itself, so that later blows count too
                when = [f"target_{name}_stance"]
                self.change("modifiers", f"{name}_foe", to=self.blows, when=when, dice=dice)

    def critical(self) -> None:
        draw, hurt = self.draw, {"hurt": self.draw.between(1, 4)}
        effects = draw.pick(["topple"], [hurt], [hurt], ["topple", hurt], ["disarm"], ["knock_out"])
        critical = {"at": draw.between(2, 4) + (effects == ["knock_out"]), "effects": effects}
        self.change("techniques", draw.pick(*self.blows), critical=critical)

    def threshold(self) -> None:
        draw = self.draw
        effects = draw.pick([{"weapon_wound": 2}], ["weapon_wound"], ["topple", "wound"])
        self.blow("thrust", threshold=draw.pick(2, 2, 3), pierces=draw.chance(0.7), effects=effects)
        if draw.chance(0.3):
            self.change("techniques", "thrust", defences=[], threshold=f"target_{self.body} - 2")

    def modifiers(self) -> None:
        draw = self.draw
        for name, to, when, sign in (
            ("fallen", self.blows, "target_prone", 1),
            ("flanking", self.blows, "target_outnumbered", 1),
            ("flanked", self.guards, "outnumbered", -1),
            ("charging", self.blows, "approached", draw.pick(1, 1, -1)),
        ):
            if to and draw.chance(0.5):
                self.change("modifiers", name, to=to, when=[when], dice=sign * draw.between(1, 3))

    def soak(self) -> None:
        draw = self.draw
        self.change("clothing", "padded", soak_dice=draw.between(1, 4))
        self.keys["soak_roll"] = draw.pick(0, 1, 2, f"{self.body} - {draw.pick(0, 0, 2, 4)}")

    def wound_step(self) -> None:
        self.keys["wound_step"] = self.draw.between(2, 5)

    def intercept(self) -> None:
        draw = self.draw
        needs = ["armed", "not prone", "not held", *["not target_armed"] * draw.chance(0.6)]
        effects = ["weapon_wound", *["topple"] * draw.chance(0.2)]
        keys = {"needs": needs, "skill": self.attack, "defences": self.guards, "effects": effects}
        self.change("techniques", "intercept", **keys)
