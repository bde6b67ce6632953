"""One made-up creature, as each tool and book would write it."""

import json
import random

import pytest

from sawbones import Refusal
from sawbones.engine import importing
from sawbones.engine.forms import Number, Several, Text, choices_of

KINDS = choices_of("cold", "fire", "poison", "bludgeoning", "piercing", "slashing")
FIFTH = [
    Number("Hit points", 1, 999, name="hit_points"),
    Text("Their dice", name="hit_points_dice"),
    Number("Armor class", 0, 30, name="armor_class"),
    Number("Initiative", -10, 30, name="initiative"),
    *(
        Several(name.title(), KINDS, name=name, least=0)
        for name in ("resists", "immune", "vulnerable")
    ),
]
SCORES = [
    Number(label, 0, 30, name=label.lower().replace(" ", "_"))
    for label in ("Hit protection", "Strength", "Dexterity", "Willpower", "Armor")
]
ARMORED = [Number("Hit points", 1, 999, name="hit_points"), Number("Armor", 0, 99, name="armor")]
LURKER = {
    "hit_points": 30,
    "hit_points_dice": "4d10+8",
    "armor_class": 15,
    "initiative": 2,
    "resists": ["cold"],
    "immune": ["poison"],
    "vulnerable": ["fire"],
}
SCORE = {"str": 16, "dex": 14, "con": 15, "int": 5, "wis": 10, "cha": 6}
IN_FULL = dict(
    zip(
        ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"),
        SCORE.values(),
        strict=True,
    )
)
MUNDANE = "bludgeoning, piercing, and slashing from nonmagical attacks"
BITE = {"name": "Bite", "desc": "It bites."}

IMPROVED_INITIATIVE = {
    "Name": "Bog Lurker",
    "HP": {"Value": 30, "Notes": "(4d10+8)"},
    "AC": {"Value": 15, "Notes": "(hide)"},
    "InitiativeModifier": 0,
    "Abilities": {key.title(): score for key, score in SCORE.items()},
    "DamageResistances": ["cold", *MUNDANE.split(", ")],
    "DamageImmunities": ["poison"],
    "DamageVulnerabilities": ["fire"],
    "Actions": [{"Name": "Bite", "Content": "It bites."}],
}
OPEN5E_1 = IN_FULL | {
    "name": "Bog Lurker",
    "hit_points": 30,
    "hit_dice": "4d10",
    "armor_class": 15,
    "damage_resistances": f"cold; {MUNDANE}",
    "damage_immunities": "poison",
    "damage_vulnerabilities": "fire",
    "actions_json": json.dumps([BITE]),
}
OPEN5E_2 = {
    "name": "Bog Lurker",
    "hit_points": 30,
    "hit_dice": "4d10 + 8",
    "armor_class": 15,
    "initiative_bonus": 2,
    "resistances_and_immunities": {
        "damage_resistances": [{"name": kind} for kind in ("Cold", "Piercing", "Slashing")],
        "nonmagical_attack_resistance": True,
        "damage_immunities": ["poison"],
        "damage_vulnerabilities_display": "fire",
    },
    "actions": [BITE],
}
DATABASE = OPEN5E_1 | {
    "hit_dice": "4d10",
    "hit_points_roll": "4d10+8",
    "armor_class": [{"type": "natural", "value": 15}],
    "damage_resistances": ["cold", MUNDANE],
}
FOUNDRY = {
    "name": "Bog Lurker",
    "type": "npc",
    "system": {
        "abilities": {key: {"value": score} for key, score in SCORE.items()},
        "attributes": {
            "hp": {"value": 30, "max": 30, "temp": None, "formula": "4d10 + 8"},
            "ac": {"flat": None, "calc": "default"},
        },
        "traits": {
            "dr": {"value": ["slashing", "cold"], "bypasses": ["mgc"]},
            "di": {"value": ["poison"]},
            "dv": {"value": ["fire"]},
        },
    },
    "items": [
        {"system": {"equipped": worn, "type": {"value": kind}, "armor": {"value": value}}}
        for kind, value, worn in (("light", 11, True), ("shield", 2, True), ("heavy", 18, False))
    ]
    + [
        {"name": "Bite", "type": "weapon", "system": {"description": {"value": "<p>It bites.</p>"}}}
    ],
}
OBSIDIAN = """---
tags: [swamp]
---
```statblock
hp: 30
name: "Bog Lurker"
hit_dice: 4d10 + 8
ac: 4 [15]
stats: [16, 14, 15, 5, 10, 6]
damage_resistances: cold
damage_immunities:
  - poison
damage_vulnerabilities: "fire"
actions:
  - name: Bite
    desc: >
      It bites.
```"""
PLAIN = """Bog Lurker
Large Monstrosity, Unaligned
AC 15\t\tInitiative +2 (12)
HP 30 (4d10 + 8)
Str 16 +3 +3   Dex 14 +2 +2   Con 15 +2 +2
Vulnerabilities Fire
Resistances Cold; Bludgeoning,
Piercing, and Slashing from
nonmagical attacks
Immunities Poison; Poisoned
Actions
Bite. It bites.
Snare. The weed has AC 9, HP 4, and
is cut free (
AC 9; HP 4)."""
MARKDOWN = """> ## [Bog Lurker](/lurker)
> *Large monstrosity, unaligned*
> ___
> - **Armor Class** 15 (hide)
> - **Hit Points:** 30 (4d10 + 8)
>
> |STR|DEX|CON|INT|WIS|CHA|
> |:-:|:-:|:-:|:-:|:-:|:-:|
> |16 (+3)|14 (+2)|15 (+2)|5 (−3)|10 (+0)|6 (−2)|
> - **Damage Vulnerabilities**: fire
> - **Damage Resistances** cold
> - **Damage Immunities** poison
> ### Actions
> ***Bite.*** It bites."""
TABLE = """| Monster | AC | HP | Init | Resistances | Immunities | Vulnerabilities | Attacks |
|---|---|---|---|---|---|---|---|
| [[swamp/lurker|Bog Lurker]] | 15 | 30 (4d10 + 8) | +2 |Cold|Poison|fire| Bite. It bites. |"""

