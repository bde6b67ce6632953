"""Random rules of the kind that format 2 could hold, played at random through the public API.

It runs under any release. To freeze how one plays, put its `py` folder first on `PYTHONPATH`:
`python tests/games/released_rules.py 40 > tests/games/released_rules.json`.
"""

import json
import random
import sys
import zlib

import sawbones

STATES = ["up", "out", "dying", "dead"]
DICE = {"1d4": (1, 4, 0), "2d3": (2, 3, 0), "1d6+1": (1, 6, 1), "1d3-1": (1, 3, -1)}
# Some are words that formulas have a meaning for.
KEYS = ["body", "damage", "up", "hurt", "or", "7", "max", "out", "guard and grit", "生命"]
NAMES = ["Ash", "Bo", "Guard 1"]


def any_rules(luck):
    """Return each heading's settings. Tracks spill only onward, so they make no circle."""
    keys = luck.sample(KEYS, luck.randint(1, 3))
    parts = {"game": {"penalties": luck.choice(["worst counts", "add up"])}}

    def roll():
        return {
            "dice": luck.choice(list(DICE)),
            "must roll": luck.choice(["at least", "at most"]),
            "against": luck.choice(["number", *keys]),
            "number": luck.randint(1, 5),
            "penalty counts": luck.choice(["yes", "no"]),
        }

    levels, spare = [], luck.sample(KEYS, len(KEYS))
    for place, key in enumerate(keys):
        when = luck.choice(["always", "at rest", "once treated"] * 2 + ["fight ends", "never"])
        parts[f"track {key}"] = {
            "size": (size := luck.randint(4, 8)),
            "counts": luck.choice(["points left", "damage taken"]),
            "armor": luck.choice(["yes", "no"]),
            "spills into": luck.choice(["nothing", *keys[place + 1 :] * 2]),
            "heals when": when,
            "heals": luck.choice(["1", "all", "1d3", "1d3", "2d2", "1d2+1"]),
            "heals every": luck.choice(["1 h", "90 min", "3 h"]),
        }
        for _ in range(luck.randint(0, 3)):
            levels.append((key, level := spare.pop()))
            parts[f"level {level}"] = {
                "track": key,
                "goes by": luck.choice(["points left", "damage taken"]),
                "starts at": luck.choice(["1/3", "1/2", "3/4", luck.randint(1, size - 1)]),
                "penalty": -luck.randint(0, 2),
                "state": luck.choices(STATES, [8, 1, 2, 1])[0],
            }
    for number in range(luck.randint(1, 3)):
        track, level = luck.choice([*((key, "any hit") for key in keys), *levels])
        failing = luck.choices(STATES[1:], [3, 3, 1])[0]
        parts[f"check c{number}"] = {"track": track, "level": level, "failing": failing, **roll()}
    parts["treatment aid"] = {"heals": "1d3", "stabilizes": "yes", "rolled by": "patient", **roll()}
    parts["treatment care"] = {
        "track": luck.choice(["any", *keys]),
        "heals": luck.choice(["nothing", "2", "1d2+1", "all"]),
        "stabilizes": luck.choice(["yes", "no"]),
        "repeats": luck.choice(["yes", "no"]),
        **luck.choice([{}, roll()]),
    }
    parts["dying"] = {
        "dies": luck.choice(["after a time", "by losing points"]),
        "points": luck.randint(1, 3),
        "track": luck.choice(keys),
        "mooks die at once": luck.choice(["yes", "no"]),
    }
    return parts


def of_kind(parts, kind):
    headings = (heading for heading in parts if heading.startswith(f"{kind} "))
    return {heading.partition(" ")[2]: parts[heading] for heading in headings}


def key_of(heading):
    return heading.replace(" ", "_")


def table_with(parts, luck):
    """Return a campaign with Ash in it, and the sheet that Ash has."""
    lines = [
        line
        for heading, settings in parts.items()
        for line in (f"[{heading}]", *(f"{name} = {value}" for name, value in settings.items()))
    ]
    campaign = sawbones.new_campaign("custom", luck=random.Random(luck.random()))
    campaign.habits.dice = "app"
    campaign.play("use_rules", text="\n".join(lines))
    tracks = of_kind(parts, "track")
    sheet = {key: luck.randint(2, 9) for key in tracks}
    if any(track["armor"] == "yes" for track in tracks.values()):
        sheet["armor"] = luck.randint(0, 2)
    campaign.play("add", name="Ash", **{key_of(key): size for key, size in sheet.items()})
    return campaign, sheet


def _any_action(luck, keys):
    who, track = luck.choice(NAMES), luck.choice(keys)
    time = {"amount": luck.choice([1, 4, 30, 50, 200]), "unit": "minutes"}
    care = {"who": who, "treatment": luck.choice(["aid", "care"])}
    actions = [
        *[("hit", {"who": who, "track": track, "points": luck.randint(1, 4)})] * 5,
        ("hit", {"who": NAMES[:2], "track": track, "points": 1, "ignores_armor": True}),
        ("heal", {"who": who, "track": track, "points": luck.randint(1, 3)}),
        *[("treat", care)] * 3,
        *[("wait", time), ("rest", time), ("rest", {"resters": [who], **time})],
        (luck.choice(["wait", "rest"]), {"until": "healed"}),
        (luck.choice(["end_fight", "next_round"]), {}),
        ("correct", {"who": who, **luck.choice([{"dead": False}, {track: luck.randint(0, 4)}])}),
    ]
    return luck.choice(actions)


def _in_this_release(campaign, inputs):
    """The frozen checksums cover the inputs, which format 2 spelt in its own way."""
    (armor,) = [each.name for each in campaign.fields("hit", who=NAMES) if "armor" in each.name]
    return {armor if name == "ignores_armor" else name: value for name, value in inputs.items()}


def play_at_random(seed, steps=40, reload=lambda campaign, _step: campaign):
    """Yield all that can be seen after each action. `reload` may swap the campaign for a copy."""
    luck = random.Random(seed)
    parts = any_rules(luck)
    campaign, _ = table_with(parts, luck)
    campaign.play("add", name="Bo")
    campaign.play("add_mooks", template="Guard", count=1)
    keys = list(map(key_of, of_kind(parts, "track")))
    seen = [*keys, "conscious", "dying", "dead", "modifier"]
    for step in range(steps):
        campaign = reload(campaign, step)
        campaign.luck = random.Random(luck.random())
        action, inputs = _any_action(luck, keys)
        warnings = luck.choices(["stop", "carry_on"], k=3)
        try:
            campaign.play(action, **_in_this_release(campaign, inputs))
            while campaign.question:
                campaign.answer(warnings.pop() if warnings else "carry_on")
            asked = [[answer.key, answer.value] for answer in campaign.last_entry.answers]
        except sawbones.Refusal:
            asked = "refused"
        states = [[campaign.state(name)[key] for key in seen] for name in NAMES]
        timers = [sorted(campaign[name].timers.items()) for name in NAMES]
        yield json.dumps([action, inputs, asked, campaign.table.clock, states, timers])


def checksums(seed):
    return " ".join(f"{zlib.crc32(seen.encode()) % 4096:03x}" for seen in play_at_random(seed))


if __name__ == "__main__":
    print(json.dumps([checksums(seed) for seed in range(int(sys.argv[1]))], indent=0))
