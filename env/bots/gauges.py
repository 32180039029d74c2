"""The gauges that a script's conditions can read."""

from ..kernel.codes import IMPROVISED, INTERCEPT
from ..kernel.compiling import compiled, wide
from ..kernel.endings import health_until_out
from ..kernel.layout import IN, MAX_ACTIONS, MAX_SKILLS, NONE, Rulebook, State
from ..kernel.legality import is_covered
from ..kernel.pools import action_pool
from ..kernel.prospects import land_chance
from ..kernel.roles import can_cover, holders, in_contact
from ..model.rules import SHIPPED, Rules
from ..model.vocabulary import MAX_CONDITIONS, SKILLS

OF_THE_FIGHT = (
    "health", "breath", "tokens", "damage", "close_penalty", "round", "armed", "prone", "held",
    "throat_held", "contact", "engaged", "approached", "holds_body", "holds_throat",
    "holds_another", "held_by_another", "allies",
)  # fmt: skip
# A rulebook's own condition or skill of one of these names takes its place.
OF_THE_SCENE = (
    "holders", "weapon_on_floor", "protected", "captive", "runs_left", "holds_out", "leader",
    "nerve", "covered", "gives_cover",
)  # fmt: skip
PLAIN = (*SKILLS, *OF_THE_FIGHT, *OF_THE_SCENE)
(
    HEALTH, BREATH, TOKENS, DAMAGE, CLOSE_PENALTY, ROUND, ARMED, PRONE, HELD,
    THROAT_HELD, CONTACT, ENGAGED, APPROACHED, HOLDS_BODY, HOLDS_THROAT,
    HOLDS_ANOTHER, HELD_BY_ANOTHER, ALLIES,
    HOLDERS, WEAPON_ON_FLOOR, PROTECTED, CAPTIVE, RUNS_LEFT, HOLDS_OUT, LEADER,
    NERVE, COVERED, GIVES_COVER, NOTHING, CONDITIONS,
) = range(MAX_SKILLS, MAX_SKILLS + len(PLAIN) - len(SKILLS) + 2)  # fmt: skip
CHANCES = CONDITIONS + MAX_CONDITIONS
DICE = CHANCES + MAX_ACTIONS
OF_THE_FOE = DICE + MAX_ACTIONS


def gauges_of(rules: Rules) -> dict[str, int]:
    """The number of each word that a condition can read under some rules."""
    own = {name: gauge for gauge, name in enumerate((*OF_THE_FIGHT, *OF_THE_SCENE), HEALTH)}
    added = {name: gauge for gauge, name in enumerate(rules.all_skills)}
    added |= {name: gauge for gauge, name in enumerate(rules.numbered_conditions, CONDITIONS)}
    own |= {name: gauge for name, gauge in added.items() if name not in OF_THE_FIGHT}
    for action, name in enumerate(rules.numbered_actions):
        technique = rules.techniques.get(name)
        rolls = action == INTERCEPT or bool(technique and technique.skill)
        # A script that was written for the shipped game still plays where one of these is gone.
        if rolls or name in SHIPPED["techniques"] or (technique and action > IMPROVISED):
            own.setdefault(f"{name}_chance", CHANCES + action if rolls or technique else NOTHING)
            own.setdefault(f"{name}_dice", DICE + action if rolls else NOTHING)
    return {f"foe_{name}": OF_THE_FOE + gauge for name, gauge in own.items()} | own


GAUGES = gauges_of(Rules())


@compiled
def read_gauge(rules: Rulebook, state: State, row: int, foe: int, gauge: int) -> float:
    """A gauge's value: 1 or 0 for a yes or no, and a percentage for a chance."""
    if gauge >= OF_THE_FOE:
        row, foe, gauge = foe, row, gauge - OF_THE_FOE
    if gauge >= DICE:
        return float(action_pool(rules, state, row, foe, gauge - DICE))
    if gauge >= CHANCES:
        return 100 * land_chance(rules, state, row, foe, gauge - CHANCES)
    if gauge >= CONDITIONS:
        return float(wide(state.fighters[row].conditions) >> gauge - CONDITIONS & 1)
    if gauge >= HOLDERS:
        return float(_of_the_scene(state, row, gauge))
    return float(_of_the_fight(rules, state, row, foe, gauge))


@compiled
def _of_the_fight(rules: Rulebook, state: State, row: int, foe: int, gauge: int) -> int:
    me = state.fighters[row]
    value = 0
    if gauge < HEALTH:
        value = me.skills[gauge]
    elif gauge == HEALTH:
        value = me.health
    elif gauge == BREATH:
        value = rules.breath - me.breath_lost
    elif gauge == TOKENS:
        value = me.tokens
    elif gauge == DAMAGE:
        value = me.damage
    elif gauge == CLOSE_PENALTY:
        value = me.close_penalty
    elif gauge == ROUND:
        value = state.round
    elif gauge == ARMED:
        value = me.armed
    elif gauge == PRONE:
        value = me.prone
    elif gauge <= THROAT_HELD:
        value = holders(state, row)[gauge - HELD] > 0
    elif gauge == CONTACT:
        value = in_contact(state, row, foe)
    elif gauge == ENGAGED:
        value = me.contacts != 0
    elif gauge == APPROACHED:
        value = state.approached == 1 and state.turn == row
    elif gauge == HOLDS_BODY:
        value = me.grip == foe and me.on_throat == 0
    elif gauge == HOLDS_THROAT:
        value = me.grip == foe and me.on_throat == 1
    elif gauge == HOLDS_ANOTHER:
        value = me.grip != NONE and me.grip != foe
    else:
        for other in range(state.count):
            fighter = state.fighters[other]
            if gauge == ALLIES:
                value += other != row and fighter.side == me.side and fighter.out == IN
            else:
                value |= other != foe and fighter.grip == row
    return value


@compiled
def _of_the_scene(state: State, row: int, gauge: int) -> int:
    me = state.fighters[row]
    value = 0
    if gauge == HOLDERS:
        value = holders(state, row)[0]
    elif gauge == WEAPON_ON_FLOOR:
        value = state.floor != 0
    elif gauge == PROTECTED:
        value = me.protected
    elif gauge == CAPTIVE:
        value = me.captive
    elif gauge == RUNS_LEFT:
        value = wide(me.must_run) - wide(me.runs)
    elif gauge == HOLDS_OUT:
        value = wide(me.holds_out)
    elif gauge == LEADER:
        value = me.leader
    elif gauge == NERVE:
        value = health_until_out(me)
    elif gauge == COVERED:
        value = is_covered(state, row)
    elif gauge == GIVES_COVER:
        value = sheltered_by(state, row) != 0 and can_cover(state, row)
    return value


@compiled
def sheltered_by(state: State, row: int) -> int:
    """A bit for each fighter that is in, and whose place is behind this one."""
    rows = 0
    for other in range(state.count):
        ward = state.fighters[other]
        rows |= (wide(ward.out == IN) & wide(ward.behind) >> row) << other
    return rows
