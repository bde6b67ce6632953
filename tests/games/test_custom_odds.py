"""Random rules, played at random, with their odds held to a slow and separate reckoning."""

import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest

import sawbones
from random_play import play_on
from sawbones.engine.limits import HOUR, MINUTE
from sawbones.games.custom.forecast import outlook
from sawbones.games.custom.model.amounts import Amount
from sawbones.games.custom.model.text import read_text
from sawbones.games.custom.upkeep import seconds_to_live
from tables import play, table_of

STATES = ["up", "out", "dying", "dead"]
HEALS_WHEN = ["always", "at rest", "once treated", "fight ends", "never"]
DICE = {"1d4": (1, 4, 0), "2d3": (2, 3, 0), "1d6+1": (1, 6, 1), "1d3-1": (1, 3, -1)}
EDITS = {"edit_track", "edit_level", "edit_check", "edit_treatment", "edit_dying", "remove_rule"}


def any_rules(luck):
    """Return each heading's settings. Tracks spill only onward, so they make no circle."""
    keys = [f"t{n}" for n in range(luck.randint(1, 3))]
    parts = {"game": {"penalties": luck.choice(["worst counts", "add up"])}}

    def roll():
        return {
            "dice": luck.choice(list(DICE)),
            "must roll": luck.choice(["at least", "at most"]),
            "against": luck.choice(["number", *keys]),
            "number": luck.randint(1, 5),
            "penalty counts": luck.choice(["yes", "no"]),
        }

    levels = []
    for n, key in enumerate(keys):
        parts[f"track {key}"] = {
            "size": (size := luck.randint(4, 8)),
            "counts": luck.choice(["points left", "damage taken"]),
            "armor": luck.choice(["yes", "no"]),
            "spills into": luck.choice(["nothing", *keys[n + 1 :] * 2]),
            "heals when": luck.choices(HEALS_WHEN, [3, 3, 2, 1, 1])[0],
            "heals": luck.choice(["1", "all", "1d3", "1d3", "2d2", "1d2+1"]),
            "heals every": luck.choice(["1 h", "90 min", "3 h"]),
        }
        for m in range(luck.randint(0, 3)):
            levels.append((key, f"{key}x{m}"))
            parts[f"level {key}x{m}"] = {
                "track": key,
                "goes by": luck.choice(["points left", "damage taken"]),
                "starts at": luck.choice(["1/3", "1/2", "3/4", luck.randint(1, size - 1)]),
                "penalty": -luck.randint(0, 2),
                "state": luck.choices(STATES, [8, 1, 2, 1])[0],
            }
    for n in range(luck.randint(1, 3)):
        track, level = luck.choice([*((key, "any hit") for key in keys), *levels])
        failing = luck.choice(STATES[1:])
        parts[f"check c{n}"] = {"track": track, "level": level, "failing": failing, **roll()}
    parts["treatment aid"] = {"heals": "1d3", "stabilizes": "yes", "rolled by": "patient", **roll()}
    parts["dying"] = {
        "dies": luck.choice(["after a time", "by losing points"]),
        "points": luck.randint(1, 3),
        "track": luck.choice(keys),
    }
    return parts


def table_with(parts, luck):
    lines = [
        line
        for heading, settings in parts.items()
        for line in (f"[{heading}]", *(f"{name} = {value}" for name, value in settings.items()))
    ]
    table = table_of("custom")
    table.luck, table.habits.dice = luck, "app"
    play(table, "use_rules", text="\n".join(lines))
    sheet = {key: luck.randint(2, 9) for key in of_kind(parts, "track")}
    if table.table.house_rules.uses_armor:
        sheet["armor"] = luck.randint(0, 2)
    play(table, "add", name="Ash", **sheet)
    return table, sheet


def of_kind(parts, kind):
    return {it.split()[1]: parts[it] for it in parts if it.startswith(f"{kind} ")}


def throws(dice):
    count, sides, bonus = DICE[dice]
    return [sum(faces) + bonus for faces in product(range(1, sides + 1), repeat=count)]


class Reckoning:
    """The rules once more, a point at a time and from the settings as they were typed."""

    def __init__(self, parts, sheet):
        self.parts, self.sheet, self.tracks = parts, sheet, of_kind(parts, "track")
        self.left = {key: sheet[key] for key in self.tracks}

    def reached(self):
        return {key: it for key, it in of_kind(self.parts, "level").items() if self._is_at(it)}

    def _is_at(self, level):
        size, left, at = self.sheet[level["track"]], self.left[level["track"]], level["starts at"]
        points = Fraction(at) * size if isinstance(at, str) else at
        holds = left <= points if level["goes by"] == "points left" else size - left >= points
        return left < size and (holds or left == 0)

    def modifier(self):
        each = [
            min([0, *(it["penalty"] for it in self.reached().values() if it["track"] == key)])
            for key in self.tracks
        ]
        return sum(each) if self.parts["game"]["penalties"] == "add up" else min(each)

    def passes(self, roll, total):
        target = roll["number"]
        if (key := roll["against"]) != "number":
            counts_down = self.tracks[key]["counts"] == "points left"
            target = self.left[key] if counts_down else self.sheet[key] - self.left[key]
        penalty = self.modifier() if roll["penalty counts"] == "yes" else 0
        if roll["must roll"] == "at least":
            return total + penalty >= target
        return total <= target + penalty

    def hit(self, first, points):
        """Return the chance of each state, from one in which no check has been failed."""
        before, struck = self.reached(), set()
        armor = self.sheet["armor"] if self.tracks[first]["armor"] == "yes" else 0
        for _ in range(points - armor):
            key = first
            struck.add(key)
            while not self.left[key] and self.tracks[key]["spills into"] != "nothing":
                struck.add(key := self.tracks[key]["spills into"])
            self.left[key] = max(0, self.left[key] - 1)
        new = {"any hit", *(self.reached().keys() - before.keys())}
        checks = of_kind(self.parts, "check").values()
        checks = [it for it in checks if it["track"] in struck and it["level"] in new]
        ways = Counter()
        for totals in product(*(throws(it["dice"]) for it in checks)):
            failed = [it for it, n in zip(checks, totals, strict=True) if not self.passes(it, n)]
            states = [it["state"] for it in self.reached().values()]
            ways[max(["up", *states, *(it["failing"] for it in failed)], key=STATES.index)] += 1
        return {state: Fraction(count, ways.total()) for state, count in ways.items()}


