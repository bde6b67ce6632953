"""What the preview of a correction says of the table as a whole."""

from tables import play, table_of


def test_a_preview_says_when_it_would_be_someone_elses_turn():
    table = table_of("sirius", Kit={})
    play(table, "add_mooks", template="Ganger", count=2)
    play(table, "turn_order", who=["Kit", "Ganger 1", "Ganger 2"])
    play(table, "next_turn")
    table.start_correction(2, {"who": [table[it].id for it in ("Kit", "Ganger 2", "Ganger 1")]})
    preview = [it.changes for it in table.correction.differences]
    assert preview == [
        [
            "Turn order: Kit, Ganger 1 and Ganger 2 → Kit, Ganger 2 and Ganger 1",
            "Whose turn it is: Ganger 1 → Ganger 2",
        ]
    ]
