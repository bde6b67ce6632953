"""The Sirius Galaxy, written as data, held to its own worked examples and to the printed game."""

import json
from pathlib import Path

import pytest

import sawbones
from tables import play, table_of
from worked_examples.translator import PATIENT, Translator

HERE = Path(__file__).parent
TEXT = (HERE / "sirius_as_data.ini").read_text("utf-8")
CASES = [
    case
    for case in json.loads((HERE.parent / "examples" / "sirius.json").read_bytes())
    if all(step["do"] != "knock_out" for step in case["steps"])  # a surprise is no hit
]
LEVELS = {
    "bashing": ("bruised", "beaten", "broken", "felled"),
    "fatal": ("scratched", "wounded", "injured", "incapacitated"),
}


class SiriusAsData(Translator):
    UNASKED = (("critical_dice", None), ("incapacitation_dice", None))

    def __init__(self, patient, options):
        super().__init__("custom", patient, options)

    def set_rules(self, options):
        campaign = self.campaign
        campaign.play("use_rules", text=TEXT)
        if options.get("bleeding") == "always":
            campaign.play("house_rules", always_bleed=True)
        for track, levels in LEVELS.items() if "dots" in options else ():
            dots = options["dots"]
            campaign.play("edit_track", part=track, sized_by=f"{sum(dots)} + brawn")
            for place, (level, penalty) in enumerate(
                zip(levels, options["modifiers"], strict=True)
            ):
                start = {"starts_at": sum(dots[place:]) - 1} if place else {}
                campaign.play("edit_level", part=level, penalty=penalty, **start)

    def answer_to(self, question):
        if question.key == "time":
            return self.answers.pop("daze_roll" if question.dice.sides == 8 else "out_roll")
        answer = super().answer_to(question)
        if question.dice:
            self.seen[f"{question.key}_dice"] = question.dice.count
        return {"pass": 1, "fail": 0}.get(answer, answer)

    def play(self, action, who=None, /, **inputs):
        super().play(action, who, **inputs)
        body = self.campaign.table.house_rules.of(self.campaign[PATIENT])
        for key, track in body.program.tracks.items():
            level = body.furthest_level(track)
            self.seen[f"{key}_level"] = level.name.lower() if level else "unhurt"

    def do_hit(self, track, points, shock_armor_head=False):
        self.play("hit", PATIENT, track=track, points=points, head=shock_armor_head)

    def do_heal(self, track, points):
        self.play("heal", PATIENT, track=track, points=points)

    def do_stabilize(self, by):
        with self.helper() as healer:
            self.play(
                "treat", PATIENT, treatment=by, **({"healer": healer} if by != "regen" else {})
            )


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_worked_example(case):
    table = SiriusAsData(case["patient"], case.get("options", {}))
    for step in case["steps"]:
        table.step(**step)


@pytest.mark.parametrize("brawn", [1, 3])
@pytest.mark.parametrize("track", LEVELS)
def test_the_odds_of_a_hit_are_those_of_the_printed_game(brawn, track):
    def fate(ending):
        values = ending.states["Kit"]
        return values["dead"] or (values["conscious"], values["bleeding"], values["dazed"])

    printed, data = table_of("sirius", Kit={"brawn": brawn}), sawbones.new_campaign("custom")
    play(data, "use_rules", text=TEXT)
    play(data, "add", name="Kit", brawn=brawn)
    for points in (9, 10, 12, 14, 16):
        blow, harsh = {"who": "Kit", "points": points}, {"verdict": "death"}
        expected = printed.odds("hit", blow | {"damage": track}, fate, harsh)
        assert data.odds("hit", blow | {"track": track}, fate, harsh) == expected
