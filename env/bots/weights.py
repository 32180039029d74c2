"""The figures by which a script weighs moves. They are in its table, so tuning compiles nothing."""

WEIGHTS = {
    # The race. How many shapes of a duel, and of two fighters in a group, are played out.
    "duel_shapes": 48,
    "group_shapes": 20,
    # The chance in each turn that something outside the two decides it, and what that is worth.
    "duel_drift": 0.02,
    "group_drift": 0.1,
    "goal_drift": 0.35,
    "undecided": 0.5,
    # What progress to the goal adds to that, alone and with allies who can make use of it.
    "lone_progress": 0.5,
    "shared_progress": 3.0,
    # The part of a last blow that is wasted.
    "overkill": 0.5,
    # Past the shapes that are played out: the pace of a blow that is not open yet, as a share of
    # its own, and how much of a change in pace is trusted to last.
    "not_yet": 0.4,
    "lasting": 0.98,
    # What an approach must gain to be made for its own sake.
    "reluctance": 0.002,
    # A foe's claim in a group is multiplied by these.
    "in_contact": 1.3,
    "in_a_grip": 3.0,
    "holds_an_ally": 2.5,
    "leads": 1.5,
    # Duties. The most risk of killing a captive that a move may carry, and the least chance at
    # which getting free comes before fighting back.
    "care": 0.01,
    "hope": 0.2,
}
