"""Fields: the one source of a form's controls, its parsing, its errors and its log caption."""

from sawbones.engine.forms.fields import AnyField, Field, Pasted, Search, Text, Toggle, Values
from sawbones.engine.forms.numbers import Duration, Number, Numbers
from sawbones.engine.forms.picks import (
    Choice,
    NumberPick,
    Pick,
    Sequenced,
    Several,
    choices_of,
    first_allowed,
)
from sawbones.engine.forms.saved import fields_of, one_of, one_of_numbers, saved
from sawbones.engine.forms.split import Shares, Split, levelling

__all__ = [
    "AnyField",
    "Choice",
    "Duration",
    "Field",
    "Number",
    "NumberPick",
    "Numbers",
    "Pasted",
    "Pick",
    "Search",
    "Sequenced",
    "Several",
    "Shares",
    "Split",
    "Text",
    "Toggle",
    "Values",
    "choices_of",
    "fields_of",
    "first_allowed",
    "levelling",
    "one_of",
    "one_of_numbers",
    "saved",
]
