"""Draws paragraphs, tables and code with rich, for the text formats.

Everything becomes a list of lines, so that a report can count them. Strings enter rich only as `Text`, which
is never read as markup. Only the terminal's own ANSI colours are used, so they suit its theme.
"""

from collections.abc import Iterable, Sequence
from io import StringIO
from math import ceil

from rich.console import Console
from rich.measure import Measurement, measure_renderables
from rich.segment import Segments
from rich.style import Style
from rich.syntax import ANSISyntaxTheme, Syntax
from rich.table import Column, Table
from rich.text import Text

from scheddoctor.render.display import Display
from scheddoctor.render.phrases import Labelled

Lines = list[Text]
Rows = Sequence[Sequence[Text]]

INDENT = 2
_MAX_PROSE_WIDTH = 100
_COLUMN_GAP = 2
_NARROWEST_WRAPPED_COLUMN = 20
_UNLIMITED_WIDTH = 1 << 16
_SYNTAX_THEME = ANSISyntaxTheme(
    {
        ("Comment",): Style(dim=True),
        ("Keyword",): Style(color="magenta"),
        ("Operator",): Style(bold=True),
        ("Generic", "Inserted"): Style(color="green"),
        ("Generic", "Deleted"): Style(color="red"),
        ("Generic", "Subheading"): Style(dim=True),
    }
)
_COPYABLE_STYLE = "cyan"


def words(text: str, style: str = "") -> Text:
    """Returns the text as one line, which a paragraph or a table then wraps."""
    return Text.assemble((" ".join(text.split()), style))


def spaced(blocks: Iterable[Lines]) -> Lines:
    """Joins the blocks that are not empty, with a blank line between them."""
    return [line for block in blocks if block for line in (Text(), *block)][1:]


def indented(lines: Lines, indent: int) -> Lines:
    return [_stripped(Text.assemble(" " * indent, line)) for line in lines]


def _stripped(line: Text) -> Text:
    line.rstrip()
    return line


class Terminal:
    def __init__(self, display: Display) -> None:
        self.width = display.width
        self._display = display
        self._prose_width = min(display.width, _MAX_PROSE_WIDTH)
        # Every setting is given, so that the environment cannot change the result.
        self._console = Console(
            file=StringIO(),
            width=_UNLIMITED_WIDTH,
            height=1,
            color_system="standard" if display.colour else None,
            no_color=False,
            legacy_windows=False,
            force_jupyter=False,
        )

    def to_string(self, lines: Lines) -> str:
        segments = (segment for line in lines for segment in line.render(self._console, end="\n"))
        with self._console.capture() as capture:
            self._console.print(Segments(segments), crop=False)
        return capture.get().removesuffix("\n")

    def height(self, lines: Lines) -> int:
        """Returns the rows that the lines take on a screen, which wraps a long command."""
        return sum(ceil(line.cell_len / self.width) or 1 for line in lines)

    def rule(self, width: int | None = None) -> Lines:
        return [words(("─" if self._display.unicode else "-") * (width or self._prose_width), "dim")]

    def paragraph(self, text: Text, indent: int = 0, *, marker: Text | None = None) -> Lines:
        """Wraps the text. The marker, such as a bullet, comes before the first line, and the rest align."""
        margin = Text.assemble(" " * indent, marker or "")
        first, *rest = self._wrap(text, self._prose_width - margin.cell_len)
        return [_stripped(margin + first), *indented(rest, margin.cell_len)]

    def labelled(self, line: Labelled, indent: int = 0, style: str = "bold", text_style: str = "") -> Lines:
        """Wraps the text after its label, and indents the lines after the first."""
        text = Text.assemble((line.label, style), " ", words(line.text, text_style))
        first, *rest = self._wrap(text, self._prose_width - indent - INDENT)
        return indented([first], indent) + indented(rest, indent + INDENT)

    def fields(self, fields: Sequence[Labelled], indent: int) -> Lines:
        """Aligns the values in a column, after their labels."""
        label_width = max((len(label) for label, _ in fields), default=0) + _COLUMN_GAP
        return [
            line
            for label, value in fields
            for line in self.paragraph(words(value), indent, marker=Text(label.ljust(label_width), "dim"))
        ]

    def code(self, code: str, language: str) -> Lines:
        """Highlights the code and changes none of its characters, so that it can be copied."""
        if not code:
            return []
        text = Text(code)
        if self._display.colour:
            text = Syntax("", language, theme=_SYNTAX_THEME, tab_size=0).highlight(code)
            text.stylize_before("" if language == "diff" else _COPYABLE_STYLE)
            text.highlight_regex(r"(?m)^kubectl\b", "bold")  # It shows where each command starts.
            text.highlight_regex(r"(?m)^--- .*\n\+\+\+ .*", "bold default")  # And each file of a diff.
        return list(text.split("\n"))

    def table(self, rows: Rows, indent: int = 0, *, numbers: Sequence[int] = ()) -> Lines:
        """The first row is the header. `numbers` are the indexes of the columns that align to the right.

        rich would cut a word that is wider than its column, so the cells are wrapped before it gets them.
        """
        widths = self._column_widths(rows, indent)
        header, *body = (
            [Text("\n").join(self._wrap(cell, width)) for cell, width in zip(row, widths, strict=True)]
            for row in rows
        )
        table = Table.grid(
            *(Column(justify="right" if index in numbers else "left") for index in range(len(header))),
            padding=(0, _COLUMN_GAP),
        )
        table.add_row(*header, style="bold")
        for row in body:
            table.add_row(*row)
        lines = [
            Text.assemble(*((segment.text, segment.style or "") for segment in line))
            for line in self._console.render_lines(table, pad=False)
        ]
        header_height = 1 + max(title.plain.count("\n") for title in header)
        lines[header_height:header_height] = self.rule(min(lines[0].cell_len, self.width - indent))
        return indented(lines, indent)

    def table_fits(self, rows: Rows, indent: int) -> bool:
        """Returns True if the table fits with no word broken and no column squeezed."""
        widths = [
            max(longest_word, min(longest_cell, _NARROWEST_WRAPPED_COLUMN))
            for longest_word, longest_cell in self._measure_columns(rows)
        ]
        return sum(widths) <= self._width_for_cells(rows, indent)

    def _column_widths(self, rows: Rows, indent: int) -> list[int]:
        """Narrows the widest columns until the table fits. Only the last may be narrower than a word."""
        *columns, last = self._measure_columns(rows)
        if not self.table_fits(rows, indent):
            last = Measurement(1, last.maximum)
        for limit in range(self.width, 0, -1):
            widths = [max(column.minimum, min(column.maximum, limit)) for column in (*columns, last)]
            if sum(widths) <= self._width_for_cells(rows, indent):
                break
        return widths

    def _width_for_cells(self, rows: Rows, indent: int) -> int:
        return self.width - indent - _COLUMN_GAP * (len(rows[0]) - 1)

    def _measure_columns(self, rows: Rows) -> list[Measurement]:
        options = self._console.options
        return [measure_renderables(self._console, options, column) for column in zip(*rows, strict=True)]

    def _wrap(self, text: Text, width: int) -> Lines:
        """Wraps only at spaces. A name that is wider than the line stays whole, so that it can be copied."""
        text = text.copy()
        text.overflow = "ignore"
        return [_stripped(line) for line in text.wrap(self._console, max(width, 1))]
