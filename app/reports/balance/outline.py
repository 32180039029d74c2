"""The outline of a balance report: what changed, its findings, and the numbers behind them."""

from collections.abc import Iterator

from ....env.model.rules import Rules
from ....env.words import capital, say
from ....eval.balance import Report, naming
from ....eval.balance.book import is_the_shipped_game
from ....eval.balance.settings import differences
from ..outline import Block, Group, Outline, Paragraph, paragraphs
from . import change, sections, words
from .findings import Leading, lesser
from .sources import Sources
from .words import MOST_NAMED, title


def report_outline(report: Report, sources: Sources, full: bool = False) -> Outline:
    analysis, compared = report.analysis, report.comparison
    heading = title("since" if report.looks_back else "change", rules=sources.against_name)
    cards = [its.card(full) for its in Leading.all_of(report, sources)]
    looks_ahead = bool(compared) and not report.looks_back
    note = Paragraph(say("balance.change.rest", rules=sources.rules_name) * looks_ahead, "muted")
    parts = [
        (heading, change.section(compared, full) if compared else ()),
        (title("findings") * bool(compared), cards),
        (title("lesser"), lesser(report)),
        (title("matchups"), [note, *sections.matchups(analysis, full)]),
        (title("plans"), sections.plans(analysis, full)),
        (title("actions"), sections.actions(analysis, full)),
        (title("prices"), sections.prices(report, full)),
        (title("level"), sections.level(report)),
        (title("terms"), _terms(report, sources) if full else ()),
    ]
    return Outline(
        title("report", roster=sources.roster_name),
        f"{say('balance.under', rules=sources.rules_name)} {words.basis(analysis.survey)}",
        change.verdict(compared) if compared else words.verdict(analysis.study, report.causes),
        [Group(name, list(blocks)) for name, blocks in parts],
    )


def _terms(report: Report, sources: Sources) -> Iterator[Block]:
    study = report.analysis.study
    margin, is_shipped = study.thresholds.contested, is_the_shipped_game(study.rules)
    for term in ("score", "pairing", "bans", *["rules"] * is_shipped):
        low, high = naming.amount(margin), naming.amount(100 - margin)
        meaning = say(f"balance.term.{term}.means", low=low, high=high)
        yield Paragraph(meaning, lead=f"{say(f'balance.term.{term}')}.")
    if is_shipped and (edits := differences(Rules(), study.rules)):
        tags = {tag: f"page.tag.{tag}.means" for tag in ("book", "reading", "house")}
        meanings = paragraphs(
            *(
                f"{capital(say(f'page.tag.{tag}'))}. {say(key)}"
                for tag, key in (tags | {"yours": "balance.term.yours"}).items()
            )
        )
        table = change.edits_table(edits, [study.rules], "default", "these_rules")
        yield Group(title("edits"), [table, *meanings], "folded")
    if not sources.titles:  # the page adds its own sheets
        sheets = list(study.fighters.values())[:MOST_NAMED]
        heading = title("fighters", shown=len(sheets), all=len(study.fighters))
        yield Group(heading, [words.roster(sheets, study.rules)], "folded")
        yield Paragraph(say("balance.again"))
        yield Paragraph(sources.balance(report), "command")
