"""Finding a template: in the shared library, among the campaign's own, or in the bestiary."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from sawbones.engine import limits, texts, words
from sawbones.engine.actions.roster import new_sheet
from sawbones.engine.forms import Choice, Number, Pick, Search, Several, Values, first_allowed
from sawbones.engine.library import Creature, Creatures, index_of
from sawbones.engine.play import AnyPosition
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Character

MOST_LISTED = 5
_MOST_WITHOUT_A_SEARCH = 8


@cache
def _bestiary(read: Callable[[], str]) -> Creatures:
    """Its file is CSV, headed by input names, with spaces between the items of a list."""
    import csv  # only now, so that starting the app doesn't pay for it

    return index_of(
        Creature(row.pop("name"), {name: value for name, value in row.items() if value})
        for row in csv.DictReader(read().splitlines())
    )


def own_templates(position: AnyPosition) -> dict[str, Creature]:
    """Those that came with the campaign."""
    sheet, house_rules = position.rules.sheet, position.house_rules
    return index_of(
        Creature(own.name, sheet.numbers_of(Character("", "", own.patient), house_rules))
        for own in position.table.templates
    )


def deletable(position: AnyPosition) -> dict[str, Creature]:
    """The campaign's own come first, then the library's newest. The library wins a shared name."""
    return own_templates(position) | dict(reversed([*position.library.creatures.items()]))


def every_template(position: AnyPosition) -> dict[str, Creature]:
    yours = deletable(position)
    return yours | {**_bestiary(position.rules.bestiary), **yours}


def matching(creatures: Creatures, search: str) -> list[Creature]:
    """Return those whose names hold every word typed, the likeliest first."""
    typed = words.unaccented(words.folded(search))
    if not typed:
        return list(creatures.values())
    found = {name: words.unaccented(name) for name in creatures}
    for word in typed.split():
        found = {name: plain for name, plain in found.items() if word in plain}

    def rank(name: str) -> tuple[bool, bool, int, str]:
        plain = found[name]
        return not plain.startswith(typed), f" {typed}" not in plain, len(plain), plain

    return [creatures[name] for name in sorted(found, key=rank)]


def numbers_for(position: AnyPosition, creature: Creature) -> Values:
    """Return its numbers as this sheet takes them, or refuse a template made for other rules."""
    numbers: Values = {}
    try:
        for field in new_sheet(position):
            if (value := creature.numbers.get(field.name)) is not None:
                is_words = isinstance(field, Several) and isinstance(value, str)
                numbers[field.name] = field.parse(str(value).split() if is_words else value)
    except Refusal as refusal:
        raise Refusal(f"{creature.name} doesn't fit these rules. {refusal}", "template") from None
    if creature.numbers and not numbers:
        raise Refusal(f"{creature.name} was made for other rules.", "template")
    return numbers


def numbers_in_words(position: AnyPosition, numbers: Values, in_full: bool = True) -> str:
    """Leave out whatever is none here and usually none, such as armor."""
    numbers_said = []
    for field in new_sheet(position):
        value = numbers.get(field.name)
        is_minor = value == field.default or (isinstance(field, Number) and not in_full)
        if value is None or field.name.endswith("_dice") or (field.place != "body" and is_minor):
            continue
        dice = numbers.get(f"{field.name}_dice")
        if value is True:
            numbers_said.append(field.short_label)
        elif value or field.default or dice:
            numbers_said.append(
                f"{field.short_label} {field.show(value)}" + (f" ({dice})" if dice else "")
            )
    return ", ".join(numbers_said)


def choice_of(position: AnyPosition, creature: Creature, must_fit: bool = True) -> Choice:
    figures = json.dumps(creature, separators=(",", ":"))
    try:
        hint = numbers_in_words(position, numbers_for(position, creature), in_full=False)
    except Refusal as refusal:
        return Choice(figures, creature.name, refusal.reason, refusal.reason if must_fit else "")
    return Choice(figures, creature.name, hint)


def creature_in(figures: object) -> Creature | None:
    """Read the value of a `TemplatePick`, which a save may bring from anywhere."""
    if isinstance(figures, str) and figures.startswith('["') and not texts.is_too_deep(figures):
        with suppress(ValueError):
            match json.loads(figures):
                case [str(name), dict(numbers), str(note)] if len(note) <= limits.LONGEST_NOTES:
                    return Creature(name, numbers, note)
    return None


@dataclass(eq=False, repr=False)
class TemplatePick(Pick):
    """Its value is the whole template, so an entry can be played again whatever becomes of it."""

    choices: list[Choice]
    position: AnyPosition
    creatures: Creatures  # all that can be picked; only a few are listed
    search: str
    must_fit: bool

    def parse(self, raw: object) -> str:
        creature = creature_in(raw) or self.creatures.get(words.folded(str(raw)))
        choice = creature and choice_of(self.position, creature, self.must_fit)
        if not choice or (self.search and choice not in self.choices):
            raise Refusal(self._why_not(str(raw)), self.name)
        if choice.refusal:
            raise Refusal(choice.refusal, self.name)
        if choice not in self.choices:
            self.choices.insert(0, choice)  # so that the form shows what is picked
        return choice.value

    def parse_by_name(self, raw: object) -> str:
        return self.parse(raw)

    def show(self, value: str) -> str:
        creature = creature_in(value)
        return creature.name if creature else value

    def _why_not(self, name: str) -> str:
        if not (wanted := self.search or name):
            return "There is no template yet. Make one under Templates."
        near = [creature.name for creature in matching(self.creatures, wanted)[:3]]
        perhaps = f" Did you mean {words.listed(near, 'or')}?" if near else ""
        return f"There is no template called “{wanted[: limits.LONGEST_NAME]}”.{perhaps}"


def search_box(creatures: Creatures) -> Search | None:
    if len(creatures) <= _MOST_WITHOUT_A_SEARCH:
        return None
    label = f"Search {len(creatures):,} templates"
    return Search(label, default="", optional=True, kept=False, place="top")


def template_pick(
    position: AnyPosition, creatures: Creatures, search: str | None, must_fit: bool = True
) -> TemplatePick:
    found = matching(creatures, search or "")
    listed = found if search is None else found[:MOST_LISTED]
    choices = [choice_of(position, creature, must_fit) for creature in listed]
    field = TemplatePick(
        "Template", choices, position, creatures, search or "", must_fit, stacked=True
    )
    field.default, field.remember = first_allowed(choices), "template" if must_fit else ""
    if search and len(found) != len(listed):
        field.help = f"Type more to reach the other {len(found) - len(listed):,}."
    elif search and not found:
        field.help = "No template has that in its name."

    def as_it_is_now(last_used: str | None) -> str | None:
        name = field.show(last_used or "")
        return name if not search and words.folded(name) in creatures else field.default

    field.opens_at = as_it_is_now
    return field
