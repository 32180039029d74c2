"""The outline of a comparison of agents."""

from collections.abc import Iterator
from dataclasses import replace

from ....env.words import capital, phrases, say
from ....eval.compare.gaps import Gaps
from ....eval.comparison import Comparison
from ..labels import agent, subject
from ..outline import Block, Chart, Group, Outline, Paragraph, paragraphs, side_by_side
from .maps import maps_section
from .tables import gap_scope, gap_text, sampling_note, tables_of

# Only the full outline has a table with more rows than this.
MAX_ROWS = 24


def comparison_outline(comparison: Comparison, full: bool = False, brief: bool = False) -> Outline:
    """A `brief` one has only the scores, the gaps and the worst mistakes."""
    tables, gaps, drawn = tables_of(comparison), comparison.gaps, dict[str, str]()
    if full:
        from .charts import charts  # matplotlib is slow to import

        drawn |= charts(comparison)

    def chart(key: str, noted: bool = True) -> list[Block]:
        return [Chart(drawn[key], say(f"compare.page.{key}_note") if noted else "")] if full else []

    def shown(*keys: str, folded: bool = False) -> Iterator[Block]:
        for table in (tables[key] for key in keys if key in tables):
            if full and folded:
                yield Group(table.caption, [replace(table, caption="")], "folded")
            elif full or len(table.rows) <= MAX_ROWS:
                yield table
            elif table is not tables.get("pairings"):
                yield Paragraph(say("compare.too_long", title=table.caption), "muted")

    splits = ["orders"] * full + ["pairings"] * (not brief)
    parts = {
        "opponents": [*chart("opponents", noted=False), *shown("opponents")],
        "cases": [*chart("cases"), *shown("cases"), *shown(*splits, folded=True)],
        "each_other": list(shown("table", "exact_table")),
    }
    if gaps:
        parts["gaps"] = [
            Paragraph(gap_scope(gaps)),
            *chart("gaps", noted="gaps_by_pairing" in tables),
            *shown("gaps"),
            *shown(*["gaps_by_pairing"] * full, folded=True),
            _mistakes(gaps, 2 if brief else None, full),
        ]
    if not brief:
        endings = shown("endings", "fates", folded=True)
        parts["endings"] = [*chart("endings"), *endings, *chart("lengths")]
        parts["uses"] = [*chart("uses"), *shown("uses", folded=True)]
    opening: list[Block] = [_tiles(comparison)] if full else []
    opening += [Paragraph(sampling_note(comparison), "muted"), tables["overall"]]
    title, opponents = subject(comparison.schedule.title), list(map(agent, comparison.opponents))
    return Outline(
        say("compare.page.title"),
        say("compare.page.lede", title=title, opponents=opponents),
        "",
        [
            Group("", opening),
            # Without the charts, the tables' captions are headings enough.
            *(Group(say(f"compare.page.{key}") * full, blocks) for key, blocks in parts.items()),
            *([maps_section(comparison)] if full else []),
            Group("", [Paragraph(say("compare.page.footer"), "muted")] * full),
        ],
    )


def _tiles(comparison: Comparison) -> Group:
    tiles = []
    for one in comparison.standings:
        notes = [f"{say('compare.heading.score')} {one.score.interval}"]
        if comparison.gaps:
            gap = gap_text(comparison.gaps.agents[one.name].mean)
            notes.append(f"{say('compare.heading.exact_gap')} {gap}")
        lines = [Paragraph(phrases().score(one.score.value), "strong")]
        tiles.append(Group(agent(one.name), lines + [Paragraph(n, "muted") for n in notes], "card"))
    return Group("", tiles, "tiles")


def _mistakes(gaps: Gaps, most: int | None, full: bool) -> Group:
    cards = []
    for name, gap in gaps.agents.items():
        lines = [
            say("compare.mistakes.line", habit=mistake.habit, points=mistake.points)
            for mistake in gap.mistakes[:most]
        ] or [say("compare.mistakes.none")]
        cards.append(Group(agent(name), paragraphs(*map(capital, lines)), "card"))
    note = Paragraph(say("compare.page.mistakes_note") * full, "muted")
    return Group(say("compare.mistakes.title"), [note, side_by_side(*cards)])
