"""Rules read back in plain words, tried out, and chosen by name."""

from collections.abc import Iterator

from fastapi import APIRouter
from pydantic import BaseModel, Field

from .....env.errors import RandoriError
from .....env.files import shipped_fighters
from .....env.model.bases import TABLES
from .....env.model.examples import named_rulebook, rulebook_files, rulebook_name
from .....env.model.fighters import Fighter
from .....env.model.natures import barred, natural_to_a_beast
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
    name: str | None = Field(description="If these are exactly a built-in rulebook.")
    sentences: dict[str, str] = Field(description="By paths such as `defences/dodge`.")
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


class Gifts(BaseModel):
    techniques: list[str] = Field(description="Those that it uses only if it is given them.")
    defences: list[str] = Field(description="Likewise.")
    natural: list[str] = Field(description="What it is given if its sheet lists nothing.")


@router.post("/beast")
def list_what_a_beast_can_be_given(rules: Rules) -> Gifts:
    """What the `techniques` of a sheet that `acts_as` a beast may list under some rules."""
    natural = natural_to_a_beast(rules)
    open_ = {*natural, *barred(Fighter(name="beast", acts_as="beast"), rules)}
    return Gifts(
        techniques=[name for name in rules.techniques if name in open_],
        defences=[name for name in rules.defences if name in open_],
        natural=list(natural),
    )


@router.post("/vocabulary")
def list_the_vocabulary(rules: Rules, words: Words) -> VocabularyView:
    """All that an entry may name under some rules, and the limits."""
    return vocabulary_view(rules, words)


@router.post("/reading")
def read_the_rules_back(rules: Rules, served: Served, words: Words) -> RulebookReading:
    """Each entry as a sentence, where each rule comes from, and what looks wrong."""
    text, sheets = RuleText(rules, words), _cast(rules, served)
    return RulebookReading(
        name=rulebook_name(rules),
        sentences=_sentences(text),
        tags={"/".join(path): tag_of(rules, *path) for path in _paths(rules)},
        warnings=[Notice.of(plain_caution(one, text)) for one in cautions(rules, sheets)],
        vocabulary=vocabulary_view(rules, words),
    )


@router.post("/draft")
def read_a_draft_back(draft: EntryDraft, served: Served, words: Words) -> DraftReading:
    """One entry as a sentence, or its fault. Nothing is saved."""
    try:
        rules = draft.build()
    except RandoriError as error:
        return DraftReading(fault=Notice.of(RandoriError(plain_fault(error))))
    text, sheets = RuleText(rules, words), _cast(rules, served)
    before = cautions(draft.rules, sheets)
    return DraftReading(
        sentence=text.entry(draft.table, draft.name),
        warnings=[
            Notice.of(plain_caution(caution, text))
            for caution in cautions(rules, sheets)
            if caution not in before or subject_of(caution) == (draft.table, draft.name)
        ],
    )


@router.post("/trial", dependencies=[LANGUAGE])
def try_a_draft(question: TrialQuestion, served: Served) -> EntryTrial:
    """What one entry does to a duel. Nothing is saved."""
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


def _cast(rules: Rules, served: Served) -> list[Fighter]:
    return [*shipped_fighters(rules), *served.library.fighters()]


def _sentences(text: RuleText) -> dict[str, str]:
    rows = ((table, name) for table in TABLES for name in getattr(text.rules, table))
    settings = {key: text.setting(key) for key in ("soak_roll", "wound_step")}
    return settings | {f"{table}/{name}": text.entry(table, name) for table, name in rows}


def _paths(rules: Rules) -> Iterator[tuple[str, ...]]:
    for key, value in rules:
        yield (key,)
        if key in ("weapons", "clothing"):
            yield from ((key, name, figure) for name, row in value.items() for figure, _ in row)
        elif key in ("skills", *TABLES):
            frame = ("approach", "intercept") * (key == "techniques")
            yield from ((key, name) for name in {*value, *frame})
