"""Renders the report as one HTML page that needs no network.

The page's Content-Security-Policy allows only its own style and script, by their hashes.
"""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from textwrap import dedent

from jinja2 import Environment, StrictUndefined, Template

from scheddoctor.render import phrases
from scheddoctor.render.diagram import chains
from scheddoctor.report.types import Report


def render_html(report: Report) -> str:
    page = _template().render(report=report, chains=chains(report)).lstrip()
    # ASCII survives the encoding of any terminal, and a mail gateway.
    return page.encode("ascii", "xmlcharrefreplace").decode()


@cache
def _template() -> Template:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"dedent": dedent, "split_at_backticks": _split_at_backticks}
    style, script = _read_asset("page.css"), _read_asset("page.js")
    policy = f"default-src 'none'; style-src {_csp_hash(style)}; script-src {_csp_hash(script)}"
    template_globals = {"phrases": phrases, "style": style, "script": script, "policy": policy}
    return environment.from_string(_read_asset("page.html"), template_globals)


def _read_asset(name: str) -> str:
    return (files(__package__) / "page" / name).read_text("ascii")


def _split_at_backticks(text: str) -> list[str]:
    """Every second part of the result was in backticks."""
    return re.split(r"`([^`]+)`", text)


def _csp_hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
