"""Random rules, played at random, held to the release before and to a slow, separate reckoning."""

import json
import random
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import sawbones
from games.released_rules import DICE, STATES, any_rules, checksums, key_of, of_kind, table_with
from games.test_custom import table_under
from random_play import play_on
from sawbones.engine import odds
from sawbones.games.custom import upkeep
from sawbones.games.custom.forecast import healing
from sawbones.games.custom.rules import read_text
from tables import play, treatments

EDITS = {"edit_track", "edit_level", "edit_check", "edit_treatment", "edit_dying", "remove_rule"}
EDITS |= {"edit_trigger", "edit_part"}


def test_released_rules_play_as_they_did():
    frozen = json.loads((Path(__file__).parent / "released_rules.json").read_bytes())
    assert len(frozen) == 40
    for seed, expected in enumerate(frozen):
        assert checksums(seed) == expected, seed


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
            found = table.odds("hit", {"who": "Ash", **blow}, lambda it: state_of(it.states["Ash"]))
            assert found == slow.hit(*blow.values()), (seed, blow)
            uncertain += len(found) > 1
            play(table, "hit", "Ash", **blow)
            now = table.state("Ash")
            assert {key: now[key_of(key)] for key in slow.left} == slow.left, seed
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
    care = {"who": "Ash", "treatment": "aid", "track": key}
    return table.odds("treat", care, lambda ending: ending.states["Ash"][key_of(key)])


def slow_treatment_odds(slow, key):
    aid, left = slow.parts["treatment aid"], slow.left[key]
    ways = Counter(
        min(slow.sheet[key], left + healed) if slow.passes(aid, total) else left
        for total, healed in product(throws(aid["dice"]), (1, 2, 3))
    )
    return {points: Fraction(count, ways.total()) for points, count in ways.items()}


def test_forecasts_and_deadlines_match_playing_the_real_rules():
    forecasts = deadlines = 0
    for seed in range(120):
        luck = random.Random(seed)
        table, _ = table_with(any_rules(luck), luck)
        for key in table.table.house_rules.program.tracks:
            if not table.state("Ash")["dead"]:
                play(table, "hit", "Ash", track=key, points=luck.randint(1, 4))
        if danger := odds.danger(table.position, table["Ash"]):
            deadlines += 1
            play(table, "wait", amount=danger.likely_in - 1, unit="seconds")
            assert table.state("Ash")["dying"], seed
            play(table, "wait", amount=1, unit="seconds", answers=["carry_on"])
            assert table.state("Ash")["dead"], seed
            continue
        outlook = odds.finish(healing(table.position, table["Ash"], odds.FEW_PLAYS))
        if outlook and outlook.is_certain:
            forecasts += 1
            began = table.table.clock
            play(table, "rest", until="healed")
            assert table.table.clock - began == outlook.likely_in, seed
    assert forecasts > 10
    assert deadlines > 15


def test_a_long_death_by_losing_points_is_foreseen_without_playing_each_step(monkeypatch):
    onward = ["t1", "t2", "t3", "t4", "t5", "nothing"]
    tracks = (f"[track t{n}]\nsize = 999\nspills into = {onward[n]}" for n in range(6))
    rules = "\n".join(tracks) + "\n[level felled]\nstate = dying\n[dying]\ndies = by losing points"
    table = table_under(rules, Ash={}, Bo={}, Cy={}, Di={})
    for place, name in enumerate(table.names):
        play(table, "hit", name, points=600 + place)
    timers_played, run = [], upkeep.Run
    monkeypatch.setattr(upkeep, "Run", lambda *args: timers_played.append(1) or run(*args))
    for name in table.names:
        treatments(table, name)
    assert odds.danger(table.position, table["Ash"]).likely_in == (6 * 999 - 600) * 60
    assert 0 < len(timers_played) < 1000


def test_whatever_is_played_or_edited_the_campaign_saves_and_its_rules_read_back():
    edits = 0
    for seed in range(20):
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
    assert edits > 30
