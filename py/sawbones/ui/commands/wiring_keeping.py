"""More commands."""

from sawbones.ui.commands import importing, putting_away
from sawbones.ui.commands.tap import Command

COMMANDS: dict[str, Command] = {
    "read_log": importing.read_log,
    "import_without_old_log": importing.import_without_old_log,
    "save_old_evenings": putting_away.save_file,
    "put_off_making_room": putting_away.put_off,
}
