"""The `migrate` command, which prints the migrated file to stdout and its notes to stderr."""

import sys
from pathlib import Path

import click

from scheddoctor.config.migrate.documents import migrate
from scheddoctor.errors import BadInput
from scheddoctor.text.escaping import printable_text
from scheddoctor.text.scrub import scrub


def run(file: str, minor: int) -> int:
    name = "<stdin>" if file == "-" else file
    try:
        content = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {error.strerror}.") from None
    text, notes = migrate(content, name, minor)
    # The output is not redacted, because it is the user's own config and an extender's key must still work.
    click.echo(text, nl=False)
    for note in notes:
        click.echo(printable_text(scrub(f"Note: {note}")), err=True)
    return 0
