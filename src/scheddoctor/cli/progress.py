"""A spinner on stderr that names the current step."""

import sys

from rich.console import Console
from rich.text import Text


class Progress:
    def __init__(self) -> None:
        self._console = Console(stderr=True)
        spinner = "line" if self._console.options.ascii_only else "dots"
        self._status = self._console.status("", spinner=spinner, spinner_style="cyan")
        self._has_started = False

    def show(self, step: str) -> None:
        """Nothing is drawn before the first step, so that a credential plugin can prompt until then."""
        self._status.update(Text(f"{step}..."))
        if not self._has_started:
            self._has_started = True
            sys.addaudithook(self._stop_for_child_process)
            self._status.start()
            self._console.show_cursor()  # Nothing could show it again after Ctrl-Z or SIGKILL.

    def stop(self) -> None:
        self._status.stop()

    def _stop_for_child_process(self, event: str, _arguments: object) -> None:
        """A credential plugin runs again if its token is rejected. The spinner would erase its prompt."""
        if event == "subprocess.Popen":
            self.stop()
