"""Campaigns' names, in a sentence and in a file's name."""

_NAMES_LISTED = 5
_LONGEST_STEM = 40


def quoted(names: list[str]) -> str:
    listed = [f"“{name}”" for name in names[:_NAMES_LISTED]]
    if len(names) > len(listed):
        listed.append(f"{len(names) - len(listed):,} more")
    *others, last = listed
    return f"{', '.join(others)} and {last}" if others else last


def file_stem(name: str) -> str:
    """Return a name's words, in any script, joined by hyphens."""
    # Unlike \w, the test for identifiers counts vowel signs and accents as parts of a word.
    kept = (it if f"_{it}".isidentifier() and it.isprintable() else " " for it in name.lower())
    return "-".join("".join(kept).split())[:_LONGEST_STEM].rstrip("-")
