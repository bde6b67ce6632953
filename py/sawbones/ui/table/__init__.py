"""The table screen: the header, a row for each character, the last result and the dock."""

from sawbones.ui.table.bars import NO_RECENT_LOG, RecentLog, dock, head
from sawbones.ui.table.foot import Foot
from sawbones.ui.table.last_result import result
from sawbones.ui.table.rows import Rows, groups, roster

__all__ = [
    "NO_RECENT_LOG",
    "Foot",
    "RecentLog",
    "Rows",
    "dock",
    "groups",
    "head",
    "result",
    "roster",
]
