"""The numbers by which the kernel knows a rulebook's actions."""

from collections.abc import Iterable

from . import vocabulary as v


def number_actions(in_force: Iterable[str]) -> tuple[str, ...]:
    """The name of each action by its number: the fixed ones, in force or not, and then these.

    A blank book can have more than fit. Those take the numbers of shipped ones that it lacks.
    """
    in_force = list(in_force)
    names = list(dict.fromkeys((*v.ACTIONS, *v.OCCASIONAL, *in_force)))
    vacant = (at for at, name in enumerate(v.ACTIONS) if name not in (*in_force, *v.FRAME))
    while len(names) > v.MAX_ACTIONS:
        names[next(vacant)] = names.pop()
    return tuple(names)
