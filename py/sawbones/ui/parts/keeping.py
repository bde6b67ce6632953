"""How safe the campaigns are: backups, storage and offline use, in words."""

from fractions import Fraction

from htpy import Node, details, div, input, label, p, span, summary
from htpy import progress as bar

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.limits import DAY
from sawbones.saves.store import QUOTA
from sawbones.ui.device import Abilities
from sawbones.ui.parts.marks import icon

_NOT_OFFLINE = {
    "loading": "Sawbones is still downloading what it needs to work offline.",
    "failed": "Sawbones won't work offline yet: its download was cut short. It will try again.",
    "needs-https": "Sawbones won't work offline at this address, because that needs HTTPS.",
    "unavailable": "This browser window doesn't let Sawbones work offline.",
}
_HOW_TO_INSTALL = (
    "Safari erases a website's saves after 7 days without a visit, but not an installed app's.",
    "Use your browser's menu. On an iPhone, tap Share, then Add to Home Screen.",
    "An installed iPhone app has storage of its own, so bring your campaigns over with a backup.",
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
    picker = input(type="file", accept=".json,.txt,application/json,text/plain")
    return label(class_=["button whole file", style])[icon("upload"), text, picker]


def progress(what: str, share: float) -> Node:
    return label(".card.stack")[what, bar(value=round(100 * share), max=100)]


def offline_state(abilities: Abilities) -> Node:
    if abilities.offline != "ready":
        return p(".help.footnote")[_NOT_OFFLINE.get(abilities.offline, _NOT_OFFLINE["loading"])]
    # Chrome's private windows can't be told from its others.
    said = "Ready to use offline. A private window forgets your campaigns when it closes."
    return p(".help.footnote")["Ready to use offline." if abilities.persistent else said]


def install_advice(abilities: Abilities) -> Node:
    if abilities.installed:
        return None
    return details(".card.advice-card")[
        summary[icon("shield-check"), span(".grow")["Install Sawbones to protect your campaigns"]],
        div(".stack.help")[[p[step] for step in _HOW_TO_INSTALL]],
    ]
