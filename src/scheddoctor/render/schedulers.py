"""Renders the list of schedulers for a terminal: a table of their health, then the details of each."""

from collections.abc import Iterator

from rich.text import Text

from scheddoctor.render import phrases
from scheddoctor.render.display import Display
from scheddoctor.render.phrases import Labelled
from scheddoctor.render.terminal import INDENT, Lines, Terminal, spaced, words
from scheddoctor.render.text_frame import coverage, origin
from scheddoctor.report.types import LeaseEntry, SchedulerEntry, SchedulersReport, ref_of

_HEALTH_STYLES = {
    "healthy": "bold green",
    "degraded": "bold yellow",
    "down": "bold red",
    "unknown": "bold yellow",
}


def render_scheduler_list(report: SchedulersReport, display: Display) -> str:
    terminal, schedulers = Terminal(display), report["schedulers"]
    blocks = [origin(terminal, report), _health_table(terminal, schedulers)]
    blocks += [_details(terminal, scheduler) for scheduler in schedulers]
    if any(scheduler["health"] in ("down", "degraded") for scheduler in schedulers):
        blocks.append(
            terminal.paragraph(Text("Run `scheddoctor diagnose` to see the causes and their fixes."))
        )
    return terminal.to_string(spaced([*blocks, coverage(terminal, report)]))


def _health(scheduler: SchedulerEntry) -> Text:
    return words(scheduler["health"], _HEALTH_STYLES[scheduler["health"]])


def _health_table(terminal: Terminal, schedulers: list[SchedulerEntry]) -> Lines:
    if len(schedulers) < 2:
        return []
    header = [Text("Health"), Text("Waiting pods"), Text("Scheduler")]
    rows = [[_health(each), Text(str(each["waiting"])), words(each["name"])] for each in schedulers]
    return terminal.table([header, *rows], numbers=[1])


def _details(terminal: Terminal, scheduler: SchedulerEntry) -> Lines:
    heading = Text.assemble(words(scheduler["name"], "bold"), ": ", _health(scheduler))
    return terminal.paragraph(heading) + terminal.fields(list(_fields(scheduler)), INDENT)


def _fields(scheduler: SchedulerEntry) -> Iterator[Labelled]:
    """Each value has its own line. A label that has no value is not shown."""
    subject, lease = scheduler["subject"], scheduler["lease"]
    values_by_label = {
        "Runs as": [str(ref_of(subject)) if subject else phrases.NO_VISIBLE_POD],
        "schedulerName": [", ".join(scheduler["serves"]) or "unknown"],
        "Version": [scheduler["release"] or "unknown"],
        "Image": [scheduler["image"]] if scheduler["image"] else [],
        "Config": [scheduler["config"] or "unknown"],
        "Lease": [_lease_name(lease) if lease else "none found"],
        "Lease holder": [lease["holder"] or "none found"] if lease else [],
        "Extenders": scheduler["extenders"] or ["none found"],
        "Waiting pods": [str(scheduler["waiting"])],
    }
    for label, values in values_by_label.items():
        yield from (Labelled("" if index else label, value) for index, value in enumerate(values))
    yield from (Labelled("Problem", problem) for problem in scheduler["problems"])


def _lease_name(lease: LeaseEntry) -> str:
    """Older releases elect a leader through an Endpoints or a ConfigMap, whose kind is then shown."""
    ref = ref_of(lease)
    return ref.path if ref.kind == "Lease" else str(ref)
