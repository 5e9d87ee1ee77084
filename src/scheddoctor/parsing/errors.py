"""Says why a text does not parse, in the terms of the person who saved it."""

import re

import yaml

from scheddoctor.parsing.text import Location, Malformed, Origin

PLACEHOLDER = re.compile(r"""\{\{-?\s*(\$?\.(Values|Release|Chart)\b|include |template ")""")
"""Helm's, in a string that parses. Other tools' templates belong in manifests."""
_TEMPLATE = re.compile(r"""[^#"']*\{\{-?\s*[.$a-z/]""")


class CutShort(Malformed):
    """JSON that stops in the middle of a value."""


def unrendered(where: Location) -> Malformed:
    hint = "Render it first, and give the output of `helm template CHART`."
    return Malformed(where, "this is a Helm template that was not rendered", hint)


def explain(error: Exception, text: str, origin: Origin) -> Malformed:
    if not isinstance(error, yaml.MarkedYAMLError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        where = origin.at(text.count("\n", 0, found.start() if found else 0))
        return Malformed(where, "not valid YAML: it has a control character")
    lines = text.rstrip().split("\n")
    index = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if re.match(r"[ -]*\t", lines[index]) and not is_json(text):
        return Malformed(origin.at(index), "not valid YAML: a tab indents this line", "Indent with spaces.")
    begun = min(error.context_mark.line, index) if error.context_mark else index
    # The parser may stumble only on the line after the fault.
    suspects = (index, begun, max(index - 1, 0))
    for suspect in suspects:
        if _TEMPLATE.match(lines[suspect]):
            return unrendered(origin.at(suspect))
    if lines[index].startswith("```"):
        return Malformed(origin.at(index), "not valid YAML: this is a Markdown fence", "Remove it.")
    for suspect in suspects:
        if "\xa0" in lines[suspect]:
            hint = "Web pages leave those. Type a plain space."
            return Malformed(origin.at(suspect), "not valid YAML: this line has a no-break space", hint)
    if "duplicate anchor" in (error.context or ""):
        return Malformed(origin.at(index), "this anchor is defined a second time", "Give it another name.")
    hint = f"That was {error.context}, begun on line {origin.at(begun).line}." if error.context else ""
    return Malformed(origin.at(index), f"not valid YAML: {error.problem}", hint)


def is_json(text: str) -> bool:
    """By its first character, so YAML in flow style counts."""
    return bool(re.match(r"(?:\s|#.*)*+[{\[]", text))
