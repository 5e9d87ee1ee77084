"""Edits the scheduler's command line in a container's `command` and `args`, even inside a shell script."""

import shlex
from collections.abc import Sequence

from scheddoctor.config.command_line import CommandLine, Flag, Word, normalize_args, parse
from scheddoctor.kube.objects import Obj


def parse_command_line(container: Obj) -> CommandLine:
    """Parses the container's command line as it is now, after any earlier edits."""
    return parse([*container.get("command", []), *container.get("args", [])])


def set_flag(container: Obj, name: str, value: str) -> None:
    command_line = parse_command_line(container)
    text = f"--{name}={value}"
    if flag := command_line.get(name):
        _replace_words(container, flag.words, text)
        return
    last_word = command_line.flags[-1].words[-1] if command_line.flags else command_line.binary
    if last_word and last_word.span:
        end = last_word.span[1]
        _replace_in_script(container, last_word.element, end, end, f" {shlex.quote(text)}")
    elif "command" in container and "args" not in container:
        container["command"].append(text)
    else:
        container.setdefault("args", []).append(text)


def rename_flag(container: Obj, flag: Flag, name: str) -> None:
    for occurrence in reversed(_occurrences(container, flag)):
        word = occurrence.words[0]
        elements, index = _locate(container, word.element)
        start = word.span[0] if word.span else 0
        elements[index] = elements[index][:start] + elements[index][start:].replace(flag.written, name, 1)


def remove_flag(container: Obj, flag: Flag) -> None:
    # The last occurrence goes first, so that the positions of the others stay valid.
    for occurrence in reversed(_occurrences(container, flag)):
        _replace_words(container, occurrence.words, None)


def normalize_flags(container: Obj) -> None:
    """Rewrites malformed arguments in the form that the scheduler can parse."""
    for field in ("command", "args"):
        if field in container:
            container[field] = normalize_args(container[field])


def set_binary(container: Obj, path: str) -> None:
    if binary := parse_command_line(container).binary:
        _replace_words(container, [binary], path)
    else:
        container["command"] = [path, *container.get("command", [])]


def _occurrences(container: Obj, flag: Flag) -> list[Flag]:
    """Finds the flag again, because earlier edits may have moved it. A positional argument has no name."""
    command_line = parse_command_line(container)
    candidates = command_line.flags if flag.name else command_line.positional_args
    return [candidate for candidate in candidates if candidate.written == flag.written]


def _locate(container: Obj, argv_index: int) -> tuple[list[str], int]:
    """Returns the list that holds this element of argv, `command` or `args`, and its index in that list."""
    command = container.get("command", [])
    if argv_index < len(command):
        return command, argv_index
    return container["args"], argv_index - len(command)


def _replace_words(container: Obj, words: Sequence[Word], replacement: str | None) -> None:
    """Replaces consecutive words with one word, or removes them if `replacement` is None."""
    first, last = words[0], words[-1]
    if first.span and last.span:
        quoted = shlex.quote(replacement) if replacement else ""
        _replace_in_script(container, first.element, first.span[0], last.span[1], quoted)
        return
    for word in reversed(words):
        elements, index = _locate(container, word.element)
        if replacement and word is first:
            elements[index] = replacement
        else:
            del elements[index]
    if container.get("args") == []:  # The API server drops an empty list, so nothing could be added to it.
        del container["args"]


def _replace_in_script(container: Obj, argv_index: int, start: int, end: int, text: str) -> None:
    elements, index = _locate(container, argv_index)
    elements[index] = elements[index][:start] + text + elements[index][end:]
