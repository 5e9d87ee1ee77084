"""Accepts the ways to write an option that kubectl takes and click does not."""

import re

import click

_VERBOSITY_FLAGS = ("-v", "--v")
_LEVEL_OF_REQUESTS = "6"


class KubectlStyleCommand(click.Command):
    """A command that takes `-n=NAME`, and `-v` with or without a level."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = (param for param in self.params if isinstance(param, click.Option) and not param.is_flag)
        return super().parse_args(ctx, _respell(args, {flag for option in options for flag in option.opts}))


def _respell(args: list[str], flags_with_value: set[str]) -> list[str]:
    remaining, words = list(args), []
    while remaining and remaining[0] != "--":
        word = remaining.pop(0)
        flag, equals, value = word.partition("=")
        if flag not in flags_with_value:
            words.append(word)
        elif equals:
            words += [flag, value]
        elif flag in _VERBOSITY_FLAGS and not (remaining and re.fullmatch(r"[0-9]+", remaining[0])):
            words += [flag, _LEVEL_OF_REQUESTS]  # The next word is a target or an option, and not a level.
        else:
            words += [flag, *remaining[:1]]
            del remaining[:1]
    return words + remaining
