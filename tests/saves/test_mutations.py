"""Real saves, changed at random: each loads and plays on, or is refused with a reason."""

import json
import random
from collections import Counter
from copy import deepcopy
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sawbones
from random_play import play_on
from saves.samples import (
    EVERY_GAME,
    PATIENT,
    backup_of,
    everything,
    in_play,
    long_backup,
    loosened,
    repacked,
    stored,
)
from sawbones.engine.campaign.history import Earlier
from sawbones.engine.table import Log
from sawbones.saves import backup, handoff, untrusted
from sawbones.saves.codec import to_json
from sawbones.saves.library import Library
from sawbones.saves.pages import large_page
from sawbones.saves.store import MemoryStore
from sawbones.ui.app import App
from sawbones.ui.commands.campaigns import Arrived
from ui.fake_phone import FakeDevice

MARKUP = '"><marquee>'
NUMBERS = [0, 1, -1, 2, 3, 5, 15, 20, 99, 200, 900, 86_401, 630_720_000, 86_399_913_599, 10**12]
TEXTS = ["", " ", MARKUP, "c1", "c999", "\ud800", "\0", "x" * 81, "physical", "bleeding", "wound"]
TEXTS += ["mook", "rounds", "1880-02-30", "9999-12-31", "Party"]
ANYTHING = [None, True, 1.5, 10**30, "7", [], {}, [[]], [1], ["c1"], {"c1": 1}, {MARKUP: 1}]


