"""What a technique or a condition may be made of under some rules, worded for a form."""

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
    takes: Literal["number", "condition"] | None = Field(description="What goes with it.")
    counts: bool = Field(description="It counts successes, so it needs a roll that has landed.")


class VocabularyView(BaseModel):
    skills: list[Gloss]
    needs: list[Gloss]
    terms: list[Gloss]
    defences: list[Gloss]
    effects: list[EffectGloss]
    conditions: list[Gloss]
    bars: list[Gloss]
    untils: list[Gloss]
    most: dict[str, int] = Field(description="The longest lists, and the largest `amount`.")


_MOST = {
    "needs": v.MAX_NEEDS,
    "effects": v.MAX_EFFECTS,
    "defences": v.MAX_DEFENCES,
    "techniques": v.MAX_ADDED_TECHNIQUES,
    "conditions": v.MAX_CONDITIONS,
    "skills": v.MAX_SKILLS - len(v.SKILLS),
    "amount": v.MAX_AMOUNT,
}


def vocabulary_view(rules: Rules, words: Phrases) -> VocabularyView:
    text, defences = RuleText(rules, words), rules.known.defences

    def labelled(names: Iterable[str]) -> list[Gloss]:
        return [Gloss(word=name, meaning=text.label(name)) for name in names]

    def phrased(kind: str, names: Iterable[str]) -> list[Gloss]:
        return [Gloss(word=name, meaning=words.say(f"rule_text.{kind}.{name}")) for name in names]

    return VocabularyView(
        skills=labelled(rules.all_skills),
        needs=[
            Gloss(word=fact if holds else f"not {fact}", meaning=text.need(fact, holds=holds))
            for fact in references.facts_under(rules.conditions)
            for holds in (True, False)
        ],
        terms=phrased("term", v.TERMS),
        defences=labelled(defences),
        effects=[_effect(kind, words) for kind in v.EFFECTS],
        conditions=labelled(rules.conditions),
        bars=labelled([*rules.techniques, *defences, "approach", "intercept"]),
        untils=phrased("until", v.UNTILS),
        most=_MOST,
    )


def _effect(kind: str, words: Phrases) -> EffectGloss:
    number, condition = kind in v.HEALTH_EFFECTS, kind in v.CONDITION_EFFECTS
    return EffectGloss(
        word=kind,
        meaning=words.say(f"rule_text.effect.{kind}", more=" + …", amount="…", condition="…"),
        takes="number" if number else "condition" if condition else None,
        counts=kind in v.COUNTING_EFFECTS,
    )