FORMS = {
    "improved initiative": json.dumps([IMPROVED_INITIATIVE]),
    "its whole account": json.dumps({"Creatures.ab": json.dumps(IMPROVED_INITIATIVE), "Rules": 1}),
    "open5e 1": json.dumps([{"model": "api.monster", "fields": OPEN5E_1}], indent=2),
    "open5e 2": json.dumps({"count": 1, "results": [OPEN5E_2]}),
    "5e-database": f"```json\n{json.dumps(DATABASE)}\n```",
    "foundry": json.dumps(FOUNDRY).replace(": 14", ": 14.0").replace(": 11", ': "11"'),
    "obsidian": OBSIDIAN,
    "plain": PLAIN,
    "markdown": MARKDOWN,
    "table": TABLE,
    "csv": "Name;HP;AC;Initiative;Resists;Immune;Vulnerable;Notes\n"
    'Bog Lurker;4d10+8;15;2;cold;poison;fire;"Slow.\nBite. It bites."',
}


def read(text, sheet=FIFTH):
    creatures, remarks = importing.read(text, sheet, most=100)
    return creatures, " ".join(remarks.sentences())


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_creature(form):
    (lurker,), _ = read(FORMS[form])
    assert (lurker.name, lurker.numbers, lurker.left) == ("Bog Lurker", LURKER, {})
    assert "Bite. It bites." in lurker.note


@pytest.mark.parametrize("form", FORMS)
def test_an_armor_class_never_becomes_armor(form):
    (lurker,), remarks = read(FORMS[form], ARMORED)
    assert lurker.numbers == {"hit_points": 30}
    assert "AC" in remarks or "Armor Class" in remarks


@pytest.mark.parametrize(
    "form", ["improved initiative", "open5e 1", "open5e 2", "foundry", "plain"]
)
def test_a_resistance_that_holds_only_at_times_is_left_to_the_game_master(form):
    (lurker,), remarks = read(FORMS[form])
    assert "slashing from" in lurker.note.lower()
    assert "only at times" in remarks


