"""A decision as a player sees it at the table: the kind of spot, and the features in plain view."""

from collections.abc import Iterator

from ...env.model import kinds
from ...env.model.bases import SHIPPED
from ...env.model.rules import Rules
from ...env.play.game import Game, Position
from ...env.play.spending import price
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
    "contact",
    "not contact",
)

HAS, LEFT = "has:", "left:"
"""In a feature's name, followed by a condition's or a counter's."""

THEMES = (
    "closing",
    "keeping_distance",
    "escaping_choke",
    "breaking_free",
    "using_grip",
    "on_the_ground",
    "pressing",
    "defending",
    "goal",
)
"""Those of the default rules."""
DEFENDING, GOAL, SPENDING, TECHNIQUES = "defending", "goal", "spending", "techniques"
ALL_THEMES = (*THEMES, SPENDING, TECHNIQUES)

_GRIPS = {"grip_body", "grip_throat"}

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
    return HAS in feature or feature.removeprefix("foe_") in ("prone", "armed", "used_quick")


def themes_under(rules: Rules) -> tuple[str, ...]:
    """The themes of which some rules have positions."""
    actions = (*rules.techniques.values(), *rules.defences.values())
    effects = _effects(rules)
    intercepts = rules.control_zone and "intercept" in rules.techniques
    reaches = any(("reach", True) in one.facts for one in rules.own_techniques.values())
    distance_matters = bool(rules.weapons) and (intercepts or reaches)
    has = {
        "closing": distance_matters,
        "keeping_distance": distance_matters,
        "escaping_choke": "grip_throat" in effects,
        "breaking_free": "grip_body" in effects,
        "using_grip": bool(effects & _GRIPS),
        "on_the_ground": bool(effects & {"topple", "fall"}),
        "defending": any(offers_a_choice(rules, name) for name in rules.techniques),
        SPENDING: any(action.spend for action in actions),
        TECHNIQUES: rules.base == "standard" and bool(added_techniques(rules)),
    }
    return tuple(theme for theme in ALL_THEMES if has.get(theme, True))


def _effects(rules: Rules) -> set[str]:
    actions = (*rules.techniques.values(), *rules.defences.values())
    return {effect.kind for action in actions for effect in action.all_effects}


def added_techniques(rules: Rules) -> list[str]:
    return [name for name in rules.own_techniques if name not in SHIPPED["techniques"]]


def offers_a_choice(rules: Rules, technique: str) -> bool:
    defences = rules.defences_against(rules.techniques[technique])
    return len(defences) > 1 or any(price(rules, name) for name in defences)


def prices_differ(position: Position) -> bool:
    first, *rest = (price(position.game.rules, move.action) for move in position.moves())
    return any(one != first for one in rest)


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
        bool(me.contacts and _effects(position.game.rules) & _GRIPS),
        bool(me.contacts),
        True,
    )
    return SITUATIONS[true.index(True)]


def theme_of(position: Position) -> str:
    """The theme of its rules to which any decision belongs."""
    themes = themes_under(position.game.rules)
    return next((theme for theme in themes_of(position) if theme in themes), "pressing")


def themes_of(position: Position) -> Iterator[str]:
    """All that are true of a decision, the most telling first."""
    situation, me = situation_of(position), position.status(position.mover)
    foe_armed = position.status(closest_foe(position)).weapon is not None
    if position.phase == "act" and has_goal(position.game):
        yield GOAL
    if situation in _THEME_OF:
        yield _THEME_OF[situation]
    if prices_differ(position):
        yield SPENDING
    if situation in _THEME_OF:
        return
    if foe_armed and (position.approached or not me.contacts):
        yield "closing"
    if me.weapon and not foe_armed:
        yield "keeping_distance"
    if me.contacts:
        yield "pressing"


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
        features |= {f"{prefix}{LEFT}{name}": left for name, left in status.counters.items()}
    if any(one.quick for one in rules.techniques.values()):
        features["used_quick"] = int(position.used_quick)
    actions = (*rules.techniques.values(), *rules.defences.values())
    if any(kinds.disarms(one) or kinds.may(one, "pick_up") for one in actions):
        features["armed"] = int(position.status(position.mover).weapon is not None)
    return features
