"""Freezes a real save of each game, and its shape, once a new format's migration is written.

PYTHONPATH=tests .venv/bin/python -m old_saves.freeze
"""

import json
import sys
from pathlib import Path

from old_saves.shape import actions_of, shape_of
from saves.samples import GAMES, PATIENT, backup_of, in_play
from sawbones.saves import handoff
from sawbones.saves.migrations import current_format


def folder_of(version):
    return Path(__file__).parent / f"format-{version}"


def facts_of(campaign):
    """What every later release must find in this save, in terms that no format changes."""
    return {
        "names": campaign.names,
        "clock": campaign.table.clock,
        "timers": sorted(campaign[PATIENT].timers.values()),
        "notes": campaign[PATIENT].notes,
        "question": campaign.question.key,
        "undo steps": len(campaign.earlier),
        "redo steps": len(campaign.undone),
        "log": [entry.summary for entry in campaign.log],
    }


def freeze():
    folder = folder_of(current_format())
    if folder.exists():
        sys.exit(f"{folder.name} is already frozen. Append a migration first.")
    files = {}
    for game in GAMES:
        campaign = in_play(game)
        files[f"{game}.json"] = backup_of(game)
        files[f"{game}.facts.json"] = json.dumps(facts_of(campaign), indent=1)
        files[f"{game}.hand-off.txt"] = handoff.code_for(campaign, campaign[PATIENT].id)
        files[f"{game}.shape.txt"] = "\n".join(shape_of(campaign.game))
        files[f"{game}.actions.txt"] = "\n".join(actions_of(campaign))
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text + "\n", "ascii")


if __name__ == "__main__":
    freeze()
