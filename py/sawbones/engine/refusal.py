"""The one error that players are meant to read."""


class Refusal(Exception):
    """Something was not done, and nothing changed. `field` names the input at fault, if one is."""

    def __init__(self, reason: str, field: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.field = field


class NothingToChange(Refusal):
    """The rules allow it, but it would leave everything as it is."""


def refuse_for(reason: str) -> None:
    """For a rule that shares its reasons with advice, where a blank one means that it may go on."""
    if reason:
        raise Refusal(reason)
