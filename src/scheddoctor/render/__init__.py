"""Renders the report. Each format does its own escaping."""

import json
from collections.abc import Callable

import yaml

from scheddoctor.kube.objects import Obj
from scheddoctor.render.text import render_text
from scheddoctor.text.escaping import printable


def render(report: Obj, output: str, width: int, as_text: Callable[[Obj, int], str] = render_text) -> str:
    if output == "json":
        return json.dumps(report, indent=2)
    if output == "yaml":
        return yaml.safe_dump(report, sort_keys=False, width=1 << 16).rstrip("\n")
    # Imported late, so that the other formats do not pay for them.
    if output == "markdown":
        from scheddoctor.render.markdown import render_markdown

        return render_markdown(printable(report))
    if output == "html":
        from scheddoctor.render.html import render_html

        return render_html(printable(report))
    return as_text(report, width)
