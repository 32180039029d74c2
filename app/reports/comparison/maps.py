"""The strategy maps in a comparison's report."""

from ....env.words import phrases, say
from ....eval.comparison import Comparison
from ....eval.maps.comparing import maps_of
from ...wording import Wording
from ..labels import agent, subject
from ..maps.outline import how_to_read, map_blocks, title_of
from ..outline import Block, Group, Paragraph


def maps_section(comparison: Comparison) -> Group:
    """Each agent's costliest situation, and folded below it the others in which it departs."""
    words, groups = Wording(phrases().language), list[Block]()
    for one in maps_of(comparison):
        title = say("map.report.pairing", agent=agent(one.agent), pairing=subject(one.pairing))
        blocks: list[Block] = [Paragraph(words.text(one.obstacle or ""), "muted")]
        for first in one.maps[:1]:
            blocks += [Paragraph(title_of(first), "strong"), *map_blocks(first, words)]
        others = (found for found in one.maps[1:] if found.departs.any())
        blocks += [Group(title_of(found), map_blocks(found, words), "folded") for found in others]
        groups.append(Group(title, blocks))
    note = Paragraph(f"{say('map.report.note')} {how_to_read(with_agent=True)}", "muted")
    return Group(say("map.report.title"), [note, *groups] if groups else [])
