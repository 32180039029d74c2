"""The sentences that open a balance report and each of its parts."""

from collections import Counter

from ....eval.balance import Finding, Report, Study
from ....eval.balance.actions import ActionResult, ChoiceResult
from ....eval.balance.analysis import Analysis, RulesChange
from ....eval.balance.findings import listed
from ....eval.balance.plans import PlanResult
from ....eval.balance.prices import TOP_SKILL, BareHands, Curve
from ....eval.balance.survey import Survey

NOTICEABLE = 0.5  # points

_KINDS = {
    "dominant": ("dominant plan", "dominant plans"),
    "standoff": ("standoff", "standoffs"),
    "first_move": ("unfair order of turns",) * 2,
    "lopsided": ("roster with no close fight",) * 2,
    "dead": ("dead action", "dead actions"),
    "no_choice": ("choice that is no choice", "choices that are no choice"),
    "weak": ("weak plan", "weak plans"),
}
_STATES = {
    "alive": "",
    "forced": "only when forced",
    "switched_off": "switched off",
    "never_legal": "dead: never legal",
    "worthless": "dead",
}


def figure(value: float | None, digits: int = 1, signed: bool = False) -> str:
    """A number as every table shows it, followed by its interval if it was sampled."""
    if value is None:
        return "–"

    def plain(number: float, sign: str = "") -> str:
        rounded = round(number, digits) + 0.0  # no negative zero
        return f"{rounded:{sign if rounded else ''}.{digits}f}".replace("-", "−")

    interval = getattr(value, "interval", None)
    reach = f" ({plain(interval[0])} to {plain(interval[1])})" if interval else ""
    return plain(value, "+" * signed) + reach