@pytest.mark.parametrize("form", ["obsidian", "plain", "markdown", "foundry"])
def test_several_in_a_row_are_kept_apart(form):
    other = FORMS[form].replace("Bog Lurker", "Fen Lurker").replace("30", "31")
    creatures, _ = read(f"{FORMS[form]}\n{other}")
    assert [(one.name, one.numbers["hit_points"]) for one in creatures] == [
        ("Bog Lurker", 30),
        ("Fen Lurker", 31),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "---\nlayout: page\n---\n# Mire Rat\n\n3 HP, 1 Armor, 6 STR, 13 DEX, 5 WIL, teeth (d6)",
        "### Mire Rat\n:::\n**Warband scale**\n3hp, STR 6, DEX 13, WIL 5, Armour 1  \nteeth (d6)",
        "Mire Rat: 3 HP, 1 Armor, 6 STR, 13 DEX, 5 WIL, teeth (d6)",
        "- **Mire Rat** 3hp, STR 6, DEX 13, WIL 5, Armour 1. teeth (d6)",
        "Name,HP,STR,DEX,WIL,Armour,Attack\nMire Rat,3 HP,6,13,5,1,teeth (d6)",
    ],
)
def test_one_line_stat_blocks(text):
    (rat,), _ = read(text, SCORES)
    assert rat.name == "Mire Rat"
    assert [rat.numbers[field.name] for field in SCORES] == [3, 6, 13, 5, 1]
    assert "teeth (d6)" in rat.note


@pytest.mark.parametrize(
    "text",
    [
        "Name,HP\nAna,12/28",
        "Name,HP,Max HP\nAna,12,28",
        "Name\tHP (max)\tCurrent HP\nAna\t28\t12",
        "Ana, 12 / 28",
        "Ana\nHP 12/28",
        json.dumps({"Name": "Ana", "CurrentHP": 12, "StatBlock": {"HP": {"Value": 28}}}),
    ],
)
def test_points_left_are_told_from_the_full_value(text):
    (ana,), _ = read(text)
    assert (ana.numbers, ana.left) == ({"hit_points": 28}, {"hit_points": 12})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FORMS["foundry"][:-40], "cut off"),
        ('[{"name": "A", "hp": 3,}]', "garbled at line 1"),
        ("{“name”: “A”}", "quotation marks"),
        ('// mine\n[\n  {\n    "name": "A", "hp": 3}]', "comment"),
        ("[" * 5000, "nested"),
        ('[{"name": "Fireball", "level": 3}]', "“Fireball” has no hit points"),
        ('{"app": "sawbones", "campaigns": []}', "backup"),
        ('{"hp": 3}', "name is missing"),
        ('{"name": "A", "hp": 5000}', "from 1 to 999"),
        ("```statblock\nmonster: Ogre\n```", "only points to “Ogre”"),
        ("AC 13\nHP 7", "no name"),
        ("Goblin\nAC 13\nSpeed 30 ft.", "no Hit points"),
        ("Ana, 30/28", "above the full"),
        ("Name,HP\nAna,1.000", "could mean"),
        ("<!doctype html><p>Ogre", "not plain text"),
        ("Ana,1\n" * 500, "more than the 100"),
        ("Kit,3" + "x" * 200_000, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_gives_its_true_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_an_unlabelled_armor_class_is_asked_about():
    with pytest.raises(Refusal, match="armor class"):
        read("Goblin, 7, 15", ARMORED)
    assert read("Goblin, 7, 2", ARMORED)[0][0].numbers["armor"] == 2
    assert read("Golem, 7, Armor 15", ARMORED)[0][0].numbers["armor"] == 15
    assert read("Goblin, 7, AC 15", ARMORED)[0][0].numbers == {"hit_points": 7}


def test_armor_that_stops_damage_is_never_taken_for_an_armor_class():
    (cat,), remarks = read("Cat: 15hp, STR 15, DEX 15, WIL 10, Armour 1")
    assert cat.numbers == {"hit_points": 15}
    assert "Armour" in remarks
    assert read("Name,HP,Armor\nKnight,52,18")[0][0].numbers["armor_class"] == 18


def test_a_stat_block_of_another_game_is_refused():
    with pytest.raises(Refusal, match="another game"):
        read(PLAIN, [Number("Brawn", 0, 5, name="brawn")])


@pytest.mark.parametrize("form", FORMS)
def test_damaged_text_is_read_or_refused_and_never_crashes(form):
    luck, outcomes = random.Random(form), set()
    scraps = [
        '"',
        "\n",
        ",",
        "[",
        "{}",
        "null",
        "-1",
        "0",
        "²",
        "1/0",
        "d",
        "(",
        "\0",
        ": ",
        "|",
        "",
    ]
    for _ in range(150):
        text = FORMS[form]
        for _ in range(luck.randint(1, 3)):
            place = luck.randrange(len(text))
            text = text[:place] + luck.choice(scraps) + text[place + luck.randint(0, 4) :]
        try:
            outcomes.add(bool(read(text, luck.choice([FIFTH, SCORES, ARMORED]))[0]))
        except Refusal:
            outcomes.add(False)
    assert outcomes == {True, False}
