"""An entry's inputs, as a correction reads them again at a table that has changed."""

from collections.abc import Callable, Iterator, Mapping

from sawbones.engine.forms import AnyField, Pick, Several, Text
from sawbones.engine.play import Action, AnyPosition, Form, Question, read_form
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Answer, AnyTable, Inputs, Value, by_group, group_slot


def still_given(
    kind: type[Action], position: AnyPosition, inputs: Inputs, changes: Mapping[str, object]
) -> Inputs:
    """Leave out any text that the form proposed, such as a name, so that it follows the changes."""
    if not changes:
        return inputs
    fields = read_form(kind, position, inputs).fields
    proposed = {
        text.name
        for text in fields
        if isinstance(text, Text) and inputs.get(text.name) == text.default
    }
    return {name: value for name, value in inputs.items() if name not in proposed}


def renamed_groups(was: AnyTable, table: AnyTable) -> dict[str, str]:
    """Return what each group, and its slot in the turn order, is now called, if that differs."""
    renamed: dict[str, str] = {}
    for group, members in by_group(was.characters.values()).items():
        now = [
            table.characters[member.id].group for member in members if member.id in table.characters
        ]
        if now and group not in now:
            renamed |= {group: now[0], group_slot(group): group_slot(now[0])}
    return renamed


def regrouped(inputs: Inputs, renamed: Mapping[str, str]) -> Inputs:
    def follow(name: str, value: Value) -> Value:
        if name == "group":
            return renamed.get(str(value), value)
        if name == "who" and isinstance(value, list):
            return [renamed.get(slot, slot) for slot in map(str, value)]
        return value

    return {renamed.get(name, name): follow(name, value) for name, value in inputs.items()}


def listed(value: object) -> list[str]:
    return [str(pick) for pick in value] if isinstance(value, list) else [str(value)]


def moved(was: object, now: object) -> dict[str, str]:
    """Return each who has been taken out of an input, with whoever took their place, or a blank."""
    dropped = [who for who in listed(was) if who not in listed(now)]
    added = (who for who in listed(now) if who not in listed(was))
    return {who: next(added, "") for who in dropped}


def ids_dropped(inputs: Inputs, changes: Inputs) -> Iterator[str]:
    for name, now in changes.items():
        yield from moved(inputs.get(name, ""), now)


def read_again(
    kind: type[Action],
    position: AnyPosition,
    inputs: Inputs,
    changes: Inputs,
    answer: Callable[[Question], Answer],
) -> Form[Action]:
    """What the form no longer has is dropped, and a pick of the table's is asked again."""
    given = inputs | changes
    while (form := read_form(kind, position, given)).errors:
        name, reason = next(iter(form.errors.items()))
        field = next(field for field in form.fields if field.name == name)
        if name in changes:
            raise Refusal(reason, name)
        if (rest := _those_still_there(field, given.get(name))) is not None:
            given[name] = rest
        elif field.follows_table and isinstance(field, Pick):
            given[name] = answer(_asking_again(field)).value
        else:
            raise Refusal(reason, name)
    return form


def _those_still_there(field: AnyField, picked: object) -> list[str] | None:
    if not (isinstance(field, Several) and isinstance(picked, list)):
        return None
    allowed = {choice.value for choice in field.choices if not choice.refusal}
    rest = [pick for pick in picked if pick in allowed]
    return rest if field.least <= len(rest) < len(picked) else None


def _asking_again(field: AnyField) -> Question:
    prompt = f"{field.section}: {field.label}" if field.section else field.label
    return Question(field.name, prompt, "", "player", None, lambda: field)
