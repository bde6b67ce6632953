"""The library of templates: searched, shared, undone, stored and backed up."""

import json

import pytest

import sawbones
from sawbones.engine.play import read_form
from sawbones.saves.library import Library
from sawbones.saves.store import CAMPAIGN, TEMPLATES, MemoryStore
from tables import play, refusal, state, table_of

KEY = TEMPLATES + "sirius"
MANY = "Name,Brawn,Notes\n" + "\n".join(f"Drone {n:04},{n % 6},Zaps {n}" for n in range(2000))


def with_ogre(brawn=5):
    table = table_of("sirius", Kit={})
    play(table, "add_templates", text=f"Name,Brawn,Notes\nOgre,{brawn},Hates fire")
    return table


def stored(*campaigns, store=None):
    library = Library(store or MemoryStore())
    for campaign in campaigns:
        library.save(campaign)
    return library


def brawn_of(campaign, template):
    play(campaign, "add_mooks", template=template, name="Probe", count=1)
    return state(campaign, campaign.names[-1], "brawn")


def listed(campaign, search):
    form = read_form(campaign.action("add_mooks"), campaign.position, {"search": search}, {})
    return [choice.label for choice in form.fields[1].choices]


def test_mooks_get_their_templates_numbers_and_private_note():
    table = with_ogre()
    play(table, "add_mooks", template="ogre", count=2)
    assert state(table, "Ogre 2", "brawn") == 5
    assert (table["Ogre 2"].notes, table["Ogre 2"].shared_notes) == ("Hates fire", "")
    assert "Hates" not in table.last_entry.text


def test_adding_templates_is_one_step_that_survives_a_backup():
    table = with_ogre()
    play(table, "add_templates", text="Ogre,1\nTroll,4")
    assert "replacing" in table.last_entry.summary
    (copy,) = sawbones.loads(sawbones.dumps(table))
    copy.undo()
    assert "no template called" in refusal(copy, "add_mooks", template="Troll", count=1)
    (again,) = sawbones.loads(sawbones.dumps(copy))
    assert brawn_of(copy, "Ogre") == 5
    again.redo()
    assert (brawn_of(again, "Ogre"), brawn_of(again, "Troll")) == (1, 4)


def test_a_paste_with_one_bad_row_adds_nothing():
    table = table_of("sirius")
    assert "Line 2" in refusal(table, "add_templates", text="Ogre,5\nTroll,9")
    assert "no numbers" in refusal(table, "add_templates", text="Some stray words")
    assert "already" in refusal(
        with_ogre(), "add_templates", text="Name,Brawn,Notes\nOgre,5,Hates fire"
    )


def test_namesakes_in_one_paste_are_all_kept():
    table = table_of("sirius")
    play(table, "add_templates", text="Ogre,5\nogre,4\nOgre,5")
    assert (len(table.library), brawn_of(table, "Ogre"), brawn_of(table, "Ogre (2)")) == (2, 5, 4)


@pytest.mark.parametrize("later", [{"text": "Ogre,1"}, {"template": "Ogre"}])
def test_a_correction_keeps_mooks_whose_template_has_changed_or_gone(later):
    table = with_ogre()
    play(table, "hit", "Kit", points=2)
    play(table, "add_mooks", template="Ogre", count=2)
    play(table, "add_templates" if "text" in later else "forget_template", **later)
    library = dict(table.library.creatures)
    table.amend(3, points=3)
    table.amend(2, count=3)
    assert [state(table, f"Ogre {n}", "brawn") for n in (1, 2, 3)] == [5, 5, 5]
    assert table.library.creatures == library


def test_correcting_the_template_renames_the_mooks():
    table = with_ogre()
    play(table, "add_mooks", template="Guard", count=2)
    table.amend(1, template="Ogre")
    assert table.names == ["Kit", "Ogre 1", "Ogre 2"]
    assert state(table, "Ogre 2", "brawn") == 5


