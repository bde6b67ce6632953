"""More commands."""

from sawbones.ui.commands import own_rules
from sawbones.ui.commands.tap import Command

COMMANDS: dict[str, Command] = {
    "start_with_rules": own_rules.start,
    "use_rules_here": own_rules.use_here,
    "send_rules": own_rules.send_file,
}
