"""The report as one page that needs no network. Its policy allows only its own style and script, by hash."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from textwrap import dedent

from jinja2 import Environment, StrictUndefined, Template

from scheddoctor.kube.objects import Obj
from scheddoctor.render import phrases
from scheddoctor.render.diagram import chains


def render_html(report: Obj) -> str:
    page = _template().render(report=report, chains=chains(report)).lstrip()
    # In ASCII it survives any terminal's encoding, and a mail gateway.
    return page.encode("ascii", "xmlcharrefreplace").decode()


@cache
def _template() -> Template:
    page, style, script = (
        (files(__package__) / "page" / name).read_text("ascii")
        for name in ("page.html", "page.css", "page.js")
    )
    policy = f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}"
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    # Every second part of the result was in backticks.
    environment.filters |= {"dedent": dedent, "by_backticks": re.compile(r"`([^`]+)`").split}
    return environment.from_string(page, {"say": phrases, "style": style, "script": script, "policy": policy})


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
