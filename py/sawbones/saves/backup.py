"""Backup files: any number of whole campaigns, as one JSON text."""

import json
from collections.abc import Generator, Sequence

from sawbones.engine import texts
from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.saves import messages, template_libraries, undo_packs, untrusted
from sawbones.saves.history import read_every_step
from sawbones.saves.pages import LARGEST_PAGE, PackedPage
from sawbones.saves.reading import UNDO_IS_SHORTER, read_campaign, spare_part
from sawbones.saves.store import CAMPAIGN
from sawbones.saves.writing import Writer

MOST_CAMPAIGNS = 10_000
LARGEST_LOG = 250 * untrusted.MEGABYTE  # unpacked; several times what fills a browser's storage


def dumps(*campaigns: Campaign) -> str:
    """Return a backup of whole campaigns: log, undo history and open question included."""
    if not 0 < len(campaigns) <= MOST_CAMPAIGNS:
        raise Refusal(f"A backup holds from 1 to {MOST_CAMPAIGNS:,} campaigns.")
    text = write_backup(campaigns, [], {})
    try:
        untrusted.check_size(len(text))
        _room_left([part for campaign in campaigns for part in _packed(campaign)], LARGEST_LOG)
    except Refusal:
        raise Refusal(
            "That is more than one backup can hold, so it could never be imported. "
            "Back up fewer campaigns at a time."
        ) from None
    return text


def write_backup(
    campaigns: Sequence[Campaign], as_stored: list[str], unreadable: dict[str, str]
) -> str:
    """Keep as many undo steps as leave the file small enough to import."""
    writers = [Writer(campaign) for campaign in campaigns]
    steps = max((len(campaign.earlier) + len(campaign.undone) for campaign in campaigns), default=0)
    templates = template_libraries.for_a_backup(campaigns)
    while True:
        bundles = [*(writer.bundle(steps) for writer in writers), *as_stored]
        text = _wrap(bundles, unreadable, templates)
        if len(text) <= untrusted.LARGEST_FILE or steps == 0:
            return text
        steps //= 2


def is_json(bundle: str) -> bool:
    """Whether a bundle can go in a backup without spoiling it for the others."""
    try:
        untrusted.parse(_wrap([bundle], {}))
    except Refusal:
        return False
    return True


def _wrap(bundles: list[str], unreadable: dict[str, str], templates: str = "") -> str:
    rest = f',"templates":{templates}' if templates else ""
    rest += f',"unreadable":{json.dumps(unreadable)}' if unreadable else ""
    return f'{{"app":"sawbones","campaigns":[{",".join(bundles)}]{rest}}}'


def as_text(data: str | bytes) -> str:
    untrusted.check_size(len(data))
    return texts.as_text(data).strip()


def read_backup(data: str | bytes) -> tuple[list[Campaign], list[str]]:
    """Return the campaigns that can be played, and a line for each thing that can't be read."""
    steps = reading_backup(data)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]


def reading_backup(data: str | bytes) -> Generator[float, None, tuple[list[Campaign], list[str]]]:
    """`read_backup`, which yields the share that is done after each packed page of a log."""
    text = as_text(data)
    if not text:
        raise Refusal("There is nothing to import: it is empty.")
    backup = messages.backup_in(text)
    if not isinstance(backup, dict) or backup.get("app") != "sawbones":
        raise Refusal("That is not a Sawbones backup. It seems to come from some other app.")
    bundles, unreadable = backup.get("campaigns"), backup.get("unreadable", {})
    if not isinstance(bundles, list) or not isinstance(unreadable, dict):
        raise Refusal("The backup is damaged: it has no list of campaigns.")
    if len(bundles) > MOST_CAMPAIGNS:
        raise Refusal(f"A backup holds at most {MOST_CAMPAIGNS:,} campaigns.")

    campaigns = []
    already = "One campaign is left out, because it was already damaged when the backup was made."
    problems = [already for key in unreadable if key.startswith(CAMPAIGN)]
    room = LARGEST_LOG
    for n, bundle in enumerate(bundles, 1):
        which = f"Campaign {n} of {len(bundles)}" if len(bundles) > 1 else ""
        try:
            campaign, flaws = read_campaign(bundle)
            pages = [page for page in campaign.log.pages if isinstance(page, PackedPage)]
            room = _room_left(_packed(campaign), room)
            with spare_part(UNDO_IS_SHORTER, flaws):
                read_every_step(campaign)
            for done, page in enumerate(pages, 1):
                page.check()
                yield (n - 1 + done / len(pages)) / len(bundles)
        except untrusted.TooLarge:
            raise
        except Refusal as refusal:
            problems.append(f"{which} is left out. {refusal}" if which else refusal.reason)
        else:
            campaigns.append(campaign)
            problems += [f"{which}: {flaw}" if which else flaw for flaw in flaws]
    if not campaigns:
        raise Refusal(problems[0] if problems else "The backup has no campaigns in it.")
    problems += template_libraries.hand_out(backup.get("templates", {}), campaigns)
    return campaigns, problems


def _packed(campaign: Campaign) -> list[PackedPage | undo_packs.Pack]:
    pages = (page for page in campaign.log.pages if isinstance(page, PackedPage))
    return [*pages, *undo_packs.packs_of(campaign.earlier)]


def _room_left(packed: list[PackedPage | undo_packs.Pack], room: int) -> int:
    """Return what these leave of the allowance for everything that a file unpacks to."""
    for bundle in packed:
        room -= len(untrusted.unpack(bundle.text, LARGEST_PAGE))
        if room < 0:
            raise untrusted.TooLarge(LARGEST_LOG)
    return room


def loads(data: str | bytes) -> list[Campaign]:
    """Return the campaigns in a backup, or refuse it if any part of it can't be read."""
    campaigns, problems = read_backup(data)
    if problems:
        raise Refusal(problems[0])
    return campaigns
