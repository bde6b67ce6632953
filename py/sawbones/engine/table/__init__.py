"""What a campaign holds, as plain data: the table and its characters, the log, and the rulebook."""

from sawbones.engine.table.characters import (
    PARTY,
    ROLES,
    AnyCharacter,
    Character,
    Condition,
    Hurt,
    P,
    Role,
    Scar,
    clone,
    joining_number,
)
from sawbones.engine.table.conditions import condition_words, time_left, without_turns
from sawbones.engine.table.groups import by_group, shortcuts_among
from sawbones.engine.table.log import Answer, Entry, Inputs, Line, Log, LoggedTerm, Value
from sawbones.engine.table.rulebook import ORIGINS, UNOFFICIAL, Origin, Rule, Rulebook
from sawbones.engine.table.sheet import Change, Sheet, Standing
from sawbones.engine.table.stats import Stat, declared_stats, in_play, mark, on_sheet, reading
from sawbones.engine.table.table import (
    AnyTable,
    H,
    HouseRules,
    NothingShared,
    S,
    Table,
    Template,
    round_length,
)
from sawbones.engine.table.turns import (
    group_slot,
    in_slot,
    slot_name,
    slot_of,
    whose_turn,
)
from sawbones.engine.table.working import Term, counting, limited, total
from sawbones.engine.table.wounds import Wound

__all__ = [
    "ORIGINS",
    "PARTY",
    "ROLES",
    "UNOFFICIAL",
    "Answer",
    "AnyCharacter",
    "AnyTable",
    "Change",
    "Character",
    "Condition",
    "Entry",
    "H",
    "HouseRules",
    "Hurt",
    "Inputs",
    "Line",
    "Log",
    "LoggedTerm",
    "NothingShared",
    "Origin",
    "P",
    "Role",
    "Rule",
    "Rulebook",
    "S",
    "Scar",
    "Sheet",
    "Standing",
    "Stat",
    "Table",
    "Template",
    "Term",
    "Value",
    "Wound",
    "by_group",
    "clone",
    "condition_words",
    "counting",
    "declared_stats",
    "group_slot",
    "in_play",
    "in_slot",
    "joining_number",
    "limited",
    "mark",
    "on_sheet",
    "reading",
    "round_length",
    "shortcuts_among",
    "slot_name",
    "slot_of",
    "time_left",
    "total",
    "whose_turn",
    "without_turns",
]