def state_of(values):
    if values["conscious"]:
        return "up"
    return "dead" if values["dead"] else "dying" if values["dying"] else "out"


def test_the_odds_of_a_hit_and_of_a_treatment_match_brute_force():
    uncertain = treated = 0
    for seed in range(200):
        luck = random.Random(seed)
        parts = any_rules(luck)
        table, sheet = table_with(parts, luck)
        slow = Reckoning(parts, sheet)
        for _ in range(4):
            blow = {"track": luck.choice(list(slow.tracks)), "points": luck.randint(1, 6)}
            odds = table.odds("hit", {"who": "Ash", **blow}, lambda it: state_of(it.states["Ash"]))
            assert odds == slow.hit(*blow.values()), (seed, blow)
            uncertain += len(odds) > 1
            play(table, "hit", "Ash", **blow)
            now = table.state("Ash")
            assert {key: now[key] for key in slow.left} == slow.left, seed
            assert now["modifier"] == slow.modifier(), seed
            if not now["conscious"]:
                break
        hurt = [key for key, left in slow.left.items() if left < sheet[key]]
        if hurt and not now["dead"]:
            treated += 1
            assert treatment_odds(table, hurt[0]) == slow_treatment_odds(slow, hurt[0]), seed
    assert uncertain > 60
    assert treated > 80


def treatment_odds(table, key):
    return table.odds("treat", {"who": "Ash", "track": key}, lambda it: it.states["Ash"][key])


def slow_treatment_odds(slow, key):
    aid, left = slow.parts["treatment aid"], slow.left[key]
    ways = Counter(
        min(slow.sheet[key], left + healed) if slow.passes(aid, total) else left
        for total, healed in product(throws(aid["dice"]), (1, 2, 3))
    )
    return {points: Fraction(count, ways.total()) for points, count in ways.items()}


def odds_of_healing(table, keys, minutes):
    def is_healed(ending):
        return all(ending.states["Ash"][key] == ending.states["Ash"][f"full_{key}"] for key in keys)

    return table.odds("rest", {"amount": minutes, "unit": "minutes"}, is_healed)


def test_forecasts_and_deadlines_match_playing_the_real_rules():
    forecasts = deadlines = 0
    for seed in range(200):
        luck = random.Random(seed)
        table, _ = table_with(any_rules(luck), luck)
        rules = table.table.house_rules
        for track in rules.tracks:
            if not table.state("Ash")["dead"]:
                play(table, "hit", "Ash", track=track.key, points=luck.randint(1, 4))
        if left := seconds_to_live(table["Ash"], rules):
            deadlines += 1
            play(table, "wait", amount=left - 1, unit="seconds")
            assert table.state("Ash")["dying"], seed
            play(table, "wait", amount=1, unit="seconds", answers=["carry_on"])
            assert table.state("Ash")["dead"], seed
            continue
        if table.state("Ash")["dead"]:
            continue
        with suppress(sawbones.Refusal):
            play(table, "treat", "Ash")
        play(table, "rest", amount=20, unit="minutes")
        if ahead := outlook(table["Ash"], rules):
            minutes = min(ahead.likely_in, 4 * HOUR) // MINUTE
            played = odds_of_healing(table, [it.track.key for it in ahead.mending], minutes)
            assert played.get(True, 0) == ahead.chance_by(minutes * MINUTE), seed
            assert ahead.chance_by(ahead.likely_in - 1) < Fraction(1, 2), seed
            assert ahead.chance_by(ahead.likely_in) >= Fraction(1, 2), seed
            forecasts += 0 < played.get(True, 0) < 1
    assert forecasts > 10
    assert deadlines > 20


@pytest.mark.parametrize("dice", ["1d4", "2d3", "1d6+1"])
def test_the_chance_to_reach_a_total_matches_adding_up_every_throw(dice):
    for times in range(4):
        totals = [sum(it) for it in product(throws(dice), repeat=times)]
        for points in range(1, 25):
            enough = Fraction(sum(total >= points for total in totals), len(totals))
            assert Amount(*DICE[dice]).chance_to_reach(points, times) == enough


def test_whatever_is_played_or_edited_the_campaign_saves_and_its_rules_read_back():
    edits = 0
    for seed in range(30):
        luck = random.Random(seed)
        table, _ = table_with(any_rules(luck), luck)
        play(table, "add_mooks", template="Guard", count=2)
        for _ in range(4):
            play_on(table, luck, 8, unless=["use_rules"])
            play_on(table, luck, 4, unless=table.actions.keys() - EDITS)
            assert read_text(table.rules_text) == table.table.house_rules, seed
            for name in table.names:
                assert table.status(name).startswith("Dying") == table.state(name)["dying"], seed
        assert sawbones.loads(sawbones.dumps(table))[0].tables == table.tables, seed
        edits += sum(entry.action in EDITS for entry in table.log)
    assert edits > 60
