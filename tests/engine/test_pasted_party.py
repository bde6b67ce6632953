"""A party pasted from a note or a spreadsheet."""

import pytest

from tables import play, refusal, state, table_of


def pasted(text, game="sirius"):
    table = table_of(game)
    play(table, "add_many", text=text)
    return table


@pytest.mark.parametrize(
    "text",
    [
        "Kit,3,4\nJuno Vale,1,6",
        "Kit; 3; 4\r\nJuno Vale; 1; 6\r\n",
        "\ufeffKit\t3\t4\t\t\n\t\t\t\t\nJuno Vale\t1\t6\t\t",
        "FIRST AID,name,Brawn\n4,Kit,3\n\n,,\n6,Juno Vale,1",
        "The crew, session 3\n\nCharacter;Brawn;first_aid\nKit;3;4\nJuno Vale;1;6",
        "Characters\nName,Player,Brawn,First Aid (dice)\nKit,Al,3,4\nJuno Vale,Bo,1,6",
        "\tBrawn\tFirst Aid\nKit\t3\t4\nJuno Vale\t1\t6",
        "\tName\tBrawn\tFirst Aid\n\tKit\t3.0\t4\n\tJuno Vale\t1\t6,0",
        '"Name","Brawn","First Aid"\n"Kit","3","4"\n"Juno Vale","1","6"',
        "The crew:\n- Kit, 3, 4\n- Juno Vale, 1, 6",
        "The crew\n\n1. Kit, First Aid 4, Brawn: 3\n2. Juno Vale, 1, 6",
        "| Name | Brawn | First Aid |\n|---|---|---|\n| Kit | 3 | 4 |\n| Juno Vale | 1 | 6 |",
        "```csv\nKit,3,4\nJuno Vale,1,6\n```",
        "sep=;\nKit;3;4\nJuno Vale;1;6\nTotal;4;10",
        "Name,Brawn,First Aid\nKit,3,4\nName,Brawn,First Aid\nJuno Vale,1,6",
    ],
)
def test_every_way_of_writing_it_gives_the_same_party(text):
    table = pasted(text)
    assert table.names == ["Kit", "Juno Vale"]
    assert [state(table, it, "brawn", "first_aid") for it in table.names] == [(3, 4), (1, 6)]
    assert len(table.table.party) == 2
    table.undo()
    assert table.names == []


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("The crew\nKit,3,4", 1, "a title or a character"),
        ("\nKit,3\n\nJuno,lots", 4, "“lots”"),
        ("Kit,3\nJuno,9", 2, "from 0 to 5"),
        ("Kit,3\nkit,2", 2, "already someone called Kit"),
        ("Kit 3 4", 1, "run together"),
        ("Kit: 3, 4", 1, "run together"),
        ("Kit,3,4\nTarn,3,4\nJuno;1;6", 3, "run together"),
        ("Name,Brawn\nVale, Juno,1", 2, "quotes"),
        ("Name,Brawn\n,1", 2, "name is missing"),
        ("3,Kit", 1, "where a name should be"),
        ("Name,Brawn,brawn\nKit,1,2", 1, "two columns"),
        ("Who,Class,Brawn\nKit,Pilot,2", 1, "“Name”"),
        ("Tarn,4\nName,Brawn\nKit,1", 1, "above the headings"),
        ('Name,Notes\n"Kit,1\nJuno,2', 2, "quote"),
    ],
)
def test_what_is_unclear_is_refused_by_its_line(text, line, cause):
    reason = refusal(table_of("sirius"), "add_many", text=text)
    assert reason.startswith(f"Line {line}: ")
    assert cause in reason


@pytest.mark.parametrize("text", ["", " \n,,\n", "Name,Brawn"])
def test_a_paste_with_nobody_in_it_is_refused(text):
    assert "no character" in refusal(table_of("sirius"), "add_many", text=text)


def test_names_alone_get_the_usual_numbers():
    table = pasted("Kit\n\nUnit 7\nThe Kid 👩\u200d🎨")
    assert table.names == ["Kit", "Unit 7", "The Kid 👩\u200d🎨"]
    assert state(table, "Unit 7", "brawn") == 2


