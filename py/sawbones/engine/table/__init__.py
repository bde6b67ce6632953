"""What a campaign holds, as plain data: the table and its characters, the log, and the rulebook."""

from sawbones.engine.table.characters import (
    PARTY,
    ROLES,
    AnyCharacter,
    Character,
    Condition,
    P,
    Role,
    Scar,
    clone,
)
from sawbones.engine.table.groups import by_group, shortcuts_among
from sawbones.engine.table.log import Answer, Entry, Inputs, Line, Log, LoggedTerm, Value
from sawbones.engine.table.rulebook import ORIGINS, UNOFFICIAL, Origin, Rule, Rulebook, Term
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
from sawbones.engine.table.turns import acting_now, group_slot, slot_name, slot_of, whose_turn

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
    "acting_now",
    "by_group",
    "clone",
    "declared_stats",
    "group_slot",
    "in_play",
    "mark",
    "on_sheet",
    "reading",
    "round_length",
    "shortcuts_among",
    "slot_name",
    "slot_of",
    "whose_turn",
]
