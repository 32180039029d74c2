"""A second process that compiles the search, while the first compiles the rules and the network.

One process compiles one function at a time, however many cores there are. The two share nothing
but the cache on disk, so if the helper fails the first just compiles everything itself.
"""

import contextlib
import multiprocessing
import os
import signal
from multiprocessing.process import BaseProcess


def start_helper() -> BaseProcess | None:
    if (os.cpu_count() or 1) == 1:
        return None
    helper = multiprocessing.get_context("spawn").Process(target=_compile_the_search, daemon=True)
    try:
        helper.start()
    except OSError:
        return None
    return helper


def _compile_the_search() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the first process, which ends this
    with contextlib.suppress(Exception):  # the first process will meet any fault too, and report it
        _choose_blindly()
    os._exit(0)  # tidying the compiler's objects away would keep the first move waiting


def _choose_blindly() -> None:
    """A level's search and its choice, with no network."""
    import numpy as np

    from ..agents.search.expectimax import Expectimax
    from ..agents.search.prior import NO_STYLE, natural
    from ..agents.search.softmax import Softmax, weigh
    from ..env.play.game import Game

    game, root = Game.duel("abel", "baker"), np.zeros(1, np.int64)
    seen = Expectimax(game.rulebook, game.opening, lambda _, states: np.zeros((len(states), 2)))
    prior = natural(seen.graph, root, root, NO_STYLE, False)
    weigh(seen.graph.parts, root, root, seen.trace, prior, Softmax(), prior.weights.copy())