def test_whatever_is_left_out_is_said():
    summary = pasted('Crew\nName,Brwan\n"Vale, Juno",4').last_entry.summary
    assert "Added Vale, Juno. Line 1 is left out" in summary
    assert "“Brwan” is left out" in summary


def test_each_game_reads_its_own_sheet():
    gamers = pasted("Name\tSTR\tEND\tPhysician\nMara\tA\t8\t2", "gamers")
    assert state(gamers, "Mara", "strength", "endurance", "physician") == (10, 8, 2)
    foregone = pasted("Boone, 50, 40, 20, expert", "foregone")
    assert state(foregone, "Boone", "blood", "tears", "tier") == (50, 20, "expert")


def test_a_number_is_known_by_its_initials():
    assert pasted("Name,HP\nAl,23", "custom").table == pasted("Al,23", "custom").table
    assert pasted("Al, HP 23", "custom").table == pasted("Al,23", "custom").table
    foregone = pasted("Name,T,B,S\nBoone,20,50,40", "foregone")
    assert state(foregone, "Boone", "blood", "sweat", "tears") == (50, 40, 20)


def test_initials_that_two_numbers_share_are_left_out():
    table = pasted("Name,P\nMara,3", "gamers")
    assert "The column “P” is left out" in table.last_entry.summary


def test_levels_written_as_letters_are_not_taken_for_initials():
    assert pasted("Mara,A,B,C\nOsei,7,7,7", "gamers").names == ["Mara", "Osei"]


@pytest.mark.parametrize(
    "name", ["[Ana](/pcs/ana_(elf))", "[[Ana]]", "[[pcs/ana|Ana]]", "**Ana**", "- [x] `Ana`"]
)
def test_a_name_loses_its_markdown(name):
    assert pasted(f"{name}, 3\nBo, 2").names == ["Ana", "Bo"]


@pytest.mark.parametrize("heading", ["Enemies:", "## Enemies", "**Enemies:**", "Enemies:,,"])
def test_a_heading_in_mid_list_is_nobody_and_that_is_said(heading):
    table = pasted(f"Ana,3\n{heading}\nOrc,2")
    assert table.names == ["Ana", "Orc"]
    assert "Line 2 is left out" in table.last_entry.summary


@pytest.mark.parametrize("brawn", [",3", ""])
def test_a_stray_quote_never_swallows_rows(brawn):
    text = f'Name{",Brawn" * bool(brawn)},Notes\nAna{brawn},"Tall\nBo{brawn},x\nCy{brawn},6\'2"'
    assert "quote" in refusal(table_of("sirius"), "add_many", text=text)


def test_quotes_inside_a_name_or_a_note_are_kept():
    table = pasted('Name,Notes\n"Doc" Hale,6\'2"\nBo,"two\nlines, ""quoted"""')
    assert (table['"Doc" Hale'].notes, table["Bo"].notes) == ("6'2\"", 'two\nlines, "quoted"')


def test_a_stat_block_is_one_character():
    table = pasted("Goblin\nAC 13\nHP 7\nSpeed 30 ft.", "custom")
    assert table.names == ["Goblin"]
    play(table, "hit", "Goblin", points=3)
    assert state(table, "Goblin", "hit_points") == 4


def test_someone_pasted_hurt_arrives_hurt():
    table = pasted("Name,Blood,Max Blood\nBoone,12,28", "foregone")
    assert state(table, "Boone", "blood", "full_blood") == (12, 28)


def test_a_paste_can_wait_off_stage():
    table = table_of("sirius")
    play(table, "add_many", text="Vex,4", off_stage=True, group="Ambush")
    assert (table["Vex"].on_stage, table["Vex"].role) == (False, "game_master")


def test_outsize_cells_are_read_or_refused():
    assert pasted("Kit,3" + " " * 200_000).names == ["Kit"]
    assert "no character" in refusal(table_of("sirius"), "add_many", text="Name," + "(" * 49_000)
