"""Declares the options of the commands, and parses their values."""

import re
from collections.abc import Callable, Mapping
from inspect import signature
from pathlib import Path
from typing import Any, TypeVar

import click

from scheddoctor.cli.completion import complete_ids

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
Options = TypeVar("Options")

_OLDEST_MINOR = 15  # This repeats knowledge.releases, whose import would slow `--help` down.
_SECONDS_PER_UNIT = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_DURATION_PART = re.compile(r"(\d{1,6}(?:\.\d+)?)(ms|s|m|h|$)")
_FILE = click.Path(path_type=Path)


def collect_options(options_class: type[Options], params: Mapping[str, Any]) -> Options:
    """Builds a dataclass from the click parameters that have the names of its fields."""
    field_names = signature(options_class).parameters
    return options_class(**{name: value for name, value in params.items() if name in field_names})


def parse_duration(text: str) -> float:
    """Parses a duration such as `1m30s` into seconds. A bare number counts as seconds."""
    if not text or _DURATION_PART.sub("", text):
        raise ValueError(f"{text!r} is not a duration such as 30s, 5m or 1m30s")
    return sum(
        float(number) * _SECONDS_PER_UNIT[unit or "s"] for number, unit in _DURATION_PART.findall(text)
    )


def _split_ids(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for value in values for name in value.split(",") if name)


def release(text: str) -> int:
    """Parses a release such as `1.31` into its minor. It may be written as `kubectl version` prints it."""
    match = re.fullmatch(r"v?1\.(\d{1,3})(\.\d+([-+].*)?)?", text)
    if not match or int(match[1]) < _OLDEST_MINOR:
        raise ValueError(f"{text!r} is not a release from 1.{_OLDEST_MINOR} on, such as 1.31")
    return int(match[1])


def _option_group(*options: Decorator) -> Decorator:
    """Combines options into one decorator. `--help` lists them in the order given."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def target_version(help_text: str, *, required: bool = False) -> Decorator:
    return click.option(
        "--target-version", "target_minor", type=release, metavar="1.N", required=required, help=help_text
    )


def _finding_options(fail_on_default: str) -> Decorator:
    return _option_group(
        click.option(
            "--fail-on",
            type=click.Choice(["critical", "warning", "info", "never"]),
            help=f"Exit 1 at this severity.  [default: {fail_on_default}]",
        ),
        click.option(
            "--only",
            multiple=True,
            metavar="ID",
            callback=_split_ids,
            shell_complete=complete_ids,
            help="Only this check or finding. Repeatable.",
        ),
        click.option(
            "--skip",
            multiple=True,
            metavar="ID",
            callback=_split_ids,
            shell_complete=complete_ids,
            help="Not this check or finding. Repeatable.",
        ),
    )


_full_option = click.option("--full", is_flag=True, help="Show every finding in full, with all of its fixes.")


def _output_option(*extra_formats: str) -> Decorator:
    formats = click.Choice(["text", "json", "yaml", *extra_formats])
    return click.option("-o", "--output", type=formats, default="text", help="The report's format.")


_source_options = _option_group(
    click.option(
        "--from",
        "sources",
        type=_FILE,
        multiple=True,
        help="Read a bundle, a dump or kubectl's output instead of a cluster. Repeatable.",
    ),
    click.option("--demo", is_flag=True, help="Read a bundle recorded from a real broken cluster."),
    click.option("--no-probe", is_flag=True, help="API reads and access reviews only."),
    click.option("--no-port-forward", is_flag=True, help="In a pod, still try extenders directly."),
    click.option(
        "--timeout", type=parse_duration, default="60s", show_default=True, help="Then report what is known."
    ),
    click.option("--kubeconfig", metavar="FILE", help="As in kubectl, like the options below."),
    click.option("--context", metavar="NAME"),
    click.option("--cluster", metavar="NAME"),
    click.option("--user", metavar="NAME"),
    click.option("-s", "--server", metavar="URL"),
    click.option("--token", metavar="TOKEN"),
    click.option("--as", "as_user", metavar="USER"),
    click.option("--as-group", "as_groups", multiple=True, metavar="GROUP"),
    click.option("--as-uid", metavar="UID"),
    click.option("--certificate-authority", metavar="FILE"),
    click.option("--client-certificate", metavar="FILE"),
    click.option("--client-key", metavar="FILE"),
    click.option("--insecure-skip-tls-verify", is_flag=True),
    click.option("--tls-server-name", metavar="NAME"),
)

diagnose_options = _option_group(
    _output_option("markdown", "html"),
    _full_option,
    click.option("-n", "--namespace", metavar="NAME", help="Only the pods of this namespace."),
    click.option(
        "--save", type=_FILE, metavar="FILE", help="Also write the evidence to a bundle (a .tar.gz)."
    ),
    click.option("--anonymize", is_flag=True, help="Replace names and addresses in the report and bundle."),
    click.option(
        "--key-file", type=_FILE, metavar="FILE", help="Where the real names go.  [default: beside --save]"
    ),
    click.option("--bundle-in-log", is_flag=True, help="Print the bundle as text after the report."),
    click.option(
        "--verdict-file", type=_FILE, metavar="FILE", help="Also write the report's first line here."
    ),
    click.option(
        "--pending-for",
        type=parse_duration,
        help="An unanswered pod is stuck after this long.  [default: 30s]",
    ),
    target_version("Also warn of what would stop each scheduler on this release."),
    _finding_options("critical; never with --demo"),
    _source_options,
    # Users type -A out of habit from kubectl. All namespaces are read anyway, so it changes nothing.
    click.option("-A", "--all-namespaces", is_flag=True, hidden=True, expose_value=False),
)
schedulers_options = _option_group(_output_option(), _source_options)
lint_options = _option_group(
    _output_option("markdown", "html"),
    _full_option,
    target_version("Judge each scheduler as this release, whatever its image."),
    click.option(
        "--host-root",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        metavar="DIR",
        help="Where the node's / is. Pods are then static pods, and hostPath mounts are followed.",
    ),
    _finding_options("critical"),
)
