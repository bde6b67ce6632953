"""The stated limits, and the marks that tie a saved value to its range."""

from typing import Annotated, NamedTuple

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
YEAR = 365 * DAY

MOST_CHARACTERS = 500
MOST_TEMPLATES = 100  # that came with a campaign
MOST_IN_LIBRARY = 5000
MOST_SCARS = 200
LONGEST_NAME = 80
LONGEST_NOTES = 2000
LONGEST_WAIT = 20 * YEAR
LONGEST_REST_DAYS = 365
LAST_DAY = 999_999
LONGEST_ROUND = HOUR
MOST_CONDITIONS = 20  # on one character
UNDO_STEPS = 100
MOST_STEPS = 1000  # with the turns and rounds between them, which are not counted
# Rules that are data count their work, in letters of formulas, since a stranger's can be long.
WORK_IN_A_PLAY = 2_000  # it takes about as long as one play of a printed rule
MOST_WORK = 16_000_000  # in one action
MOST_LOG_LINES = 20_000  # in one action, so that its log page can always be read back


class Between(NamedTuple):
    """Inclusive bounds on a number, or on the length of a text or collection."""

    low: int
    high: int


Name = Annotated[str, Between(1, LONGEST_NAME)]
Moment = Annotated[int, Between(0, LAST_DAY * DAY - 1)]
Countdown = Annotated[int, Between(1, LONGEST_WAIT)]
Count = Annotated[int, Between(0, 10**12)]
