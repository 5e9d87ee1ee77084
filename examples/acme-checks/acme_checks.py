from collections.abc import Iterator

from scheddoctor.api import Cluster, Finding, Fix, Rule, Scheduler, SetFlag, check

VERBOSE = Rule(
    "acme-verbose-scheduler",
    """A scheduler's log level is too high.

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
            explanation="At this log level, the scheduler's logs can fill the node's disk.",
            fixes=[Fix(f"Set --v=2 on {scheduler.name}.", SetFlag(scheduler, "v", "2"))],
        )
