from collections.abc import Iterator

from scheddoctor.api import Cluster, Finding, Fix, Rule, Scheduler, SetFlag, check

VERBOSE = Rule(
    "acme-verbose-scheduler",
    """A scheduler logs every step.

    At --v=4 and above a busy scheduler writes many lines for each pod.
    """,
)


@check(VERBOSE)
def verbosity(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    level = scheduler.command.value("v") or "0"
    if level.isdigit() and int(level) >= 4:
        yield VERBOSE.finding(
            scheduler,
            title=f"{scheduler.name} runs with --v={level}",
            explanation="That fills the node's disk with logs.",
            fixes=[Fix("Log less.", SetFlag(scheduler, "v", "2"))],
        )
