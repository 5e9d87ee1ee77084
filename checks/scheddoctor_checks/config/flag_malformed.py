"""A flag is not in a form that the scheduler parses."""

import re
from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Flag,
    RemoveFlag,
    Rule,
    Scheduler,
    Stage,
    TidyFlags,
    check,
    listing,
)
from scheddoctor_checks.config.problems import can_judge, suspect

FLAG_MALFORMED = Rule(
    "flag-malformed",
    """A flag is not in a form that the scheduler parses.

    No shell splits the items of `command` and `args`, so each must be one word. A
    long flag takes two hyphens, and a boolean takes its value only after `=`. A
    word that is no flag is fatal from 1.19, and ignored before that.
    """,
)


@check(FLAG_MALFORMED)
def malformed_flags(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if scheduler.has_started or not suspect(scheduler):
        return
    untidy, strays = _untidy(scheduler), _strays(scheduler)
    odd = [f'"{word}"' for word in (*untidy, *map(str, strays))]
    if not odd:
        return
    fatal = scheduler.release.has_behavior("refuses stray arguments") or any(map(_is_bad_flag, untidy))
    edits: list[Edit] = [TidyFlags(scheduler)] if untidy else []
    effect = " cannot start: it cannot parse" if fatal else " ignores"
    yield FLAG_MALFORMED.finding(
        scheduler,
        blocks=Stage.START if fatal else None,
        title=f"{scheduler.name}{effect} {listing(odd, most=2)}",
        explanation="Each item must be one word. A long flag takes two hyphens, and a boolean's value an =."
        if untidy
        else "It takes flags, and no other arguments.",
        evidence=[Evidence.of_log(*line) for line in scheduler.logged("bad-words")[:1]],
        fixes=[
            Fix("Write each flag as --name=value.", *edits, *(RemoveFlag(scheduler, each) for each in strays))
        ],
    )


def _untidy(scheduler: Scheduler) -> list[str]:
    line = scheduler.command
    meant = {word.text for flag in (*line.flags, *line.positional_args) for word in flag.words}
    meant |= {"", "--", line.binary.text if line.binary else ""}
    return (
        [word for word in scheduler.container["argv"][1:] if word not in meant]
        if scheduler.has_malformed_args
        else []
    )


def _is_bad_flag(word: str) -> bool:
    return word.startswith("-") and not re.fullmatch(r"--\w[\w-]*", word)


def _strays(scheduler: Scheduler) -> list[Flag]:
    """After another binary, such as hyperkube or a wrapper, a bare word may be a subcommand."""
    line, said = scheduler.command, str(scheduler.logged_at_exit("bad-words"))
    direct = line.binary is None or line.binary.text.endswith("kube-scheduler")
    judged = direct and can_judge(scheduler)
    return [each for each in line.positional_args if each.known_value and (judged or f'"{each}"' in said)]
