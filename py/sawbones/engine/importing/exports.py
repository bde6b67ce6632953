"""Other tools' records: Improved Initiative, Open5e, 5e-database, Foundry and Obsidian."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from sawbones.engine import texts
from sawbones.engine.importing import foundry
from sawbones.engine.importing.found import Fact, Found, Remarks, a_few, quoted, refuse
from sawbones.engine.importing.labels import ABILITIES

Record = dict[str, Any]
_MOST_RECORDS = 500_000

_OPENING = re.compile(r"""\s*+(?:```\w*+\s*+)?(?=\{\s*+["'“}]|\[\s*+[\[{"\]\d]|\[\s*+$)""")
_FURTHER_DOWN = re.compile(r'(?m)^[ \[]*+\{\s*+"\w+":')
# Where each tool keeps a fact. The first path that leads to a value wins.
_PATHS = {
    "Max HP": (
        *("HP.Value", "hit_points", "hp.average", "hp.max", "max_hp", "hp", "HP"),
        *("system.attributes.hp.max", "system.attributes.hp.value"),
    ),
    "Current HP": ("CurrentHP", "hp.current", "system.attributes.hp.value"),
    "Temp HP": ("TemporaryHP", "system.attributes.hp.temp"),
    "Hit dice": (
        *("HP.Notes", "hit_points_roll", "hit_dice", "hp.formula"),
        "system.attributes.hp.formula",
    ),
    "AC": ("AC.Value", "armor_class.0.value", "armor_class", "ac.0.ac", "ac.0", "ac", "AC"),
    "Initiative": ("initiative_bonus", "initiative"),
    **{
        ability: (
            f"Abilities.{ability[:3]}",
            f"ability_score_{ability.lower()}",
            f"ability_scores.{ability.lower()}",
            f"system.abilities.{ability[:3].lower()}.value",
            ability.lower(),
            ability[:3].lower(),
        )
        for ability in ABILITIES
    },
}
_DAMAGE_LISTS = {"Resistances": "dr", "Immunities": "di", "Vulnerabilities": "dv"}  # Foundry's keys
_FOR_THE_NOTE = (
    *("Actions", "BonusActions", "Reactions", "LegendaryActions", "Traits"),
    *("actions", "bonus_actions", "reactions", "legendary_actions", "special_abilities", "traits"),
    *("actions_json", "reactions_json", "legendary_actions_json", "special_abilities_json"),
    *("attack", "damage", "notes", "note"),
)


def json_in(text: str) -> str:
    opening = _OPENING.match(text)
    if not opening and _FURTHER_DOWN.search(text[:2000]):
        raise refuse("This looks like JSON with a comment or other text above it. Take that out.")
    is_wiki_link = opening and re.match(r"\[\[[^\W\d]", text[opening.end() : opening.end() + 3])
    return text[opening.end() :].rstrip("` \n") if opening and not is_wiki_link else ""


def parse(text: str) -> list[Any]:
    """Return each JSON value in turn, since Foundry's packs have one on every line."""
    if text.count("{") + text.count("[") > _MOST_RECORDS:
        raise refuse("This JSON holds too much to read at once. Import it in parts.")
    if texts.is_too_deep(text):
        raise refuse(f"This JSON is nested more than {texts.DEEPEST_NESTING} deep.")
    decoder, gap = json.JSONDecoder(parse_float=_whole_if_it_is), re.compile(r"[\s,]*")
    values, place = [], 0
    try:
        while place < len(text):
            value, place = decoder.raw_decode(text, place)
            values.append(value)
            place = gap.match(text, place).end()  # type: ignore[union-attr]
    except json.JSONDecodeError as error:
        if text[error.pos : error.pos + 1] in ("“", "”", "'"):
            raise refuse("This JSON has the wrong quotation marks. Pick it as a file.") from None
        if texts.is_cut_off(text):
            raise refuse("This JSON is cut off: its end, or some other part, is missing.") from None
        raise refuse(f"This JSON is garbled at line {error.lineno:,}.") from None
    except ValueError:
        raise refuse("This JSON has a number that is far too long.") from None
    return values


def _whole_if_it_is(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def read(values: list[Any], remarks: Remarks, most: int) -> list[Found]:
    if any(_at(value, "app") == "sawbones" for value in values):
        raise refuse("That is a Sawbones backup. Open it under Restore or import.")
    others: list[str] = []
    records = list(islice(_creatures_in(values, others, depth=0), most + 1))
    if not records:
        cause = f"{quoted(others[0])} has no hit points" if others else "nothing has hit points"
        raise refuse(f"There is no creature here: {cause}.")
    if others:
        remarks.add(f"Left out, for having no hit points: {a_few(list(map(quoted, others)))}.")
    remarks.add("Actions and traits are kept as a private note. Speed and the like are left out.")
    return [_found(record, number, remarks) for number, record in enumerate(records, 1)]


def _creatures_in(value: Any, others: list[str], depth: int) -> Iterator[Record]:
    """Look inside whatever wraps them, such as an API's `results` or a whole exported account."""
    if depth > texts.DEEPEST_NESTING:
        return
    value = _unpacked(value)
    if isinstance(value, dict):
        if isinstance(block := value.get("StatBlock"), dict):
            value = block | value | {"Name": value.get("Alias") or _name(value) or _name(block)}
        if "data" in value and "system" not in value:  # Foundry before version 10
            value = value | {"system": value["data"]} if _name(value) else value
        if _first(value, *_PATHS["Max HP"], "hit_dice") is not None:
            yield value
            return
        inside = [part for key, part in value.items() if key != "system"]
        found = list(_creatures_in(inside, others if not _name(value) else [], depth + 1))
        if _name(value) and not found:
            others.append(_name(value))
        yield from found
    elif isinstance(value, list):
        for item in value:
            if isinstance(item, dict | list | str):
                yield from _creatures_in(item, others, depth + 1)


def _unpacked(value: Any) -> Any:
    """Improved Initiative and Open5e keep some JSON inside strings."""
    if isinstance(value, str) and value.startswith(('{"', "[{")) and not texts.is_too_deep(value):
        with suppress(ValueError):
            return json.loads(value)
    return value


def _at(value: Any, path: str) -> Any:
    for step in path.split("."):
        if isinstance(value, list) and step == "0" and value:
            value = value[0]
        elif isinstance(value, dict):
            value = value.get(step)
        else:
            return None
    return value


def _first(record: Record, *paths: str) -> Any:
    values = (_at(record, path) for path in paths if path.partition(".")[0] in record)
    return next(
        (value for value in values if type(value) in (int, float, str) and value != ""), None
    )


def _name(record: Record) -> str:
    return str(_first(record, "name", "Name") or "")


def _found(record: Record, number: int, remarks: Remarks) -> Found:
    name = _name(record)
    found = Found(quoted(name) if name else f"Creature {number}", name)
    facts = {label: _first(record, *paths) for label, paths in _PATHS.items()}
    if isinstance(scores := record.get("stats"), list) and len(scores) == len(ABILITIES):
        facts |= zip(ABILITIES, scores, strict=True)
    if facts["Temp HP"] == 0:
        del facts["Temp HP"]
    if "system" in record:
        facts["AC"] = foundry.armor_class(record)
        if _at(record, "system.attributes.hp.max") is None:
            remarks.add("the file has no maximum, so the present hit points are used.", name)
    # Improved Initiative's modifier is on top of Dexterity's.
    extra, score = map(foundry.as_number, (record.get("InitiativeModifier"), facts["Dexterity"]))
    if type(extra) is int and type(score) is int:
        facts["Initiative"] = extra + (score - 10) // 2
    facts |= {label: _damage_list(record, label) for label in _DAMAGE_LISTS}
    facts |= {key: record[key] for key in ("armor", "willpower", "wil") if _first(record, key)}
    found.facts = [
        Fact(label, str(text)) for label, text in facts.items() if text not in (None, "")
    ]
    found.note = list(_note(record))
    return found


def _damage_list(record: Record, label: str) -> str:
    """Return it as a stat block would print it, with any condition at the end."""
    if isinstance(trait := _at(record, f"system.traits.{_DAMAGE_LISTS[label]}"), dict):
        return foundry.damage_list(trait)
    holder = record.get("resistances_and_immunities")
    holder = holder if isinstance(holder, dict) else record
    key = f"damage_{label.lower()}"
    value = holder.get(f"{key}_display") or holder.get(key) or holder.get(f"Damage{label}") or []
    items = value if isinstance(value, list) else [value]
    text = ", ".join(_name(item) if isinstance(item, dict) else str(item) for item in items)
    only_mundane = holder.get(f"nonmagical_attack_{label.lower()[:-1].replace('tie', 'ty')}")
    return f"{text} from nonmagical attacks" if only_mundane and "magic" not in text else text


def _note(record: Record) -> Iterator[str]:
    for key in _FOR_THE_NOTE:
        value = _unpacked(record.get(key))
        for entry in value if isinstance(value, list) else [value]:
            if isinstance(entry, dict):
                yield f"{_name(entry)}. {_first(entry, 'desc', 'Content') or ''}"
            elif isinstance(entry, str) and entry not in ("", "null"):
                yield entry
    for name, description in foundry.abilities(record):
        plain = re.sub(r"<[^<>]*>|\[\[[^\[\]]*\]\]|[@&]\w+\[[^\[\]]*\]|[{}]", " ", description)
        yield f"{name}. " + re.sub(r" (?=[.,])", "", " ".join(html.unescape(plain).split()))
