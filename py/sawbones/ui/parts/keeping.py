"""How safe the campaigns are: backups, storage and offline use, in words."""

from fractions import Fraction

from htpy import Node, div, input, label, p
from htpy import progress as bar

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.limits import DAY
from sawbones.saves.store import QUOTA
from sawbones.ui.device import Abilities

_OFFLINE = {
    "ready": "Ready to use offline.",
    "loading": "Sawbones is still downloading what it needs to work offline.",
    "failed": "Sawbones won't work offline yet: its download was cut short. It will try again.",
    "needs-https": "Sawbones won't work offline at this address, because that needs HTTPS.",
    "unavailable": (
        "This browser window doesn't let Sawbones work offline. If it is a private window, use an "
        "ordinary one: a private window also forgets your campaigns when it closes."
    ),
}
_WHY_INSTALL = (
    "Install Sawbones to protect your campaigns. Safari erases a website's saves after 7 days "
    "without a visit."
)
_HOW_TO_INSTALL = (
    "Use your browser's menu (on an iPhone: Share, then Add to Home Screen). An installed iPhone "
    "app has storage of its own, so bring your campaigns over with a backup."
)


def backup_age(campaign: Campaign, now: int) -> str:
    habits = campaign.habits
    if not habits.backed_up_at:
        return "Never backed up"
    days = max(0, now - habits.backed_up_at) // DAY
    when = f"{words.plural(days, 'day')} ago" if days else "less than a day ago"
    if not habits.actions_since_backup:
        return f"Backed up {when}"
    played = words.plural(habits.actions_since_backup, "action")
    return f"Backed up {when}, with {played} played since"


def how_full(used: int) -> str:
    return f"Storage is {words.percent(Fraction(min(used, QUOTA), QUOTA))} full"


def file_picker(text: str, style: str = "") -> Node:
    accepted = ".json,.txt,application/json,text/plain"
    return label(class_=["button whole file", style])[text, input(type="file", accept=accepted)]


def progress(share: float) -> Node:
    return bar(value=round(100 * share), max=100, aria_label="Checked so far")


def offline_state(abilities: Abilities) -> Node:
    return p(".help")[_OFFLINE.get(abilities.offline, _OFFLINE["loading"])]


def install_advice(abilities: Abilities) -> Node:
    return (
        None if abilities.installed else div(".note")[p[_WHY_INSTALL], p(".help")[_HOW_TO_INSTALL]]
    )
