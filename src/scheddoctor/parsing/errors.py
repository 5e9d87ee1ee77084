"""Explains why a text does not parse, in terms that the person who saved it can act on."""

import re

import yaml

from scheddoctor.errors import BadInput
from scheddoctor.parsing.text import InvalidYaml, Location, Malformed, Origin

MAX_DEPTH = 100
"""The deepest nesting of mappings and lists that is accepted."""

HELM_EXPRESSION = re.compile(r"""\{\{-?\s*(\$?\.(Values|Release|Chart)\b|include |template ")""")
"""A Helm expression in a valid string. Other tools' templates do not match, as a manifest may hold them."""

_TEMPLATE_LINE = re.compile(r"""[^#"']*\{\{-?\s*[.$a-z/]""")
_TAB_INDENT = re.compile(r"[ -]*\t")
_JSON_START = re.compile(r"(?:\s|#.*)*+[{\[]")
_NO_BREAK_SPACE = "\xa0"


class TruncatedJson(Malformed):
    """JSON that stops in the middle of a value."""


def looks_like_json(text: str) -> bool:
    """Whether a text starts with a brace or a bracket, as YAML in flow style does too."""
    return bool(_JSON_START.match(text))


def unrendered_template_error(where: Location) -> Malformed:
    """Returns the error for a Helm template that was given in place of its output."""
    hint = "Render the chart with `helm template CHART`, and use the output instead."
    return Malformed(where, "this is a Helm template that was not rendered", hint)


def nested_too_deeply(where: Location) -> BadInput:
    return BadInput(
        f"{where}: the data is nested more than {MAX_DEPTH} levels deep.",
        "Check that this is the right file.",
    )


def explain_yaml_error(error: Exception, text: str, origin: Origin) -> Malformed:
    """Converts an error from PyYAML into one that names the line, and the likely mistake if there is one."""
    if not isinstance(error, yaml.MarkedYAMLError):
        return _control_character_error(text, origin)
    lines = text.rstrip().split("\n")
    error_line = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    context_line = min(error.context_mark.line, error_line) if error.context_mark else error_line
    location = origin.at(error_line)
    if _TAB_INDENT.match(lines[error_line]) and not looks_like_json(text):
        return InvalidYaml(location, "this line is indented with a tab", "Indent with spaces.")
    if stray_text_error := _stray_text_error(lines, error_line, context_line, origin):
        return stray_text_error
    if "duplicate anchor" in (error.context or ""):
        return Malformed(
            location, "this YAML anchor is defined a second time", "Rename one of the two anchors."
        )
    start = origin.at(context_line).line
    hint = f"The error occurred {error.context} that starts on line {start}." if error.context else ""
    return InvalidYaml(location, str(error.problem), hint)


def _control_character_error(text: str, origin: Origin) -> Malformed:
    character = yaml.reader.Reader.NON_PRINTABLE.search(text)
    line = text.count("\n", 0, character.start()) if character else 0
    return InvalidYaml(origin.at(line), "this line has a control character", "Remove the character.")


def _stray_text_error(
    lines: list[str], error_line: int, context_line: int, origin: Origin
) -> Malformed | None:
    """Looks near an error for a template, or for what copying from a web page leaves. Lines count from 0."""
    # The parser may not fail until the line after the mistake.
    suspect_lines = (error_line, context_line, max(error_line - 1, 0))
    for line in suspect_lines:
        if _TEMPLATE_LINE.match(lines[line]):
            return unrendered_template_error(origin.at(line))
    if lines[error_line].startswith("```"):
        return InvalidYaml(origin.at(error_line), "this line is a Markdown code fence", "Remove the line.")
    for line in suspect_lines:
        if _NO_BREAK_SPACE in lines[line]:
            hint = "Replace it with an ordinary space. Text copied from a web page often has no-break spaces."
            return InvalidYaml(origin.at(line), "this line has a no-break space", hint)
    return None
