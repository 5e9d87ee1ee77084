"""Renders the report in each output format. Each format does its own escaping."""

import json

import yaml

from scheddoctor.render.schedulers import render_scheduler_list
from scheddoctor.render.text import render_text
from scheddoctor.report.types import Report, SchedulersReport
from scheddoctor.text.escaping import printable

_NEVER_WRAP = 1 << 16


def render(report: Report, output_format: str, width: int, *, full: bool = True) -> str:
    """Renders the report of `diagnose` or `lint`. Only the text format is wrapped to `width`."""
    if output_format in ("json", "yaml"):
        return _serialize(report, output_format)
    # These renderers are imported late, so that the other formats do not pay for loading them.
    if output_format == "markdown":
        from scheddoctor.render.markdown import render_markdown

        return render_markdown(printable(report))
    if output_format == "html":
        from scheddoctor.render.html import render_html

        return render_html(printable(report))
    return render_text(report, width)


def render_schedulers(report: SchedulersReport, output_format: str, width: int) -> str:
    """Renders the report of `schedulers`."""
    if output_format in ("json", "yaml"):
        return _serialize(report, output_format)
    return render_scheduler_list(report, width)


def _serialize(report: SchedulersReport, output_format: str) -> str:
    if output_format == "json":
        return json.dumps(report, indent=2)
    return yaml.safe_dump(report, sort_keys=False, width=_NEVER_WRAP).rstrip("\n")
