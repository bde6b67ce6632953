"""The figures in words: the sentence, the side figures, what is assumed, and the table to copy."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.deadliness.attacks import Attack
from sawbones.engine.deadliness.fates import Healing, Risk
from sawbones.engine.deadliness.hits import MOST_HITS, Hits
from sawbones.engine.deadliness.reports import Report
from sawbones.engine.forms import AnyField, Pick, Toggle
from sawbones.engine.limits import DAY
from sawbones.engine.odds.lookahead import error_of
from sawbones.engine.odds.prospects import largest_unit, roughly
from sawbones.ui.deadliness.question import Row, reports_in

NO_FIGURE = "–"
_SPELT = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_FORMULA_STARTS = ("=", "+", "-", "@", '"')


class Figure(NamedTuple):
    value: str
    words: str
    error: str = ""


def _hits(count: int) -> str:
    return f"{_SPELT[count] if count < len(_SPELT) else count} hit{'s' * (count != 1)}"


def sentence(hits: Hits, name: str) -> str:
    count, is_exact = hits.usual, not hits.runs
    if count is None:
        never = is_exact and not hits.within(MOST_HITS)
        return f"{MOST_HITS} such hits {'never' if never else 'usually don’t'} drop {name}."
    if count == 0:
        return f"{name} is already down."
    how_often = "always" if is_exact and hits.within(count) == 1 else "usually"
    return words.sentence(f"{_hits(count)} {how_often} drop{'s' * (count == 1)} {name}.")


def usual_hits(hits: Hits) -> str:
    if hits.usual is None:
        return f"over {MOST_HITS} hits"
    return words.plural(hits.usual, "hit") if hits.usual else "already down"


def lower(label: str) -> str:
    return label[:1].lower() + label[1:]


def _error(runs: int) -> str:
    return f"±{ceil(100 * error_of(runs))}%" if runs else ""


def estimate_note(reports: Sequence[Report]) -> str:
    runs = min((each.hits.runs for each in reports if each.hits and each.hits.runs), default=0)
    return f"Estimated from {runs:,} seeded fights, to within {_error(runs)}." if runs else ""


def _risk(risk: Risk | None, said: str) -> Figure | None:
    if risk and risk.runs:
        return Figure(f"{round(100 * risk.chance)}%", said, _error(risk.runs))
    return Figure(words.percent(risk.chance), said) if risk else None


def _lost(report: Report) -> str:
    return report.trial.game.advisor.assumptions.lost_words


def unaided(report: Report) -> Figure | None:
    return _risk(report.unaided, f"{_lost(report)}, unaided")


def aided(report: Report) -> Figure | None:
    helper = f"{report.care.healer.name}’s" if report.care else "the party’s"
    return _risk(report.aided, f"{_lost(report)}, with {helper} help")


def healing(report: Report) -> Figure | None:
    if report.aided and report.aided.chance == 1:
        return Figure(NO_FIGURE, "no chance to heal")
    if not report.healing:
        return None
    if report.healing.seconds is None:
        return Figure(NO_FIGURE, "time alone won’t heal it")
    return time_to_heal(report.healing, report.healing.seconds)


def time_to_heal(found: Healing, seconds: int) -> Figure:
    if not seconds:
        return Figure("No time", "to heal once the fight ends")
    if found.cure.is_counted:
        error = f"±{max(1, ceil(found.error / DAY))}" if found.runs else ""
        return Figure(
            words.plural(max(1, round(seconds / DAY)), "rest"), "to heal, with care", error
        )
    unit = largest_unit(seconds)
    error = f"±{words.duration(max(1, ceil(found.error / unit)) * unit)}" if found.runs else ""
    return Figure(roughly(seconds), f"to heal {found.cure.words}".strip(), error)


def attack_words(attack: Attack, fields: Sequence[AnyField]) -> str:
    """Picks name themselves, and the rest are said only if they are in use."""
    said = []
    for field in fields:
        value = attack.form.values.get(field.name)
        if isinstance(field, Pick) and (value != field.default or not field.menu):
            said.append(
                f"{field.label}: {attack.show(field)}" if field.menu else attack.show(field)
            )
        elif value != field.default:
            said.append(
                field.label if isinstance(field, Toggle) else f"{field.label} {attack.show(field)}"
            )
    return ", ".join(said)


def small_print(reports: Sequence[Report]) -> Iterator[str]:
    yield "No time passes between the hits, and nobody is healed until the victim drops."
    yield "“Usually” means at least half of the time."
    yield "The other figures start from the hit that drops them, and nobody hits them again."
    for care in {each.care.label: each.care for each in reports if each.care}.values():
        yield (
            f"{care.healer.name} is the party’s best healer, with {care.label}: at once, and again "
            "whenever time has brought a change, if the rules allow another try."
        )
    yield "The time to heal is how long half of the survivors need, once the fight is over."
    yield "Figures are exact, except those marked ±, which are right to within that 19 times in 20."


def as_a_table(rows: Sequence[Row]) -> str:
    """Cells are parted by tabs, which is what a spreadsheet pastes."""
    reports = reports_in(rows)
    counts = [count for each in reports if each.hits for count in each.hits.chances if count]
    columns = range(1, max(counts, default=1) + 1)
    lost = words.sentence(_lost(reports[0])) if reports else ""
    heads = ["Who", "Case", "Attack", "Usually", *(words.plural(count, "hit") for count in columns)]
    heads += ["More", "Error", f"{lost}, unaided", "With help", "Best healer", "Time to heal"]
    lines = [heads, *(_cells(each, each.hits, columns) for each in reports if each.hits)]
    filled = (column for column in zip(*lines, strict=True) if any(column[1:]))
    return "".join("\t".join(map(_as_text, line)) + "\n" for line in zip(*filled, strict=True))


def _cells(report: Report, hits: Hits, columns: range) -> list[str]:
    def precisely(chance: Fraction, runs: int = 0) -> str:
        return f"{float(chance):.2%} {_error(runs)}".strip()

    shown = [field for field in report.attack.form.fields if field.place != "hidden"]
    attack = attack_words(report.attack, [field for field in shown if field.name != "who"])
    time = healing(report)
    return [
        *(report.trial.victim.name, report.label, attack, usual_hits(hits)),
        *(precisely(hits.chances.get(count, Fraction(0))) for count in (*columns, None)),
        _error(hits.runs) or "exact",
        *(precisely(*risk) if risk else "" for risk in (report.unaided, report.aided)),
        report.care.healer.name if report.care else "",
        f"{time.value} {time.error}".strip() if time else "",
    ]


def _as_text(cell: str) -> str:
    """A spreadsheet would take a name such as “=Rex” for a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
