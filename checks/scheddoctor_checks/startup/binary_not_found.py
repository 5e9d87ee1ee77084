"""The scheduler's image does not have its command."""

import re
from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Inspect,
    Manual,
    Rule,
    Scheduler,
    SetBinary,
    Stage,
    check,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler

BINARY_NOT_FOUND = Rule(
    "binary-not-found",
    """The scheduler's image does not have its command.

    Third parties' images keep the binary under a name and path of their own, so a
    manifest in which only the image was changed cannot start. There is no log: the
    runtime's error is in the container's status.

    Set `command` to the image's binary. The image's `Entrypoint` or `Cmd` usually
    names it.
    """,
)
_RUNTIME = re.compile(r'exec: \\*"(?P<binary>[^"\\]+)\\*": (executable file not found|stat .*no such file)')
_SHELL = re.compile(
    r"(?P<binary>[^\s:]+): (command )?not found$|(?:exec|line \d+): (?P<path>\S+): No such file"
)


def _missing(scheduler: Scheduler) -> tuple[str, Evidence] | None:
    written, product = scheduler.command.binary, scheduler.product
    # With no pod to ask, only one mistake is plain: upstream's command left on a third party's image.
    foreign = product and product.binary and not product.stock
    if foreign and written and written.text == "kube-scheduler" and not scheduler.instances:
        return written.text, Evidence(str(scheduler.ref), f"runs {written.text}")
    for instance in scheduler.current:
        if match := _RUNTIME.search(instance.runtime_error):
            return match["binary"], Evidence(
                str(instance.ref), instance.runtime_error[match.start() :], logged=True
            )
        if instance.failure and instance.last_exit.get("exitCode") == 127:
            for line in instance.failure.last_lines(1):
                if match := _SHELL.search(line.message):
                    return match["binary"] or match["path"], Evidence(instance.failure.source, line.message)
    return None


@check(BINARY_NOT_FOUND)
def binary(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if (missing := _missing(scheduler)) is None:
        return
    name, evidence = missing
    written = scheduler.command.binary
    is_wrapper = written is not None and written.text != name
    right = scheduler.product.binary if scheduler.product and scheduler.product.binary != name else None
    if is_wrapper:
        explanation, fix = (
            "Minimal images have no shell.",
            Fix("Drop the wrapper.", Manual(f"Run {written and written.text} directly.")),
        )
    elif right:
        explanation, fix = (
            f"That image keeps its scheduler at {right}.",
            Fix(f"Run {right}.", SetBinary(scheduler, right)),
        )
    else:
        explanation = "It keeps its scheduler under another name or path."
        fix = Fix(
            "Find the image's binary, and put it first in `command`.",
            Manual(
                "Entrypoint or Cmd usually names it. If not, list the image's files, or read its Dockerfile."
            ),
            Inspect(["crictl", "inspecti", scheduler.image], grep="entrypoint|cmd|sched", on_node=True),
        )
    yield BINARY_NOT_FOUND.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: its image has no {name}",
        explanation=f"The manifest runs {name} in {scheduler.describe_image()}. {explanation}",
        evidence=[evidence],
        fixes=[fix, *restore_default_scheduler(scheduler, cluster)],
    )
