"""Years of log and a full undo history are kept whole, and cost a tap or a start nothing."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sawbones
from evenings import play_until
from saves.samples import everything, long_backup, played, repacked, stored
from sawbones.engine.limits import MOST_STEPS
from sawbones.saves import backup, untrusted, writing
from sawbones.saves.codec import Damaged, to_json
from sawbones.saves.columns import check_columns, entries_in_columns, from_columns, to_columns
from sawbones.saves.library import Library
from sawbones.saves.pages import PAGE_ENTRIES, PackedPage, name_of
from sawbones.saves.store import CAMPAIGN, PAGE
from sawbones.saves.tables import TableReader


def calls_to(monkeypatch, holder, name):
    real, calls = getattr(holder, name), []
    monkeypatch.setattr(holder, name, lambda *args: calls.append(args) or real(*args))
    return calls


def test_a_start_and_a_hit_leave_a_thousand_steps_packed(monkeypatch):
    campaign = played("sirius", 0)
    campaign.play("hit", "Kit", points=1)
    for _ in range(MOST_STEPS):
        campaign.play("next_round")
    store = stored(campaign).store
    unpacked = calls_to(monkeypatch, untrusted, "unpack")
    read = calls_to(monkeypatch, TableReader, "changed")
    library = Library(store)
    copy = library.load(campaign.id)
    library.open(copy)
    encoded = calls_to(monkeypatch, writing, "_change")
    copy.play("hit", "Kit", points=1)
    library.save(copy)

    assert (len(copy.earlier), unpacked, len(encoded)) == (MOST_STEPS, [], 1)
    assert len(read) <= PAGE_ENTRIES
    assert Library(store).load(campaign.id).earlier[:-1] == campaign.earlier[1:]


def test_storage_follows_undo_and_corrections_in_and_out_of_packs():
    luck, campaign = random.Random(5), played("sirius", 130)
    library = stored(campaign)
    twin = played("sirius", 130)  # never stored, so never packed
    for _ in range(25):
        back, ahead = luck.randint(0, 45), luck.randint(0, 50)
        for it in (campaign, twin):
            for _ in range(min(back, len(it.earlier))):
                it.undo()
            for n in range(ahead):
                it.play("wait", amount=n + 1, unit="seconds")
            if ahead:
                it.amend(1 + back % ahead, amount=99)
        library.save(campaign)
        library = Library(library.store)
        campaign = library.load(campaign.id)
        assert library.flaws[campaign.id] == []
    assert (campaign.earlier, campaign.corrections) == (twin.earlier, twin.corrections)


def test_pages_are_bound_between_fights_and_lose_nothing():
    campaign, bound_in_a_fight = played("gamers", 0), []
    library = stored(campaign)

    def save():
        before = sum(page.final for page in campaign.log.pages)
        library.save(campaign)
        if sum(page.final for page in campaign.log.pages) > before:
            bound_in_a_fight.append(bool(campaign.table.fights))

    play_until(campaign, random.Random(1), 520, save)
    twin = played("gamers", 0)
    play_until(twin, random.Random(1), 520)
    assert bound_in_a_fight == [False]
    assert list(Library(library.store).load(campaign.id).log) == twin.log.recent
    assert sum(key.startswith(PAGE) for key in library.store.texts) == len(campaign.log.pages)


def test_with_no_room_to_bind_pages_play_is_saved_all_the_same():
    campaign = played("sirius", 0)
    campaign.play("hit", "Kit", points=1)
    for _ in range(500):
        campaign.play("next_round")
    library = stored(campaign)
    library.store.quota = library.store.used() + 900
    campaign.play("end_fight")
    library.save(campaign)
    assert (library.unsaved, library.undo_steps_shed) == ({}, {})
    assert not any(page.final for page in campaign.log.pages)
    assert everything(Library(library.store).load(campaign.id)) == everything(campaign)


TEXTS = st.text("01279%s{}\n٣²é ", max_size=8)
VALUES = st.sampled_from([0, 1, True, False, "1", [1], [True], {"a": 1}])
LINES = st.lists(st.tuples(VALUES, TEXTS, TEXTS, TEXTS, VALUES), max_size=4)
ANSWERS = st.lists(st.tuples(TEXTS, VALUES), max_size=3)
ENTRIES = st.fixed_dictionaries({"answers": ANSWERS, "at": VALUES, "lines": LINES})


@given(st.lists(ENTRIES, min_size=1, max_size=5))
def test_columns_give_back_any_entries_letter_for_letter(entries):
    page = json.loads(json.dumps(to_columns(entries)))
    back = from_columns(page, 10**6)
    assert json.dumps(back, sort_keys=True) == json.dumps(entries, sort_keys=True)


@pytest.mark.parametrize("read", [from_columns, entries_in_columns, check_columns])
def test_columns_that_repeat_to_too_much_are_refused(read):
    page = to_columns([{"answers": [], "caption": "x" * 1000, "lines": []}] * 100)
    with pytest.raises(ValueError, match="more than a page"):
        read(page, 50_000)


def page_of(columns, size):
    text = untrusted.pack(to_json(columns))
    return PackedPage(name_of(text), size, True, text)


def spoilt_columns(page):
    """Yield the page with one fault, of each kind and in each column in turn."""
    yield page | {"digits": page["digits"][1:]}
    one_answer_too_many = [(values, [*picks, 1]) for values, picks in page["answers"]]
    yield page | {"answers": one_answer_too_many}
    for part in ("entries", "lines", "answers"):
        for place, (values, picks) in enumerate(page[part]):
            before, after = page[part][:place], page[part][place + 1 :]
            yield page | {part: before + after}
            for column in (
                ([*values[:-1], 1.5], picks),
                (values[:-1], picks),
                (values, picks[:-1]),
                (values, [*picks[:-1], len(values) + 1]),
            ):
                yield page | {part: [*before, column, *after]}


def test_the_check_of_a_page_refuses_what_reading_it_would():
    entries = list(played("gamers", 30).log)
    columns = to_columns(json.loads(to_json(entries)))
    page_of(columns, len(entries)).check()
    assert page_of(columns, len(entries)).entries() == entries
    spoilt = [page_of(it, len(entries)) for it in spoilt_columns(columns)]
    for page in (page_of(columns, len(entries) + 1), *spoilt):
        with pytest.raises(Damaged) as reading:
            page.entries()
        with pytest.raises(Damaged) as checking:
            page.check()
        assert checking.value.reason == reading.value.reason


def test_corrections_made_undone_and_open_all_come_back():
    (campaign,) = sawbones.loads(long_backup())
    assert (len(campaign.corrections), len(campaign.undone)) == (1, 1)
    entries = len(campaign.log)
    campaign.confirm_correction()
    assert len(campaign.log) == entries - 1


def test_a_step_keeps_the_date_of_a_character_who_is_otherwise_the_same():
    campaign = played("sirius", 0)
    campaign.play("wait", amount=1, unit="seconds")
    was, characters = campaign["Kit"], campaign.table.characters
    dated = characters | {was.id: replace(was, changed_at=was.changed_at + 9)}
    campaign.table = replace(campaign.table, characters=dated)
    (copy,) = sawbones.loads(sawbones.dumps(campaign))
    copy.undo()
    assert copy["Kit"].changed_at == was.changed_at


def spoilt_long(change):
    file = json.loads(long_backup())
    change(file["campaigns"][0]["save"])
    return json.dumps(file)


def with_a_bad_step(pack):
    pack[0], pack[2] = repacked(pack[2], lambda steps: steps[3].update(clock=-5))


@pytest.mark.parametrize("harm", [lambda pack: pack.__setitem__(2, pack[2][1:]), with_a_bad_step])
def test_a_damaged_pack_costs_only_itself_and_older_steps(harm):
    (whole,) = sawbones.loads(long_backup())
    save = json.loads(long_backup())["campaigns"][0]["save"]
    nearer = len(save["undo"]) + len(save["older_undo"][0][1])
    (campaign,), (problem,) = backup.read_backup(spoilt_long(lambda it: harm(it["older_undo"][1])))
    assert "Undo can't go back" in problem
    assert (campaign.table, campaign.earlier) == (whole.table, whole.earlier[-nearer:])


def test_a_stored_step_that_is_refused_only_when_undo_reaches_it_changes_nothing():
    campaign = played("sirius", 100)
    store = stored(campaign).store
    save = json.loads(store.texts[CAMPAIGN + campaign.id])
    with_a_bad_step(save["older_undo"][0])
    store.texts[CAMPAIGN + campaign.id] = json.dumps(save)
    copy = Library(store).load(campaign.id)
    for _ in save["undo"]:
        copy.undo()
    before = sawbones.dumps(copy)
    with pytest.raises(sawbones.Refusal, match="Part of the save is damaged"):
        copy.undo()
    assert sawbones.dumps(copy) == before


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda save: save["corrections"][0][1].__setitem__(0, 900), "Undo can't take some"),
        (lambda save: save.update(corrections=7), "Undo can't take some"),
        (lambda save: save["redo"][0].__setitem__(0, 900), "can't be redone"),
        (lambda save: save["correction"].__setitem__(0, 900), "correction that was under way"),
    ],
)
def test_a_damaged_correction_costs_only_itself(change, said):
    (whole,) = sawbones.loads(long_backup())
    (campaign,), (problem,) = backup.read_backup(spoilt_long(change))
    assert said in problem
    assert (campaign.table, campaign.earlier) == (whole.table, whole.earlier)
