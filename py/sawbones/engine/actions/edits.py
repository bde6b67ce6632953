"""Telling what a form has changed."""

from collections.abc import Iterable, Mapping

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Text, Values
from sawbones.engine.play import AnyScene, Event
from sawbones.engine.refusal import NothingToChange
from sawbones.engine.table import AnyCharacter, Rule


class Edited(Event, private=True):
    field: AnyField  # its default is what it was
    now: object
    stat: str = ""  # the key of the stat that it writes, if it does

    @property
    def new_values(self) -> Mapping[str, object]:
        return {self.stat: self.now} if self.stat else {}

    def words(self, name: str) -> str:
        field = self.field
        whose = f"{name}, " if name else ""
        if isinstance(field, Text) and field.prose:
            return f"{whose}{field.label}: rewritten."
        was, now = field.show(field.default) or "none", field.show(self.now) or "none"
        return f"{whose}{field.label}: {was} → {now}."


def record_edits(
    scene: AnyScene,
    about: AnyCharacter | None,
    fields: Iterable[AnyField],
    values: Values,
    stats: Mapping[str, str] | None = None,
    rules: Mapping[str, Rule] | None = None,
) -> Values:
    """Record and return each value that differs from its field's default, or refuse if none does.

    `stats` and `rules` give, by a field's name, the stat that it writes and the rule that it sets.
    """
    edited = [
        field for field in fields if field.name in values and values[field.name] != field.default
    ]
    if not edited:
        raise NothingToChange("Nothing was changed.")
    titles = {stat.key: words.sentence(stat.title) for stat in scene.rules.sheet.stats}
    for form_field in edited:
        key = (stats or {}).get(form_field.name, "")
        event = Edited(
            form_field.but(label=titles.get(key, form_field.label)), values[form_field.name], key
        )
        scene.record(about, event, (rules or {}).get(form_field.name))
    return {field.name: values[field.name] for field in edited}