def count(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def tally(findings: list[Finding]) -> str:
    kinds = Counter(finding.kind for finding in findings)
    return listed([count(number, *_KINDS[kind]) for kind, number in kinds.items()])


def verdict(analysis: Analysis) -> str:
    findings = analysis.findings
    where = " in this sample" if analysis.study.sampled else ""
    if not findings:
        return f"Nothing is wrong{where}: no plan is dominant, no action is dead, no pair stalls."
    if findings[0].severity == "serious":
        return f"These rules need attention. The report found {tally(findings)}{where}."
    kinds = {finding.kind for finding in findings}
    sound = ["no plan is dominant"] * ("lopsided" not in kinds) + ["no pair stalls"]
    sound += ["no action is dead"] * ("dead" not in kinds)
    return f"Nothing serious{where}: {listed(sound)}. The report found {tally(findings)}."


def sampling(study: Study) -> str:
    if not study.sampled:
        return "Exact: every duel is solved for perfect play, and no dice are rolled."
    return (
        f"Sampled: {len(study.pairs):,} of the {study.possible_pairs:,} pairs, drawn at random. "
        "Each duel is exact; averages have 95% intervals in brackets, and a flaw or a use for an "
        "action may hide in a pair that was not drawn."
    )


def basis(survey: Survey) -> str:
    words = (
        f"{count(len(survey.study.fighters), 'fighter')}, {count(len(survey.pairings), 'pairing')}"
        f", {len(survey.contested):,} of them contested. {sampling(survey.study)}"
    )
    if left_out := survey.left_out:
        names = ", ".join(" vs ".join(pair) for pair in left_out[:5]) + ", …" * (len(left_out) > 5)
        words += f" Left out as too large to solve: {count(len(left_out), 'pair')} ({names})."
    return words


def plans(analysis: Analysis) -> str:
    if not analysis.plans:
        return "No pairing is contested, so plans cannot be judged."
    best = max(analysis.plans, key=lambda plan: plan.share)
    dominant = [plan.name for plan in analysis.plans if plan.dominant]
    lead = f"Dominant: {listed(dominant)}." if dominant else "No plan is dominant."
    return (
        f"{lead} The strongest, {best.name}, is enough in {best.share:.0f}% of the contested "
        f"pairings; the line is {analysis.study.thresholds.dominant_share:g}%."
    )


def counter(plan: PlanResult, study: Study) -> str:
    if plan.counter is None:
        return "Nobody here has an answer to it."
    sheet = study.fighters[plan.counter.opponent]
    gear = ", ".join((sheet.weapon or "unarmed", sheet.clothing))
    reply = f" Where it fails, the best reply is {plan.counter.reply}." * bool(plan.counter.reply)
    return (
        f"Its counter is {sheet.name} ({gear}), against whom it costs {figure(plan.counter.cost)} "
        f"points on average.{reply}"
    )


def mix(analysis: Analysis) -> str:
    assert analysis.plan_table
    parts = {plan: share for plan, share in analysis.plan_table.mix.items() if share >= 0.05}
    lead = "If both players had to commit to one plan before seeing the sheets, "
    if len(parts) == 1:
        return f"{lead}the equilibrium is to pick {listed(parts)} every time."
    shares = listed([f"{plan} {share:.0f}%" for plan, share in parts.items()])
    return f"{lead}the equilibrium is to pick {shares} of the time."


def is_weighed_in_part(survey: Survey) -> bool:
    return len(survey.weighed) < len(survey.pairings)


def weighing(survey: Survey) -> str:
    words = "The average is over the contested pairings; the greatest and the uses, over all."
    if is_weighed_in_part(survey):
        words = (
            f"Sampled: this quick report weighs actions in {len(survey.weighed)} of the "
            f"{len(survey.pairings):,} pairings, so averages have 95% intervals and the greatest "
            "worth may be greater still. An action is called dead only after a trial in all."
        )
    return words


def state(action: ActionResult) -> str:
    return _STATES[action.verdict]


def choice(result: ChoiceResult) -> str:
    if result.always_right:
        return f"No choice: {result.always_right} is always right."
    habits = Counter(result.habits.values())
    settled = [f"{option} for {count(number, 'fighter')}" for option, number in habits.items()]
    if settled:
        return f"For some, the sheet settles it. Always right: {listed(settled)}."
    return "No single option is best for everyone."


def matchups(analysis: Analysis) -> str:
    found = analysis.matchups
    words = (
        f"A fight lasts {figure(found.mean_rounds)} rounds on average, {figure(found.draws)} in "
        f"100 are drawn, and moving first is worth {figure(found.first_move_edge, signed=True)} "
        "points."
    )
    if len(found.ranking) < 2:
        return words
    (best, most), *_, (worst, least) = found.ranking.items()
    return (
        f"Against the others {best} scores most, {figure(most)}, and {worst} least, "
        f"{figure(least)}. {words}"
    )


def prices(report: Report) -> str:
    skills = sorted((p for p in report.prices if p.kind == "skill"), key=lambda p: -p.mean)
    if len(skills) < 2:
        return ""
    best, worst = (price.name.removeprefix("+1 ") for price in (skills[0], skills[-1]))
    words = (
        f"A die buys most in {best}, {figure(skills[0].mean)} points, and least in {worst}, "
        f"{figure(skills[-1].mean)}."
    )
    least = report.analysis.study.thresholds.dead_worth
    if useless := [price.name for price in report.prices if price.greatest < least]:
        words += f" Never worth having: {listed(useless)}."
    return words


def bare_hands(result: BareHands) -> list[tuple[str, str, str]]:
    """For each weapon, the dice needed with the control zone and without it."""
    needed = {(curve.weapon, curve.control_zone): _dice_needed(curve) for curve in result.curves}
    return [(w, needed[w, True], needed[w, False]) for w, zone in needed if zone]


def _dice_needed(curve: Curve) -> str:
    if (dice := curve.dice_needed) is None:
        return f"{TOP_SKILL} dice are too few"
    return f"{count(dice, 'die', 'dice')} (score {curve.scores[dice]:.1f})"


def bare_hands_question(result: BareHands) -> str:
    return (
        f"The dice in every skill that an unarmed fighter needs to score 50 against an armed one "
        f"with {result.armed_dice} in every skill. Both are clothed, with health {result.health}."
    )


def readings(report: Report) -> str:
    findings = report.analysis.findings
    shaky = [finding for finding in findings if report.fails_under(finding)]
    if not findings:
        words = "There is no finding to test."
    elif shaky:
        firm = [finding for finding in findings if not report.fails_under(finding)]
        words = f"True under every reading: {tally(firm)}. " if firm else ""
        words += f"Dependent on a reading: {tally(shaky)}."
    else:
        words = "Every finding holds under every reading."
    if latent := report.latent:
        return f"{words} Other readings bring {tally(latent)}."
    return f"{words} No other reading brings a new one."


def robustness(report: Report, finding: Finding) -> str:
    if not report.readings:
        return ""
    if fails := report.fails_under(finding):
        return f"Depends on the reading: it disappears under {listed(fails)}."
    return "Holds under every reading."


def comparison(result: RulesChange) -> list[str]:
    if not result.changes:
        return ["The two sets of rules are the same."]
    lines = [
        f"Findings that {verb}: {listed([f'{f.subject} ({f.kind})' for f in found[:6]])}"
        + f", and {len(found) - 6} more" * (len(found) > 6)
        + "."
        for verb, found in (("go", result.go), ("appear", result.appear))
        if found
    ] or ["No finding appears or goes."]
    for shifts, rise, fall, still in (
        (result.fighters, "Who gains", "Who loses", "No fighter's score"),
        (result.action_worth, "Actions that rise", "Actions that fall", "No action's worth"),
    ):
        risers = [shift for shift in shifts if shift.change >= NOTICEABLE]
        fallers = [shift for shift in reversed(shifts) if shift.change <= -NOTICEABLE]
        for label, movers in ((rise, risers), (fall, fallers)):
            if movers:
                named = [f"{s.name} {figure(s.change, signed=True)}" for s in movers[:4]]
                lines.append(f"{label}: {', '.join(named)}{', …' * (len(movers) > 4)}.")
        if shifts and not (risers or fallers):
            lines.append(f"{still} moves by half a point.")
    return lines
