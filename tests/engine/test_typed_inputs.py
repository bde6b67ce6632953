"""mypy sees every input, from an offer to the rule."""

from pathlib import Path

from mypy import api

MISSPELT = """
from sawbones.games.sirius.harm import Hit

def points_of(hit: Hit) -> int:
    return hit.pionts

Hit(damge="fatal")
Hit(damage="fatl")
"""


def test_mypy_catches_a_misspelt_input_or_choice(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    monkeypatch.setenv("MYPYPATH", "py")
    report, _, _ = api.run(
        [
            "--config-file=",
            "--cache-dir=.mypy_cache/inputs",
            "--follow-imports=silent",
            "-c",
            MISSPELT,
        ]
    )
    assert '"Hit" has no attribute "pionts"' in report
    assert 'Unexpected keyword argument "damge"' in report
    assert "Literal['fatl']" in report
