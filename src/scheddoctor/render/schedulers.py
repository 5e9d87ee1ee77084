"""Renders the list of schedulers for a terminal. Each gets a short block, because a table would not fit."""

import textwrap
from collections.abc import Iterator

from click import style

from scheddoctor.render.terminal import INDENT, footer, notices
from scheddoctor.report.types import LeaseEntry, SchedulerEntry, SchedulersReport, ref_of
from scheddoctor.text.wording import count

_COLOURS = {"healthy": "green", "degraded": "yellow", "down": "red", "unknown": "yellow"}
_LABEL_WIDTH = 13
_MIN_VALUE_WIDTH = 20


def render_scheduler_list(report: SchedulersReport, width: int) -> str:
    lines = notices(report)
    if lines:
        lines.append("")
    for scheduler in report["schedulers"]:
        lines += [*_block(scheduler, width), ""]
    if any(scheduler["health"] in ("down", "degraded") for scheduler in report["schedulers"]):
        lines.append("`scheddoctor diagnose` gives the causes and their fixes.")
    lines += footer(report, width)
    return "\n".join(lines)


def _block(scheduler: SchedulerEntry, width: int) -> Iterator[str]:
    health = scheduler["health"]
    yield f"{style(scheduler['name'], bold=True)}: {style(health, fg=_COLOURS[health], bold=True)}"
    for label, values in _fields(scheduler).items():
        yield from _field_lines(label, values, width)


def _fields(scheduler: SchedulerEntry) -> dict[str, list[str]]:
    """Returns the values under each label. A label that has none is not shown."""
    subject, lease = scheduler["subject"], scheduler["lease"]
    return {
        "Runs as": [str(ref_of(subject)) if subject else "no pod in the API"],
        "Serves": [", ".join(scheduler["serves"]) or "unknown"],
        "Version": [scheduler["release"] or "unknown"],
        "Image": [scheduler["image"]] if scheduler["image"] else [],
        "Config": [scheduler["config"] or "unknown"],
        "Lease": [_lease_name(lease) if lease else "none seen"],
        "Holder": [lease["holder"] or "none seen"] if lease else [],
        "Extenders": scheduler["extenders"] or ["none seen"],
        "Waiting": [count(scheduler["waiting"], "pod")],
        "Problems": scheduler["problems"],
    }


def _field_lines(label: str, values: list[str], width: int) -> Iterator[str]:
    """Starts each value on a new line. Only the first line shows the label."""
    value_width = max(width - _LABEL_WIDTH, _MIN_VALUE_WIDTH)
    for value in values:
        for line in textwrap.wrap(" ".join(value.split()), value_width, break_on_hyphens=False):
            yield style(f"{INDENT}{label}".ljust(_LABEL_WIDTH), dim=True) + line
            label = ""


def _lease_name(lease: LeaseEntry) -> str:
    """Older releases elect a leader through an Endpoints or a ConfigMap, whose kind is then shown."""
    ref = ref_of(lease)
    return ref.path if ref.kind == "Lease" else str(ref)
