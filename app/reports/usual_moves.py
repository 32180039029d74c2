"""An agent's tactics, as a few plain lines for each armed or unarmed case."""

from collections.abc import Iterator, Mapping, Sequence

from ...env.words import capital, phrases
from ...eval.compare.usual_moves import UsualMoves
from ..wording.if_then import order_for


def tactics_lines(by_case: Mapping[str, Sequence[UsualMoves]]) -> Iterator[str]:
    words = phrases()
    yield words.say("usual.title")
    for case, found in by_case.items():
        yield from ["", capital(words.text(case))] if found else []
        for situation, shares in found:
            moves = [
                words.say("usual.move", order=order_for(words, action), share=words.percent(share))
                for action, share in shares.items()
            ]
            when = words.say(f"usual.when.{situation}")
            yield "  " + words.say("usual.line", when=when, moves=", ".join(moves))