def slots(value):
    """Yield every (container, key) inside a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def mutate(save, luck):
    """Mostly keep the type, since a wrong one never gets as far as the rules."""
    table = save["table"]
    hurt = [it for it in table["characters"].values() if it["name"] in (PATIENT, "Late")]
    parts = [hurt, hurt, hurt, table, table["house_rules"], save["habits"], save["unfinished"]]
    parts += [save["undo"][:3], save["redo"], save["log"][-2:], save]
    change_somewhere(luck.choice([part for part in parts if any(slots(part))]), luck)


def change_somewhere(part, luck):
    holder, key = luck.choice([*slots(part)])
    old, way = holder[key], luck.random()
    if way < 0.1:
        del holder[key]
    elif way < 0.2:
        holder[key] = deepcopy(luck.choice(ANYTHING))
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, int):
        holder[key] = luck.choice([old + 1, old - 1, -old, *NUMBERS])
    elif isinstance(old, str):
        holder[key] = luck.choice(TEXTS)
    elif isinstance(old, dict):
        old[luck.choice([*TEXTS, "dazed", "out", "unit", "healer"])] = luck.choice(NUMBERS + TEXTS)
    elif isinstance(old, list):
        old.append(deepcopy(luck.choice(old or TEXTS)))


def send(app, *command):
    frame = app.handle(*command)
    assert not app.screen.crash
    assert not app.screen.library.unsaved
    assert "<marquee" not in "".join(frame.parts.values())


def arrive(text):
    """Paste a text and add what it holds. Return the app, or None if the text was refused."""
    store = MemoryStore()
    app = App(store, FakeDevice())
    app.start()
    before = dict(store.texts)
    send(app, "paste", "", {"text": [text]})
    if app.screen.campaign:  # A player's hand-off opens on their card at once.
        send(app, "open_as_a_campaign")
        return app
    assert store.texts == before
    if isinstance(app.screen.page, Arrived):
        send(app, "admit")
    elif app.screen.page.campaigns:
        send(app, "import")
    else:
        assert len(app.screen.page.problems[0]) > len("Nothing was imported. ")
        return None
    return app


def visit_screens(app):
    campaign = app.screen.campaign
    commands = [("undo",)] if campaign.question else []
    commands += [("working", ":0"), ("go", "log"), ("go", "campaign"), ("go", "home")]
    for who in list(campaign.table.characters)[-3:-1]:
        commands += [("go", f"aftermath:{who}"), ("go", f"character:{who}"), ("to_table",)]
        commands += [("hit", who), ("open", json.dumps(["correct", {"who": who}]))]
    for command in [*commands, ("back",), ("redo",), *[("undo",)] * 4]:
        send(app, *command)


def play_and_save(campaign, luck):
    library, campaign.luck = Library(MemoryStore()), luck
    for _ in range(6):
        play_on(campaign, luck, 1)
        library.save(campaign)
    assert everything(Library(library.store).load(campaign.id)) == everything(campaign)


def try_a_backup(game, luck):
    file = json.loads(backup_of(game))
    save = file["campaigns"][0]["save"]
    # A long history would only slow each try down.
    del loosened(save)["undo"][3:], save["pages"][:], save["log"][:-4]
    mutate(save, luck)
    if app := arrive(json.dumps(file)):
        # A copy answers the open question, and the app cancels it.
        play_and_save(*sawbones.loads(sawbones.dumps(app.screen.campaign)), luck)
        visit_screens(app)
    return app is not None


@cache
def card_of(game):
    campaign = in_play(game)
    return sawbones.dumps(handoff.read_code(handoff.code_for(campaign, campaign[PATIENT].id)))


def try_a_hand_off(game, luck):
    (bundle,) = json.loads(card_of(game))["campaigns"]
    mutate(bundle["save"], luck)
    packed = untrusted.pack(json.dumps(bundle)).replace("+", "-").replace("/", "_")
    if app := arrive(handoff.PREFIX + packed):
        play_and_save(app.screen.campaign, luck)
    return app is not None


@pytest.mark.parametrize("attempt", [try_a_backup, try_a_hand_off])
@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_changed_save_plays_on_or_is_refused(game, attempt):
    loaded = Counter()

    @settings(max_examples=80)
    @given(st.integers(0, 2**32))
    def check(seed):
        loaded[attempt(game, random.Random(seed))] += 1

    check()
    assert min(loaded[True], loaded[False]) >= 8


@cache
def short_with_every_part():
    """The long backup, with only as much log as its parts need, and that in one large page."""
    (campaign,) = sawbones.loads(long_backup())
    plan = campaign.correction.plan
    campaign.cancel()
    campaign.keep_in_reach(44)
    log = json.loads(to_json(list(campaign.log)[-45:]))
    campaign.corrections = [it._replace(log_length=45) for it in campaign.corrections]
    campaign.log = Log([large_page(log[:-7])], list(campaign.log)[-7:])
    campaign.earlier = [Earlier(it.table, it.minor) for it in campaign.earlier]
    campaign.resume_correction(plan)
    return stored(campaign).export([campaign.id])


def change_a_long_campaign(bundle, part, luck):
    save = bundle["save"]
    if part == "a pack":
        pack = save["older_undo"][0]
        pack[0], pack[2] = repacked(pack[2], lambda steps: change_somewhere(steps, luck))
    elif part == "a large page":
        (old,) = bundle["pages"].values()
        name, text = repacked(old, lambda page: change_somewhere(page, luck))
        bundle["pages"], save["pages"][0][0] = {name: text}, name
    else:
        change_somewhere(save[part], luck)


@pytest.mark.parametrize(
    "part", ["older_undo", "a pack", "pages", "a large page", "redo", "corrections", "correction"]
)
def test_a_changed_history_can_be_gone_through_or_is_refused(part):
    flawed = 0
    for seed in range(25):
        luck, file = random.Random(seed), json.loads(short_with_every_part())
        change_a_long_campaign(file["campaigns"][0], part, luck)
        try:
            (campaign,), problems = backup.read_backup(json.dumps(file))
        except sawbones.Refusal:
            assert part in ("pages", "a large page")
            flawed += 1
            continue
        flawed += bool(problems)
        library = stored(campaign)
        campaign.cancel()
        while campaign.undone:
            campaign.redo()
        while campaign.can_undo:
            campaign.undo()
        library.save(campaign)
        assert everything(Library(library.store).load(campaign.id)) == everything(campaign)
    assert flawed >= 3


@settings(max_examples=100)
@given(st.integers(0, 10**6), st.integers(0, 40), st.binary(max_size=6))
def test_a_backup_with_bytes_changed_is_read_or_refused(place, cut, put):
    file = backup_of("sirius").encode()
    place %= len(file)
    try:
        (campaign,) = sawbones.loads(file[:place] + put + file[place + cut :])
    except sawbones.Refusal as refusal:
        assert refusal.reason.endswith((".", ".)"))  # noqa: PT017
    else:
        assert everything(*sawbones.loads(sawbones.dumps(campaign))) == everything(campaign)
