"""Freezes real saves of the current format, and its shape, once its migration is written.

PYTHONPATH=py:tests .venv/bin/python -m old_saves.freeze [--again]
"""

import argparse
import json
import random
import sys
import zlib
from pathlib import Path

import sawbones
from old_saves.shape import shape_of
from saves.samples import EVERY_GAME, PATIENT, backup_of, in_play, long_backup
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


def long_facts_of(campaign):
    """The same for the parts that only a long campaign has."""
    return {
        "log entries": len(campaign.log),
        "log checksum": zlib.crc32("\n".join(entry.text for entry in campaign.log).encode()),
        "clocks": [step.table.clock for step in campaign.earlier],
        "turns and rounds": sum(step.minor for step in campaign.earlier),
        "corrections": len(campaign.corrections),
        "undone corrections": sum(it.is_correction for it in campaign.undone),
        "open correction": campaign.correction.plan.back,
    }


def from_the_shelf():
    """Games that are data, with what only they and the library store."""
    fifth, fate = (
        sawbones.sample_campaign(game, luck=random.Random(1)) for game in ("fifth_edition", "fate")
    )
    victim = fifth.names[0]
    fifth.play("add_templates", text="Name,HP,AC,Notes\nBog Lurker,30 (4d10+8),15,It bites.")
    fifth.play("add_mooks", template="Bog Lurker", count=2, rolled=True)
    fifth.play("camp_routine", dice="asked")
    fifth.play("hit", victim, points=fifth.state(victim)["hit_points"])
    fifth.play("name_wound", victim, name="Bite", place="left arm")
    fifth.play("next_round")
    fifth.answer(4)
    fate.play("hit", fate.names[0], points=2)
    fate.answer("mild")
    fate.answer("Black eye")
    return fifth, fate


def shelf_facts_of(campaign):
    return {
        "states": {name: campaign.state(name) for name in campaign.names},
        "chance of death": str(campaign.chance_of_death(campaign.names[0])),
        "log": [entry.summary for entry in campaign.log],
    }


def files():
    shelf = from_the_shelf()
    yield "shelf.json", sawbones.dumps(*shelf)
    yield "shelf.facts.json", json.dumps(list(map(shelf_facts_of, shelf)))
    yield "long.json", long_backup()
    yield "long.facts.json", json.dumps(long_facts_of(*sawbones.loads(long_backup())))
    for game in EVERY_GAME:
        campaign = in_play(game)
        yield f"{game}.json", backup_of(game)
        yield f"{game}.facts.json", json.dumps(facts_of(campaign), indent=1)
        yield f"{game}.hand-off.txt", handoff.code_for(campaign, campaign[PATIENT].id)
        yield f"{game}.shape.txt", "\n".join(shape_of(campaign.game))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--again", action="store_true", help="for a format not yet released")
    folder = folder_of(current_format())
    if not parser.parse_args().again and folder.exists():
        sys.exit(f"{folder.name} is already frozen. If it has been released, append a migration.")
    made = dict(files())
    folder.mkdir(exist_ok=True)
    for name, text in made.items():
        (folder / name).write_text(text + "\n", "ascii")


if __name__ == "__main__":
    main()
