"""Runs one revision's benchmarks when told to, in lines of JSON. releases.py starts it.

What it imports comes from that revision, so it may use only what every revision has:
`opened_bench`, `Bench.new_tab`, `GAMES`, each benchmark's `measure` and `ROUNDS`, and the game
master's `sit_down`.
"""

import json
import sys
from dataclasses import asdict
from importlib import import_module
from importlib.util import find_spec

from benchmarks.bench import Bench, opened_bench
from benchmarks.stopwatch import TimedGameMaster
from browser.positions import GAMES


def say(**message):
    print(json.dumps(message), flush=True)


def give_way_before_each_table():
    new_tab, sit_down = Bench.new_tab, TimedGameMaster.sit_down
    throttles = {}

    def new_tab_noted(bench, slowdown=1):
        page = new_tab(bench, slowdown)
        throttles[page] = bench.phone.new_cdp_session(page), slowdown
        return page

    def sit_down_in_turn(gm, *campaigns):
        # Even when idle, a slowed tab spins a core, which the other revision needs for its turn.
        session, slowdown = throttles[gm.page]
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        say(next_game=campaigns[0].game.id)
        if not sys.stdin.readline():
            sys.exit()
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        return sit_down(gm, *campaigns)

    Bench.new_tab, TimedGameMaster.sit_down = new_tab_noted, sit_down_in_turn


def rows_of(bench, name, rounds):
    if not find_spec(f"benchmarks.{name}"):
        return []  # It is newer than this revision.
    benchmark = import_module(f"benchmarks.{name}")
    if rounds:
        benchmark.ROUNDS = rounds
    return benchmark.measure(bench)


def main():
    give_way_before_each_table()
    with opened_bench() as bench:
        say(site_url=bench.site_url, machine=bench.machine, games=list(GAMES))
        for line in sys.stdin:
            say(rows=[asdict(row) for row in rows_of(bench, **json.loads(line))])


if __name__ == "__main__":
    main()
