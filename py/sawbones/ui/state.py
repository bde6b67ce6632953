"""What is on screen: the open campaign, the pages over its table, and the sheet over those."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.correcting import Correction
from sawbones.engine.forms import AnyField
from sawbones.engine.odds import Advice, Tone
from sawbones.engine.play import Action, Form, Question
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyTable, Entry
from sawbones.saves.library import Library
from sawbones.ui.device import Device
from sawbones.ui.page import KINDS, Page

FormData = dict[str, list[str]]
P = TypeVar("P", bound=Page)


@dataclass(eq=False)
class Draft:
    """What has been tapped or typed so far, in an action's form or an open question."""

    given: dict[str, Any] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)  # "" holds one that is about no field
    unfolded: set[str] = field(default_factory=set)  # numbers whose stepper is showing
    mended: dict[str, str] = field(default_factory=dict)  # errors since cleared, whose room is kept


class Filled(NamedTuple):
    form: Form[Action]
    fields: list[AnyField]  # those on screen
    folded: list[AnyField]  # those behind “More”
    trigger: AnyField | None  # the one whose values are the buttons that play it
    refusal: str  # why it can't be played as it stands


@dataclass(eq=False)
class FormSheet:
    action: str
    draft: Draft
    who: str = ""  # the character that it was opened for
    only: str = ""  # the one field to show, where the rest are to be left as they are
    advice: list[Advice] = field(default_factory=list)
    advice_is_stale: bool = False
    odds_to_come: Iterator[Advice] | None = None
    found: list[Advice] = field(default_factory=list)  # the advice being worked out
    opened_with: dict[str, Any] = field(default_factory=dict)
    table: AnyTable | None = None  # as it stood when the draft was last in view
    is_resumed: bool = False  # it holds what was entered before it was last closed
    overtaken: list[str] = field(default_factory=list)  # labels of fields that play has reset
    filled: tuple[object, Filled] | None = None  # what it was last read from, and how it read
    is_trial: bool = False  # its rule is only being tried, so it is never played


@dataclass(eq=False)
class EntrySheet:
    """An entry of the log, with its working."""

    campaign: Campaign
    entry: Entry
    number: int  # of entries before it, which play beside the sheet leaves alone; 0 if out of reach
    shows_rules: bool = False

    @property
    def back(self) -> int:
        return len(self.campaign.log) - self.number


Part = Literal["who", "inputs", "answers"]


@dataclass(eq=False)
class CorrectionSheet:
    """Where one part of an entry is changed. Nothing happens until the preview is confirmed."""

    of: EntrySheet
    part: Part
    draft: Draft
    place: int | None = None  # among the entry's answers, once one has been picked


class Message(NamedTuple):
    text: str
    tone: Tone = ""
    bring_back: str = ""  # the id of a campaign that was just deleted
    unconfirmed: str = ""  # the ids in a backup that may or may not have been saved


@dataclass(eq=False)
class LogPage(Page):
    reading: Campaign | None = None  # one from a file, whose log is shown and never stored


@dataclass(eq=False)
class Screen:
    library: Library
    device: Device
    in_memory: bool = False  # the browser blocks storage
    campaign: Campaign | None = None
    pages: list[Page] = field(default_factory=list)
    sheet: FormSheet | EntrySheet | CorrectionSheet | None = None
    answer: Draft = field(default_factory=Draft)
    unfinished_forms: list[FormSheet] = field(default_factory=list)  # opened, and not yet played
    submitted: FormSheet | None = None  # the form whose questions are being answered
    message: Message | None = None
    announcement: str = ""
    crash: str = ""
    elsewhere: bool = False  # another tab has taken over
    backup_put_off: bool = False
    knows_it_is_private: bool = False
    has_room: bool = False  # for a sheet or the log beside the table
    _home: Page | None = None
    _forms_by_campaign: dict[str, list[FormSheet]] = field(default_factory=dict)

    @property
    def playing(self) -> Campaign:
        if self.campaign is None:
            raise Refusal("No campaign is open.")
        return self.campaign

    @property
    def in_view(self) -> Campaign:
        """The campaign whose log is on screen, which may be one that is only being read."""
        page = self.page
        return (isinstance(page, LogPage) and page.reading) or self.playing

    @property
    def page(self) -> Page | None:
        if self.pages:
            return self.pages[-1]
        if self.campaign and not self.campaign.habits.is_card:
            return None
        name = "my_card" if self.campaign else "home"
        self._home = self._home or KINDS[name].state(name)
        return self._home

    def top(self, state: type[P]) -> P:
        """Return the page that a command is meant for. A late tap may find that it has closed."""
        if not isinstance(page := self.page, state):
            raise Refusal("That page has closed.")
        return page

    def go(self, name: str, subject: str = "") -> None:
        self.open(KINDS[name].state(name, subject))

    def open(self, page: Page) -> None:
        self.sheet = None
        self.pages = [*(under for under in self.pages if under.name != page.name), page]

    def forget_the_removed(self) -> None:
        """No page may go on being about a character who has left the campaign."""
        for page in list(self.pages):
            if page.kind.about and page.subject not in self.playing.table.characters:
                page.subject = ""
                if page.kind.about == "one":
                    self.pages.remove(page)

    @property
    def question(self) -> Question | None:
        """The open question, unless a link or a file has come up over its campaign."""
        return self.campaign.question if self.campaign and not self._has_an_arrival else None

    @property
    def correction(self) -> Correction | None:
        """The correction whose preview is up. It waits for any question, as for an arrival."""
        campaign = self.campaign
        if not campaign or campaign.question or self._has_an_arrival:
            return None
        return campaign.correction

    @property
    def _has_an_arrival(self) -> bool:
        return bool(self.pages) and self.pages[-1].kind.arrival

    def refuse_while_asking(self) -> None:
        """The table stays within reach beside a question, but play must wait for the answer."""
        if self.question:
            raise Refusal("Answer the open question first, or cancel it.")
        if self.correction:
            raise Refusal("Make the open correction first, or cancel it.")

    def say(self, text: str, tone: Tone = "") -> None:
        self.message, self.announcement = Message(text, tone), text

    def save(self) -> None:
        self.playing.habits.identity = self.playing.identity  # so that a restored copy keeps it
        self.library.save(self.playing)
        self.device.ask_to_persist()

    def show(self, campaign: Campaign | None) -> None:
        """What was typed in the last campaign's forms waits for its return."""
        if self.campaign:
            self._forms_by_campaign[self.campaign.id] = self.unfinished_forms
        self.campaign, self.pages, self.sheet, self.answer = campaign, [], None, Draft()
        self.unfinished_forms, self.submitted, self._home = [], None, None
        if campaign:
            self.unfinished_forms = self._forms_by_campaign.pop(campaign.id, [])
            self.library.open(campaign)
