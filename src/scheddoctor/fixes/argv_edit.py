"""Edits the scheduler's words in a container's `command` and `args`, inside a shell script too."""

import shlex
from collections.abc import Sequence

from scheddoctor.config.command_line import CommandLine, Flag, Word, parse, tidy
from scheddoctor.kube.objects import Obj


def line_of(container: Obj) -> CommandLine:
    return parse([*container.get("command", []), *container.get("args", [])])


def set_flag(container: Obj, name: str, value: str) -> None:
    line = line_of(container)
    word = f"--{name}={value}"
    last = line.flags[-1].words[-1] if line.flags else line.binary
    if flag := line.get(name):
        _replace(container, flag.words, word)
    elif last and last.span:
        _replace(container, [Word("", last.element, (last.span[1], last.span[1]))], word, before=" ")
    else:
        container.setdefault(
            "command" if "command" in container and "args" not in container else "args", []
        ).append(word)


def rename_flag(container: Obj, flag: Flag, name: str) -> None:
    for word in (found.words[0] for found in reversed(_same(container, flag))):
        words, index = _slot(container, word.element)
        start = word.span[0] if word.span else 0
        words[index] = words[index][:start] + words[index][start:].replace(flag.written, name, 1)


def remove_flag(container: Obj, flag: Flag) -> None:
    for found in reversed(_same(container, flag)):
        _replace(container, found.words, None)


def tidy_flags(container: Obj) -> None:
    container.update({field: tidy(container[field]) for field in ("command", "args") if field in container})


def set_binary(container: Obj, path: str) -> None:
    if binary := line_of(container).binary:
        _replace(container, [binary], path)
    else:
        container["command"] = [path, *container.get("command", [])]


def _same(container: Obj, flag: Flag) -> list[Flag]:
    line = line_of(container)
    return [
        found
        for found in (line.flags if flag.name else line.positional_args)
        if found.written == flag.written
    ]


def _slot(container: Obj, element: int) -> tuple[list[str], int]:
    command = container.get("command", [])
    return (command, element) if element < len(command) else (container["args"], element - len(command))


def _replace(container: Obj, old: Sequence[Word], new: str | None, before: str = "") -> None:
    first, last = old[0], old[-1]
    if first.span and last.span:
        words, index = _slot(container, first.element)
        script = words[index]
        words[index] = (
            script[: first.span[0]] + before + (shlex.quote(new) if new else "") + script[last.span[1] :]
        )
        return
    for word in reversed(old):
        words, index = _slot(container, word.element)
        words[index : index + 1] = [new] if new and word is first else []
    if container.get("args") == []:  # The API server drops an empty list, so nothing could be added to it.
        del container["args"]
