"""The games that are data. Each is one `.ini` file here, perhaps with a `.csv` of creatures.

The phone has no files, so the build gives it this module with `FILES` written out.
"""

from pathlib import Path

FILES = {
    path.name: path.read_text("utf-8")
    for path in sorted(Path(__file__).parent.iterdir())
    if path.suffix in (".ini", ".csv")
}
