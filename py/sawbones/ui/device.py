"""What the app asks of the phone. Anything that can fail later reports back as a command."""

from typing import NamedTuple, Protocol


class Abilities(NamedTuple):
    offline: str = "loading"  # or ready, failed, needs-https, unavailable
    update_waiting: bool = False
    installed: bool = False
    persistent: bool = False
    can_share: bool = False
    theme: str = "auto"
    can_download: bool = True
    is_private: bool = False  # the window seems to be one that forgets everything when it closes


class Device(Protocol):
    def abilities(self) -> Abilities: ...

    def address(self) -> str:
        """Return the app's plain address."""

    def now(self) -> int:
        """Return seconds since 1970."""

    def send(self, way: str, text: str, filename: str, receipt: str) -> None:
        """Download, share or copy a text. Unless that fails, send `sent` with `receipt`."""

    def set_theme(self, theme: str) -> None: ...

    def ask_to_persist(self) -> None: ...

    def print_page(self) -> None: ...

    def update(self) -> None: ...
