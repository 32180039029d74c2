"""Rules read back in plain words, tried out, and chosen by name."""

from collections.abc import Iterator

from fastapi import APIRouter
from pydantic import BaseModel, Field

from .....env.errors import RandoriError
from .....env.files import load_roster
from .....env.model.examples import named_rulebook, rulebook_files, rulebook_name
from .....env.model.rules import Rules
from .....env.model.tags import Tag, tag_of
from .....env.play.cautions import cautions
from ....wording.rule_text import RuleText
from ...context import LANGUAGE, Member, Served, Words, sheet_of
from ...notices import Notice
from ..dependants import Dependants, dependants
from ..drafts import EntryDraft, EntryTrial, tried
from ..faults import plain_caution, plain_fault, subject_of
from ..mentions import RuleTable
from ..vocabulary import VocabularyView, vocabulary_view

router = APIRouter(prefix="/rules", tags=["Fighters, scenes and rules"])


class RulebookReading(BaseModel):
    name: str | None = Field(description="If these are exactly a shipped rulebook.")
    sentences: dict[str, str] = Field(description="For each technique and condition.")
    tags: dict[str, Tag] = Field(description="By paths such as `sides` or `weapons/knife/damage`.")
    warnings: list[Notice]
    vocabulary: VocabularyView


class DraftReading(BaseModel):
    fault: Notice | None = Field(default=None, description="Why it cannot go into the rules.")
    sentence: str = ""
    warnings: list[Notice] = Field(default=[], description="Those about it, or that it brings.")


class TrialQuestion(EntryDraft):
    pair: tuple[Member, Member]


class ExampleRulebook(BaseModel):
    name: str
    title: str
    about: str
    rules: Rules


@router.post("/vocabulary")
def list_the_vocabulary(rules: Rules, words: Words) -> VocabularyView:
    """All that a technique or a condition may name under some rules, and the limits."""
    return vocabulary_view(rules, words)


@router.post("/reading")
def read_the_rules_back(rules: Rules, served: Served, words: Words) -> RulebookReading:
    """Techniques and conditions as sentences, where each rule comes from, and what looks wrong."""
    text, sheets = RuleText(rules, words), [*load_roster(), *served.library.fighters()]
    return RulebookReading(
        name=rulebook_name(rules),
        sentences=_sentences(text),
        tags={"/".join(path): tag_of(rules, *path) for path in _paths(rules)},
        warnings=[Notice.of(plain_caution(one, text)) for one in cautions(rules, sheets)],
        vocabulary=vocabulary_view(rules, words),
    )


@router.post("/draft")
def read_a_draft_back(draft: EntryDraft, served: Served, words: Words) -> DraftReading:
    """One technique or condition as a sentence, or its fault. Nothing is saved."""
    try:
        rules = draft.build()
    except RandoriError as error:
        return DraftReading(fault=Notice.of(RandoriError(plain_fault(error))))
    text, sheets = RuleText(rules, words), [*load_roster(), *served.library.fighters()]
    before = cautions(draft.rules, sheets)
    return DraftReading(
        sentence=_sentences(text)[draft.name],
        warnings=[
            Notice.of(plain_caution(caution, text))
            for caution in cautions(rules, sheets)
            if caution not in before or subject_of(caution) == draft.name
        ],
    )


@router.post("/trial", dependencies=[LANGUAGE])
def try_a_draft(question: TrialQuestion, served: Served) -> EntryTrial:
    """What one technique or condition does to a duel. Nothing is saved."""
    first, second = map(sheet_of, question.pair)
    asked = (question.build(), question.table, question.name, (first, second))
    return served.analyst.solver.ask(asked, lambda: tried(*asked)) or EntryTrial(ready=False)


@router.get("/dependants", dependencies=[LANGUAGE])
def list_the_dependants(table: RuleTable, name: str, served: Served) -> Dependants:
    """The user's fighters, scenes, techniques and conditions that use a row of the rules."""
    return dependants(served.library, table, name)


@router.get("/examples")
def list_the_rulebooks(words: Words) -> list[ExampleRulebook]:
    """The standard rules, and the example rulebooks, which are ours and not the book's."""
    return [
        ExampleRulebook(
            name=name,
            title=words.name("rulebook_name", name),
            about=words.name("rulebook_about", name),
            rules=named_rulebook(name),
        )
        for name in rulebook_files()
    ]


def _sentences(text: RuleText) -> dict[str, str]:
    techniques = {name: text.technique(one) for name, one in text.rules.techniques.items()}
    return techniques | {name: text.condition(one) for name, one in text.rules.conditions.items()}


def _paths(rules: Rules) -> Iterator[tuple[str, ...]]:
    for key, value in rules:
        yield (key,)
        if key in ("weapons", "clothing"):
            yield from ((key, name, figure) for name, row in value.items() for figure, _ in row)
        elif key in ("skills", "techniques", "conditions"):
            yield from ((key, name) for name in value)
