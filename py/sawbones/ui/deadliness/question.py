"""What the page is being asked, and the reports that answer it."""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sawbones.engine import words
from sawbones.engine.actions.template_search import every_template
from sawbones.engine.campaign import Campaign
from sawbones.engine.deadliness.attacks import Attack, is_amount
from sawbones.engine.deadliness.hits import Beating
from sawbones.engine.deadliness.reports import Report, work_out
from sawbones.engine.deadliness.trials import Trial, trial_of
from sawbones.engine.forms import AnyField, Number, Pick, Toggle, Values
from sawbones.engine.odds import finish, try_out
from sawbones.engine.play import Action, read_form
from sawbones.engine.refusal import NothingToChange, Refusal
from sawbones.ui.page import Page
from sawbones.ui.state import Screen

PAGE = "deadly"
PARTY, TEMPLATE = "party", "template:"  # subjects, besides a character's id
TRY = "try"  # the value of the button that tries a form's rule instead of playing it
USUAL_DICE = ("1d6", "1d10", "2d6+3", "4d6")
MOST_SEGMENTS = 6  # that fit side by side

_SLICE = 0.1  # seconds of work between chances to handle a tap
_FIRST_SLICE = 0.03  # with the tap itself, so that a small case never shows its progress
_A_SHORT_FIGHT, _A_FEW_PLAYS = 5, 16
_SOME_ARMOR = 2

Comparison = Literal["", "book", "armor", "rule"]


class Row(NamedTuple):
    """One victim's figures, and those that they are compared with."""

    report: Report
    against: Report | None = None

    @property
    def reports(self) -> list[Report]:
        return [self.against, self.report] if self.against else [self.report]

    @property
    def has_chart(self) -> bool:
        return all(report.hits or report.refusal for report in self.reports)


def reports_in(rows: Iterable[Row]) -> list[Report]:
    return [report for row in rows for report in row.reports]


@dataclass(eq=False)
class DeadlyPage(Page):
    unhurt: bool = False
    attack: Values = field(default_factory=dict)
    shows_more: bool = False  # of the attack's fields
    types_dice: bool = False  # so their box keeps “1d6” on the way to “1d6+2”
    comparison: Comparison = ""
    armor: Values = field(default_factory=dict)  # to compare with their own
    rule: Action | None = None  # the one being tried
    tried_on: object = None  # the campaign's rules at the time

    victims: list[Trial] = field(default_factory=list)  # as they are now
    rows: list[Row] = field(default_factory=list)
    last_drawn: list[Row] = field(default_factory=list)  # stays up, dimmed, until there is better
    refusal: str = ""
    _answered: object = None

    def work_for(self, seconds: float) -> None:
        """It stops as soon as there is a new chart to paint."""
        stop_at, charts = time.monotonic() + min(seconds, _SLICE), self._charts()
        for share in self.work or ():
            self.done = share
            if time.monotonic() >= stop_at or self._charts() > charts:
                return
        self.work = None

    def _charts(self) -> int:
        return sum(row.has_chart for row in self.rows)

    def turn_to(self, subject: str) -> None:
        self.subject, self.armor = subject, {}
        self.rows, self.last_drawn, self._answered = [], [], None

    def keep_up_with(self, campaign: Campaign) -> None:
        """Start again if the question has changed, or the table that stands beside the page."""
        if self.rule and self.tried_on != campaign.table.house_rules:  # as when it has been kept
            self.rule, self.comparison = None, "" if self.comparison == "rule" else self.comparison
        if self._answered == self._question(campaign):
            return
        if self.rows and all(row.has_chart for row in self.rows):
            self.last_drawn = self.rows
        self.victims, self.rows, self.work, self.done, self.refusal = [], [], None, 0, ""
        try:
            self.victims = self._victims(campaign)
            self.attack = self.attack or _usual_attack(self.victims[0].unhurt())
            self.rows = [self._row(victim) for victim in self.victims]
        except Refusal as refusal:
            self.refusal = refusal.reason
        else:
            self.work = work_out(reports_in(self.rows), with_healing=self.subject != PARTY)
            self.work_for(_FIRST_SLICE)
        self._answered = self._question(campaign)

    def _question(self, campaign: Campaign) -> object:
        inputs = dict(self.attack), dict(self.armor)
        return campaign.position, self.subject, self.unhurt, self.comparison, self.rule, inputs

    def _victims(self, campaign: Campaign) -> list[Trial]:
        game, position, table = campaign.game, campaign.position, campaign.table
        living = [member for member in table.party if position.standing(member) != "dead"]
        if self.subject == PARTY and living:
            return [trial_of(game, position, member) for member in living]
        if self.subject not in table.characters and not self.subject.startswith(TEMPLATE):
            self.subject = next((each.id for each in [*living, *table.on_stage]), TEMPLATE)
        if self.subject in table.characters:
            return [trial_of(game, position, position[self.subject])]
        templates = every_template(position)
        wanted = words.folded(self.subject.removeprefix(TEMPLATE))
        if not (template := templates.get(wanted) or next(iter(templates.values()), None)):
            raise Refusal("Add a character or a template, and there will be someone to hit.")
        return [trial_of(game, position, template)]

    def _row(self, trial: Trial) -> Row:
        if self.comparison == "book":
            book = self._report(trial.by_the_book(), "By the book")
            return Row(self._report(trial, "With your house rules"), book)
        if self.comparison == "rule" and self.rule:
            tried = self._report(trial.trying(self.rule), "With the rule tried")
            return Row(tried, self._report(trial, "As you play now"))
        if self.comparison == "armor" and trial.armor:
            self.armor = self.armor or _other_armor(self.victims)
            other = trial.wearing(self.armor)
            own = "In their own armor" if self.subject == PARTY else armor_words(trial)
            return Row(self._report(other, armor_words(other)), self._report(trial, own))
        return Row(self._report(trial))

    def _report(self, trial: Trial, label: str = "") -> Report:
        trial = trial.unhurt() if self.unhurt else trial
        attack = trial.attack(self.attack)
        for name, reason in attack.form.errors.items():
            is_a_pick = isinstance(attack.form.field(name), Pick)
            # A pick that other rules or another victim don't offer goes back to its default.
            if not (is_a_pick and name in attack.form.values):
                raise Refusal(reason, name)
        return Report(trial, attack, label)


