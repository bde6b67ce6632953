"""The log as plain text, to paste into the group's chat."""

from sawbones.engine import words
from sawbones.engine.campaign import Campaign


def recap(campaign: Campaign, about: str = "") -> str:
    lines, day = [f"{campaign.table.name} ({campaign.game.title.name})"], ""
    for entry in reversed(list(campaign.log.newest_first(about))):
        entry_day, _, time = words.moment(entry.until).partition(", ")
        if entry_day != day:
            day = entry_day
            lines += ["", day]
        lines.append(f"{time}  {entry.summary_for(about)}")
    return "\n".join(lines) + "\n"
