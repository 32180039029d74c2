"""What the entries of some rules may be made of, worded for a form."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, Field

from ....env.model import references
from ....env.model import vocabulary as v
from ....env.model.rules import Rules
from ....env.words import Phrases
from ...wording.rule_text import RuleText


class Gloss(BaseModel):
    word: str = Field(description="As a request spells it.")
    meaning: str


class EffectGloss(Gloss):
    takes: Literal["number", "condition", "counter"] | None = Field(
        description="What goes with it. A number, also a counter's, may be a sum."
    )
    counts: bool = Field(description="It counts successes, so it needs a roll that has landed.")


class VocabularyView(BaseModel):
    skills: list[Gloss]
    parts: list[Gloss] = Field(description="What a sum may name.")
    effect_parts: list[Gloss] = Field(description="What a sum within an effect may name.")
    needs: list[Gloss]
    terms: list[Gloss]
    defence_terms: list[Gloss]
    techniques: list[Gloss] = Field(description="Those that roll, the intercept among them.")
    defences: list[Gloss]
    effects: list[EffectGloss]
    conditions: list[Gloss]
    counters: list[Gloss]
    spendable: list[Gloss] = Field(description="The counters that knock nobody out.")
    bars: list[Gloss]
    untils: list[Gloss]
    refills: list[Gloss]
    most: dict[str, int] = Field(description="The longest lists, and the largest figures.")
    room: dict[str, int] = Field(description="How many entries a rulebook can add to each table.")


_MOST = {
    "needs": v.MAX_NEEDS,
    "effects": v.MAX_EFFECTS,
    "defences": v.MAX_DEFENCES,
    "parts": v.MAX_PARTS,
    "amount": v.MAX_AMOUNT,
    "spend": v.MAX_FULL,
}


def vocabulary_view(rules: Rules, words: Phrases) -> VocabularyView:
    text, is_blank = RuleText(rules, words), rules.base == "blank"
    defences = [*rules.defences, *references.resistances(rules.all_skills)]

    def labelled(names: Iterable[str], table: str = "techniques") -> list[Gloss]:
        return [Gloss(word=name, meaning=text.label(name, table)) for name in dict.fromkeys(names)]

    def phrased(kind: str, names: Iterable[str]) -> list[Gloss]:
        return [Gloss(word=name, meaning=words.say(f"rule_text.{kind}.{name}")) for name in names]

    def parts(*, effect: bool) -> list[Gloss]:
        names = dict.fromkeys(rules.known.sum_words(effect=effect))
        return [Gloss(word=name, meaning=text.part(name)) for name in names]

    return VocabularyView(
        skills=labelled(rules.all_skills, "skills"),
        parts=parts(effect=False),
        effect_parts=parts(effect=True),
        needs=[
            Gloss(word=fact if holds else f"not {fact}", meaning=text.need(fact, holds=holds))
            for fact in references.facts_under(rules.conditions)
            for holds in (True, False)
        ],
        terms=phrased("term", v.TERMS),
        defence_terms=phrased("term", v.DEFENCE_TERMS),
        techniques=labelled(name for name, one in rules.techniques.items() if one.skill),
        defences=labelled(defences),
        effects=[_effect(kind, words) for kind in v.EFFECTS],
        conditions=labelled(rules.conditions),
        counters=labelled(rules.counters, "counters"),
        spendable=labelled(
            (n for n, one in rules.counters.items() if not one.knocks_out), "counters"
        ),
        bars=labelled([*rules.techniques, "approach", *defences]),
        untils=phrased("until", v.UNTILS),
        refills=phrased("refill", v.REFILLS),
        most=_MOST,
        room={
            "skills": v.MAX_SKILLS - len(v.SKILLS) * (not is_blank),
            "techniques": v.MAX_TECHNIQUES if is_blank else v.MAX_ADDED_TECHNIQUES,
            "defences": v.MAX_ADDED_DEFENCES,
            "conditions": v.MAX_CONDITIONS,
            "counters": v.MAX_COUNTERS,
            "modifiers": v.MAX_MODIFIERS,
        },
    )


def _effect(kind: str, words: Phrases) -> EffectGloss:
    blanks = dict.fromkeys(("amount", "condition", "counter"), "…")
    return EffectGloss(
        word=kind,
        meaning=words.say(f"rule_text.effect.{kind}", more=" + …", **blanks),
        takes=v.EFFECT_KINDS[kind].takes,
        counts=v.EFFECT_KINDS[kind].counts,
    )
