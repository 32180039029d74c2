"""A decision as a player sees it at the table: the kind of spot, and the features in plain view."""

from ...env.model import kinds
from ...env.play.game import Game, Position
from ...env.summary.reading import closest_foe

# Where a bot's script has a condition for one, it goes by that.
SITUATIONS = (
    "attacked",
    "closed_on",
    "throat_held",
    "prone",
    "body_held",
    "holds_throat",
    "holds_body",
    "toe_to_toe",
    "not contact",
)

HAS = "has:"
"""In a feature's name, followed by a condition's."""

_THEME_OF = {
    "attacked": "defending",
    "closed_on": "keeping_distance",
    "throat_held": "escaping_choke",
    "prone": "on_the_ground",
    "body_held": "breaking_free",
    "holds_throat": "using_grip",
    "holds_body": "using_grip",
}


def has_goal(game: Game) -> bool:
    return any(role.protected or role.captive or role.runs or role.holds_out for role in game.roles)


def is_yes_or_no(feature: str) -> bool:
    return HAS in feature or feature.endswith(("prone", "armed"))


def situation_of(position: Position) -> str:
    """The first of SITUATIONS that is true of whoever must decide."""
    me = position.status(position.mover)
    true = (
        position.phase == "defend",
        position.phase == "meet",
        any(position.status(holder).grip == "throat" for holder in me.held_by),
        me.prone,
        bool(me.held_by),
        me.grip == "throat",
        me.grip == "body",
        bool(me.contacts),
        True,
    )
    return SITUATIONS[true.index(True)]


def theme_of(position: Position) -> str:
    """The drills' theme to which any decision belongs."""
    situation, seen = situation_of(position), features_of(position)
    if position.phase == "act" and has_goal(position.game):
        return "goal"
    if situation in _THEME_OF:
        return _THEME_OF[situation]
    if seen["foe_armed"] and (position.approached or situation != "toe_to_toe"):
        return "closing"
    armed = position.status(position.mover).weapon is not None
    return "keeping_distance" if armed and not seen["foe_armed"] else "pressing"


def features_of(position: Position) -> dict[str, int]:
    """Named as the features of a bot's script are. A yes is 1."""
    enemy, rules = closest_foe(position), position.game.rules
    features = {"foe_armed": int(position.status(enemy).weapon is not None)}
    for prefix, row in (("", position.mover), ("foe_", enemy)):
        status = position.status(row)
        features |= {
            f"{prefix}health": status.health,
            f"{prefix}breath": status.breath,
            f"{prefix}tokens": status.tokens,
            f"{prefix}prone": int(status.prone),
        }
        for name in rules.conditions:
            features[f"{prefix}{HAS}{name}"] = int(name in status.conditions)
    if any(kinds.disarms(one) or one.does("pick_up") for one in rules.techniques.values()):
        features["armed"] = int(position.status(position.mover).weapon is not None)
    return features
