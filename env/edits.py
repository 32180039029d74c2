"""The public path of a GM's rulings."""

from .play.edits import (
    Who,
    adjust,
    flee,
    join,
    set_contact,
    set_grip,
    set_modifier,
    set_order,
    set_rules,
    set_sheet,
    skip_turn,
    take_over,
)

__all__ = [
    "Who",
    "adjust",
    "flee",
    "join",
    "set_contact",
    "set_grip",
    "set_modifier",
    "set_order",
    "set_rules",
    "set_sheet",
    "skip_turn",
    "take_over",
]
