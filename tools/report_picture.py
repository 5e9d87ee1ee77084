"""Draws the terminal report of `diagnose --demo` as an SVG, for the README."""

import json
import subprocess
import sys
from io import StringIO

from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from scheddoctor.render import render
from scheddoctor.render.display import Display

_ARGUMENTS = ("diagnose", "--demo")
_WIDTH = 100
_THEME = TerminalTheme(
    background=(28, 32, 39),
    foreground=(227, 231, 237),
    normal=[
        (28, 32, 39),
        (255, 123, 114),
        (111, 207, 151),
        (232, 182, 89),
        (130, 182, 245),
        (210, 168, 255),
        (108, 204, 222),
        (227, 231, 237),
    ],
)
# rich's own template loads a font from the network.
_TEMPLATE = """\
<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>
text {{ font-family: Menlo, Consolas, "DejaVu Sans Mono", monospace; font-size: {char_height}px }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{matrix}</g>
</svg>
"""


def demo_picture() -> str:
    command = [sys.executable, "-m", "scheddoctor", *_ARGUMENTS, "-o", "json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    output = render(report, "text", Display(_WIDTH, colour=True, unicode=True), full=False)
    console = Console(file=StringIO(), record=True, width=_WIDTH, height=1, legacy_windows=False)
    for line in Text.from_ansi(output).split("\n"):
        # A terminal continues a long command on the next row.
        console.print(line.divide(range(_WIDTH, len(line), _WIDTH)))
    title = " ".join(("scheddoctor", *_ARGUMENTS))
    return console.export_svg(title=title, theme=_THEME, code_format=_TEMPLATE, unique_id="report")
