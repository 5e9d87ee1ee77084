"""What the text formats need to know about the terminal or pipe that they go to."""

from typing import NamedTuple


class Display(NamedTuple):
    """The defaults are those of a pipe or a log."""

    width: int = 80
    colour: bool = False
    unicode: bool = False
    """Lines may be drawn with characters outside ASCII."""


PIPE = Display()
