"""The list of schedulers for a terminal: a short block each, as a table's columns would not fit."""

import textwrap
from collections.abc import Iterator

from click import style

from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.render.text import Page
from scheddoctor.text.wording import count

_COLOURS = {"healthy": "green", "degraded": "yellow", "down": "red", "unknown": "yellow"}
_LABEL_WIDTH = 13


def render_schedulers(report: Obj, width: int) -> str:
    page = Page(width)
    notices = page.notices(report)
    lines = [*notices, ""] if notices else []
    for scheduler in report["schedulers"]:
        lines += [*_block(scheduler, width), ""]
    if any(each["health"] in ("down", "degraded") for each in report["schedulers"]):
        lines.append("`scheddoctor diagnose` gives the causes and their fixes.")
    return "\n".join([*lines, *page.provenance(report)])


def _block(scheduler: Obj, width: int) -> Iterator[str]:
    health = scheduler["health"]
    yield f"{style(scheduler['name'], bold=True)}: {style(health, fg=_COLOURS[health], bold=True)}"
    for label, text in _rows(scheduler):
        lead = f"  {label}".ljust(_LABEL_WIDTH)
        wrapped = textwrap.wrap(" ".join(text.split()), max(width - _LABEL_WIDTH, 20), break_on_hyphens=False)
        for line in wrapped:
            yield style(lead, dim=True) + line
            lead = " " * _LABEL_WIDTH


def _rows(scheduler: Obj) -> Iterator[tuple[str, str]]:
    subject, lease = scheduler["subject"], scheduler["lease"]
    yield "Runs as", str(Ref(**subject)) if subject else "no pod in the API"
    yield "Serves", ", ".join(scheduler["serves"]) or "unknown"
    yield "Version", scheduler["release"] or "unknown"
    if scheduler["image"]:
        yield "Image", scheduler["image"]
    yield "Config", scheduler["config"] or "unknown"
    yield "Lease", _lock(lease) if lease else "none seen"
    if lease:
        yield "Holder", lease["holder"] or "none seen"
    for index, url in enumerate(scheduler["extenders"] or ["none seen"]):
        yield "" if index else "Extenders", url
    yield "Waiting", count(scheduler["waiting"], "pod")
    for index, title in enumerate(scheduler["problems"]):
        yield "" if index else "Problems", title


def _lock(lease: Obj) -> str:
    ref = Ref(lease["kind"], lease["namespace"], lease["name"])
    return ref.path if ref.kind == "Lease" else str(ref)
