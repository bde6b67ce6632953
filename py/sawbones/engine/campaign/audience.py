"""Which parts of the log belong to the story, and which of those the players may see."""

from sawbones.engine.actions.catalogue import actions_of
from sawbones.engine.game import AnyGame
from sawbones.engine.play.naming import NamesAnother
from sawbones.engine.table import AnyTable, Entry, Line


def is_shown(entry: Entry) -> bool:
    """A turn or a round is worth a line only if something came of it."""
    return not entry.minor or entry.corrected or any(line.headline for line in entry.lines)


def is_bookkeeping(game: AnyGame, entry: Entry) -> bool:
    """A hand-off is logged under an id that no action has. A gap in the log has no id at all."""
    action = actions_of(game).get(entry.action)
    return action.about.bookkeeping if action else bool(entry.action)


def players_lines(game: AnyGame, table: AnyTable, entry: Entry) -> list[Line]:
    """Return an entry's result as the players may read it, which may be nothing.

    Never fall back on its caption, which holds the game master's inputs.
    """
    if is_bookkeeping(game, entry):
        return []
    lines = [line for line in entry.lines if line.headline and _is_open(table, line)]
    action = actions_of(game).get(entry.action)
    if action and issubclass(action, NamesAnother):
        named = table.characters.get(str(entry.inputs.get(action.named_input)))
        if named and not named.on_stage:
            return [line for line in lines if line.grave or line.rule != action.named_under.id]
    return lines


def _is_open(table: AnyTable, line: Line) -> bool:
    character = table.characters.get(line.who)
    if character and not character.on_stage:
        return False
    if line.audience == "unknown":
        # A line about nobody in particular, or about someone who has left, might say anything.
        return character is not None and character.in_party
    if line.audience == "all" and character:
        return character.in_party  # they may have become the game master's since
    return line.audience != "game_master"