def test_a_search_lists_the_likeliest_first():
    table = table_of("sirius")
    names = ["Half-Ogre", "Ogre Zombie", "Ögre", "Young Ogre", "Troll", "Imp", "Elf"]
    play(table, "add_templates", text="\n".join(f"{name},1" for name in names))
    assert listed(table, "OGR") == ["Ögre", "Ogre Zombie", "Young Ogre", "Half-Ogre"]
    assert listed(table, "zom og") == ["Ogre Zombie"]
    assert listed(table, "dragon") == []
    assert "Did you mean Troll?" in refusal(table, "add_mooks", template="Trol", count=1)


def test_a_games_campaigns_share_it_and_each_undoes_only_its_own_change():
    first, second, other_game = with_ogre(), table_of("sirius"), table_of("gamers")
    store = stored(first, second, other_game).store
    device = Library(store)
    first, second = device.load(first.id), device.load(second.id)
    assert len(device.load(other_game.id).library) == 0
    assert brawn_of(second, "Ogre") == 5
    play(second, "new_template", name="Ogre", brawn=2)
    first.undo()
    device.save(first)
    device.erase(first.id)
    assert brawn_of(Library(store).load(second.id), "Ogre") == 2


def test_a_hit_neither_reads_nor_writes_two_thousand_templates():
    class Watched(MemoryStore):
        touched = frozenset()

        def get(self, key):
            self.touched |= {key}
            return super().get(key)

        def set(self, key, text):
            self.touched |= {key}
            super().set(key, text)

    table = table_of("sirius", Kit={})
    play(table, "add_templates", text=MANY)
    store = stored(table, store=Watched()).store
    store.touched = frozenset()
    device = Library(store)
    play(table := device.load(table.id), "hit", "Kit", points=1)
    device.save(table)
    assert KEY not in store.touched
    assert len(store.get(CAMPAIGN + table.id)) < 10_000
    assert brawn_of(table, "Drone 1999") == 1999 % 6


def test_a_restored_backup_replaces_no_template_and_brings_back_deleted_ones():
    here, backup = with_ogre(2), sawbones.dumps(with_ogre(5))
    device = stored(here, *sawbones.loads(backup), *sawbones.loads(backup))
    assert (len(here.library), brawn_of(here, "Ogre"), brawn_of(here, "Ogre (2)")) == (2, 2, 5)
    backup = device.export([here.id])
    play(here, "forget_template", template="Ogre")
    device.save(*sawbones.loads(backup))
    assert brawn_of(here, "Ogre") == 2


def test_templates_that_do_not_fit_are_a_campaign_that_is_not_saved():
    table = table_of("sirius", Kit={})
    device = stored(table, store=MemoryStore(quota=9000))
    play(table, "add_templates", text=MANY)
    device.save(table)
    assert table.id in device.unsaved
    assert len(sawbones.loads(device.export([table.id]))[0].library) == 2000
    table.undo()
    device.save(table)
    assert not device.unsaved


def test_a_damaged_library_costs_no_campaign_and_is_never_written_over():
    table = with_ogre()
    store = stored(table).store
    store.set(KEY, damaged := store.get(KEY)[:-12])
    device = Library(store)
    play(table := device.load(table.id), "new_template", name="Imp")
    assert "can't be read" in device.templates.problems["sirius"]
    device.save(table)
    assert json.loads(device.export([table.id]))["unreadable"] == {KEY: damaged}


def test_a_backup_whose_templates_are_damaged_says_so():
    backup = json.loads(sawbones.dumps(with_ogre()))
    backup["templates"]["sirius"]["changes"][0][2] = "AAAA"
    with pytest.raises(sawbones.Refusal, match="templates"):
        sawbones.loads(json.dumps(backup))


def test_all_that_a_search_finds_can_be_deleted_at_once():
    table = with_ogre()
    play(table, "add_templates", text=MANY)
    play(table, "forget_template", search="drone", all_found=True)
    assert list(table.library.creatures) == ["ogre"]
    table.undo()
    assert len(table.library) == 2001


def test_old_changes_are_joined_and_nothing_is_lost():
    table = table_of("sirius")
    for number in range(210):
        play(table, "new_template", name=f"Imp {number}")
    assert len(table.library.changes) < 120
    for _ in range(100):
        table.undo()
    assert len(table.library) == 110
