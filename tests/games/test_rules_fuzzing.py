"""Any text is refused by its lines, or makes rules that play, advise, save and print."""

import random
import re
from pathlib import Path

import pytest

import sawbones
from browser.positions import library_of, storage_with
from random_play import play_on
from sawbones.engine.odds import Hint
from sawbones.games.custom.model.starters import STARTERS
from sawbones.games.custom.rules import read_text, starter
from sawbones.games.shelf import FILES
from tables import advice, refusable, treatments
from ui.fake_phone import FakePhone

TEXTS = [
    *(text for name, text in FILES.items() if name.endswith(".ini")),
    *(starter(key).text for key in STARTERS),
    (Path(__file__).parent / "sirius_as_data.ini").read_text("utf-8"),
]
ODD_WORDS = ["", "0", "-1", "999", "10" * 12, "(", ")", "[", "]", '"', ";", ":", "=", ",", "#"]
ODD_WORDS += ["d", "1d0", "99d99", "٣", "²", "\0", "{name}", "{0}", "not", "all", "healer's", "🩸"]
FIGHTING = {"hit", "heal", "treat", "button", "wait", "take_rest", "next_round", "end_fight"}


def mutated(luck):
    lines = [line for line in luck.choice(TEXTS).splitlines() if not line.startswith("text")]
    for _ in range(luck.randint(1, 3)):
        place, other = luck.randrange(len(lines)), luck.choice(lines)
        words = lines[place].split(" ")
        match luck.randrange(6):
            case 0:
                del lines[place]
            case 1:
                lines.insert(place, luck.choice(luck.choice(TEXTS).splitlines()))
            case 2:
                alike = [line for line in lines if line.split("=")[0] == lines[place].split("=")[0]]
                lines[place] = luck.choice(alike)
            case 3:
                lines[place] = re.sub(r"\d+", str(luck.choice([0, 1, 2, 99, 999])), lines[place])
            case _:
                words[luck.randrange(len(words))] = luck.choice([*ODD_WORDS, *other.split() * 5])
                lines[place] = " ".join(words)
    return "\n".join(lines)


def exercise(text, luck):
    campaign = sawbones.new_campaign("custom", luck=luck)
    campaign.play("use_rules", text=text)
    for name in ("Ash", "Bo"):
        campaign.play("add", name=name)
    play_on(campaign, luck, 10, unless=campaign.actions.keys() - FIGHTING)
    play_on(campaign, luck, 4, unless=["use_rules"])
    view, rules = campaign.game.view, campaign.table.house_rules
    for name in campaign.names[:2]:
        assert campaign.status(name)
        view.tracks(campaign[name], rules, True)
        list(view.facts(campaign[name], rules))
        treatments(campaign, name)
        advice(campaign, "hit", Hint, who=name)
    assert all(section.title for section in campaign.game.editor.outline(rules))
    assert sawbones.loads(sawbones.dumps(campaign))[0].tables == campaign.tables
    if luck.random() < 1 / 4:
        show_and_correct(campaign)


def show_and_correct(campaign):
    phone = FakePhone(library_of(storage_with(campaign)).store)
    for page in ("rules", "own_rules", "aftermath", "recap", "players"):
        phone.send("go", page)
        assert not phone.app.screen.crash, page
    played = campaign.table
    with refusable(campaign):
        campaign.strike(max(1, len(campaign.log) - 3))
        if not campaign.question:
            campaign.undo()
    assert campaign.table == played


@pytest.mark.parametrize("batch", range(3))
def test_a_mangled_text_is_refused_by_its_lines_or_plays(batch):
    reasons, played = [], 0
    for seed in range(100 * batch, 100 * batch + 100):
        text = mutated(luck := random.Random(seed))
        try:
            read_text(text)
        except sawbones.Refusal as refusal:
            reasons += refusal.reason.splitlines()
            continue
        exercise(text, luck)
        played += 1
    assert all(re.match(r"Line \d+, |And \d+ more|A game needs", reason) for reason in reasons)
    assert len(reasons) > 20
    assert played > 20