def deadly_page(screen: Screen) -> DeadlyPage:
    """Return the page, which may be under one of its own."""
    for page in screen.pages:
        if isinstance(page, DeadlyPage):
            return page
    raise Refusal("That page has closed.")


def return_to(screen: Screen) -> DeadlyPage:
    page = deadly_page(screen)
    screen.pages, screen.sheet = screen.pages[: screen.pages.index(page) + 1], None
    return page


def try_rule(screen: Screen, kind: type[Action], inputs: Values) -> None:
    """Open the page on a rule that has not been played. One that can't be is refused now."""
    position = screen.playing.position
    form = read_form(kind, position, inputs, remembered={})
    form.refuse_first_error()
    rules = position.house_rules
    with suppress(NothingToChange):
        rules = try_out(position, form.action, quiet=True).house_rules
    if not any(isinstance(page, DeadlyPage) for page in screen.pages):
        screen.go(PAGE)
    page, is_new = return_to(screen), rules != position.house_rules
    page.comparison, page.rule = ("rule", form.action) if is_new else ("", None)
    page.tried_on = position.house_rules


def dice_field(attack: Attack) -> Number | None:
    """An amount with only a few values, such as a level of harm, is picked instead."""
    amounts = (each for each in attack.form.fields if isinstance(each, Number) and is_amount(each))
    return next((amount for amount in amounts if amount.high > MOST_SEGMENTS), None)


def _usual_attack(trial: Trial) -> Values:
    """A middling weapon, or the lightest dice that make a short fight of it."""
    inputs: Values = {}
    for each in trial.attack(inputs).form.fields:
        if each.default is None and isinstance(each, Pick | Number):
            values = (
                [choice.value for choice in each.choices] if isinstance(each, Pick) else each.grid
            )
            inputs[each.name] = values[min(1, len(values) - 1)]
    if not (amount := dice_field(trial.attack(inputs))):
        return inputs
    tried = (inputs | {amount.name: dice} for dice in USUAL_DICE)
    heaviest = inputs | {amount.name: USUAL_DICE[-1]}
    return next((each for each in tried if _is_short(trial, trial.attack(each))), heaviest)


def _is_short(trial: Trial, attack: Attack) -> bool:
    with suppress(Refusal):
        if not attack.form.errors:
            hits = finish(Beating(trial, attack).roughly(_A_FEW_PLAYS))
            return hits.usual is not None and hits.usual <= _A_SHORT_FIGHT
    return False


def _bare(field: AnyField) -> object:
    return field.parse(0)


def _other_armor(victims: list[Trial]) -> Values:
    """None for those who have some, and some for those who have none."""
    fields = [each for victim in victims for each in victim.armor]
    is_worn = any(each.default != _bare(each) for each in fields)
    return {each.name: 0 if is_worn or isinstance(each, Toggle) else _SOME_ARMOR for each in fields}


def armor_words(trial: Trial) -> str:
    worn = [
        each.label.lower() if each.default is True else f"armor\u00a0{each.show(each.default)}"
        for each in trial.armor
        if each.default != _bare(each)
    ]
    return f"With {words.listed(worn)}" if worn else "With no armor"
