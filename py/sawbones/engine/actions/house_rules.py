"""The actions that change a whole campaign: its house rules, its name, its clock."""

from collections.abc import Iterator
from dataclasses import replace

from sawbones.engine import words
from sawbones.engine.actions.edits import record_edits
from sawbones.engine.forms import AnyField, Number, Text, Toggle, Values, fields_of
from sawbones.engine.forms.dates import Date, iso_date
from sawbones.engine.limits import DAY, HOUR, LAST_DAY, MINUTE
from sawbones.engine.play import About, Action, AnyPosition, AnyScene, entered_each


def _settings(position: AnyPosition, _so_far: object) -> list[AnyField]:
    common, *own = fields_of(position.house_rules)
    return [*own, common]


_HOUSE_RULES = About("House rules", "Save", previewed=True, bookkeeping=True, sets_rules=True)


class ChangeHouseRules(Action, id="house_rules", about=_HOUSE_RULES):
    settings: Values = entered_each(_settings)

    def play(self, scene: AnyScene) -> None:
        rule_of = scene.rules.book.by_setting
        edits = record_edits(scene, None, _settings(scene, self), self.settings, rules=rule_of)
        scene.change_house_rules(replace(scene.house_rules, **edits))


def _details(position: AnyPosition, _so_far: object) -> Iterator[AnyField]:
    table = position.table
    yield Text("Campaign name", name="name").starting_at(table.name)
    about = "This only sets the clock. To let people heal or bleed, pass time under Time."
    day = Number("Day", 1, LAST_DAY, name="day", leap=10, section="The clock")
    yield day.starting_at(table.clock // DAY + 1)
    hour = Number("Hour", 0, 23, name="hour", leap=6, section="The clock")
    yield hour.starting_at(table.clock % DAY // HOUR)
    minute = Number("Minute", 0, 59, name="minute", leap=10, help=about, section="The clock")
    yield minute.starting_at(table.clock % HOUR // MINUTE)
    about = "If you give one, each day number shows its date too. Leave it blank for no dates."
    start = Date("Date of day 1", name="start_date", help=about, section="The calendar")
    yield start.starting_at(words.date_at(0, table.start_date))
    for kind, fight in position.rules.fights.items():
        yield Toggle(f"A {fight} is on", name=kind, section="Fights").starting_at(
            kind in table.fights
        )


_EDIT_CAMPAIGN = About("Name and clock", "Save", previewed=True, bookkeeping=True)


class EditCampaign(Action, id="edit_campaign", about=_EDIT_CAMPAIGN):
    details: Values = entered_each(_details)

    def play(self, scene: AnyScene) -> None:
        table, details = scene.table, self.details
        record_edits(scene, None, _details(scene.before, self), details)
        table.name, table.start_date = details["name"], iso_date(details["start_date"])
        clock = (details["day"] - 1) * DAY + details["hour"] * HOUR + details["minute"] * MINUTE
        if clock // MINUTE != table.clock // MINUTE:
            table.clock = clock
        fights = [kind for kind in scene.rules.fights if details[kind]]
        if table.fights and not fights:
            scene.end_fights()
        for kind in fights:
            scene.start_fight(kind)
        table.fights = fights
        scene.everyone()  # so that each is settled under the fights that are now on
