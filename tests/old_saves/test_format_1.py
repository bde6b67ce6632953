"""What format 1 left unsaid, and what is damaged in it, comes over with the least loss."""

import json

import pytest

import sawbones
from old_saves.freeze import folder_of
from saves.samples import PATIENT, everything, played
from sawbones.saves import backup
from sawbones.saves.library import Library
from sawbones.saves.store import CAMPAIGN, PAGE, MemoryStore


def changed(change=lambda _: None, game="gamers"):
    file = json.loads((folder_of(1) / f"{game}.json").read_text("ascii"))
    change(file["campaigns"][0]["save"])
    return json.dumps(file)


def patient(save):
    return next(it for it in save["table"]["characters"].values() if it["name"] == PATIENT)


def storage_of_format_1():
    (bundle,), store = json.loads(changed())["campaigns"], MemoryStore()
    store.texts = {f"{PAGE}old:{name}": text for name, text in bundle["pages"].items()}
    store.texts[CAMPAIGN + "old"] = json.dumps(bundle["save"], separators=(",", ":"))
    return store


def test_an_open_question_comes_back_with_its_dice():
    rolled = ["damage", 9, "app", ["6", "3"]]

    def with_the_apps_dice(save):
        save["unfinished"][1]["weapon"] = "medium"
        save["unfinished"][2][:] = [rolled]

    (campaign,) = sawbones.loads(changed(with_the_apps_dice))
    while campaign.question:
        campaign.let_app_answer()
    assert list(campaign.last_entry.answers[0][:4]) == rolled


@pytest.mark.parametrize(
    ("group", "mook", "asks", "role"),
    [
        ("Party", False, True, "player"),
        ("party", False, False, "player"),
        ("Rivals", False, True, "game_master"),
        ("Party", True, True, "game_master"),
        ("Party", True, False, "mook"),
    ],
)
def test_two_switches_and_a_group_become_a_role(group, mook, asks, role):
    text = changed(lambda save: patient(save).update(group=group, mook=mook, asks=asks))
    assert sawbones.loads(text)[0][PATIENT].role == role


def test_a_party_under_another_name_is_still_the_party():
    def rename(save):
        for character in save["table"]["characters"].values():
            character["group"] = character["group"].replace("Party", "Crew")

    assert sawbones.loads(changed(rename))[0][PATIENT].role == "player"


def test_an_invisible_name_becomes_one_that_can_be_read():
    def hide(save):
        patient(save).update(name="\u200b", group="\u3164")
        save["table"]["name"] = "\u2800"

    (campaign,) = sawbones.loads(changed(hide))
    (name,) = [it for it in campaign.names if it.startswith("Unnamed")]
    assert (campaign[name].group, campaign.table.name) == ("Unnamed group", "Unnamed campaign")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda save: save["undo"][30].update(characters=7), "Undo can't go back"),
        (lambda save: save.pop("undo"), "Undo can't go back"),
        (lambda save: save["redo"][0].update(options=7), "can't be redone"),
        (lambda save: save.pop("redo_log"), "can't be redone"),
        (lambda save: save.update(redo_log=[7]), "can't be redone"),
        (lambda save: save.update(habits=None), "were reset"),
        (lambda save: save.update(unfinished=["hit", {}, [7], False]), "unfinished action"),
        (lambda save: save["log"][-2]["lines"][0].pop(), "1 log entry can't be read"),
    ],
)
def test_a_damaged_side_part_costs_only_itself(change, said):
    (whole,) = sawbones.loads(changed())
    (campaign,), (problem,) = backup.read_backup(changed(change))
    assert said in problem
    assert (campaign.table, len(campaign.log)) == (whole.table, len(whole.log))


def test_its_stored_pages_are_never_rewritten():
    store = storage_of_format_1()
    pages = {key: text for key, text in store.texts.items() if key.startswith(PAGE)}
    library = Library(store)
    campaign = library.load("old")
    campaign.cancel()
    for _ in range(800):
        campaign.play("wait", amount=1, unit="seconds")
    library.save(campaign)
    assert max(page.size for page in campaign.log.pages) > 200
    assert store.texts.items() >= pages.items()
    assert everything(Library(store).load("old")) == everything(campaign)


def test_it_can_give_up_its_undo_steps_and_still_open():
    store, newcomer = storage_of_format_1(), played("sirius", 0)
    store.quota = store.used()
    Library(store).save(newcomer)
    library = Library(store)
    assert library.load(newcomer.id).table == newcomer.table
    assert (library.load("old").earlier, library.flaws["old"]) == ([], [])
