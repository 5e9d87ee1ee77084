"""The image does not know the config's apiVersion."""

from collections.abc import Iterator

from scheddoctor.api import (
    CONFIG_GROUP,
    Cluster,
    Evidence,
    File,
    Finding,
    Fix,
    InFile,
    LogMatch,
    Manual,
    Rule,
    Scheduler,
    SetKey,
    Stage,
    check,
    listing,
    validation,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler
from scheddoctor_checks.config.problems import is_upstream_or_failing, startup_problem
from scheddoctor_checks.summary import Summary

CONFIG_VERSION_UNSUPPORTED = Rule(
    "config-version-unsupported",
    """The image does not know the config's apiVersion.

    Each release reads only a few versions of KubeSchedulerConfiguration. The release
    inside the image decides, not the cluster's, so image and config have to change
    together.

    Use a version that the image knows. Fields differ a little between versions.
    """,
)


@check(CONFIG_VERSION_UNSUPPORTED)
def config_version(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    config = scheduler.config
    if config.file is None or scheduler.has_started:
        return
    for log, match in scheduler.find_in_exit_logs("config-version"):
        # An error about another version than the file has now is from before the file changed.
        if config.version in ("", match["version"]):
            yield _finding(scheduler, cluster, config.file, match["version"], Evidence.of_log(log, match))
            return
    if _release_rejects_api_version(scheduler):
        yield _finding(scheduler, cluster, config.file, config.version, None)


def from_log(match: LogMatch) -> Summary:
    advice = "Use an image that reads it, or rewrite the file with `scheddoctor migrate`."
    return Summary(_problem(match["version"]), advice)


def _problem(version: str) -> str:
    return startup_problem(f"its image does not know config {version}")


def _release_rejects_api_version(scheduler: Scheduler) -> bool:
    version, release = scheduler.config.version, scheduler.release
    if version and validation.rejects_config_version(release, version):
        return True
    return _has_wrong_group(scheduler) and release.is_upstream and is_upstream_or_failing(scheduler)


def _has_wrong_group(scheduler: Scheduler) -> bool:
    config = scheduler.config
    return bool(config.version) and config.api_version != f"{CONFIG_GROUP}/{config.version}"


def _finding(
    scheduler: Scheduler, cluster: Cluster, file: File, version: str, logged: Evidence | None
) -> Finding:
    has_wrong_group = _has_wrong_group(scheduler)
    # If the group is wrong, the version itself may be fine.
    readable = [other for other in scheduler.release.config_versions if other != version or has_wrong_group]
    return CONFIG_VERSION_UNSUPPORTED.finding(
        scheduler,
        blocks=Stage.START,
        confidence="confirmed" if logged or scheduler.release.is_upstream else "likely",
        title=f"{scheduler.name} {_problem(scheduler.config.api_version if has_wrong_group else version)}",
        explanation=f"{_describe_readable_versions(scheduler, readable)} Image and config change together: "
        f"{version} needs {_describe_image_for(scheduler, version)}.",
        evidence=[logged or Evidence(str(file), f"apiVersion {version}")],
        location=InFile(file),
        fixes=[
            _change_version(scheduler, file, version, readable),
            *restore_default_scheduler(scheduler, cluster),
        ],
    )


def _change_version(scheduler: Scheduler, file: File, version: str, readable: list[str]) -> Fix:
    if not readable:
        step = Manual(f"In {file}, use the apiVersion that the image's documentation gives.")
        return Fix("Change the config to another version.", step)
    new_version = version if version in readable else readable[-1]
    edit = SetKey(scheduler, file, ("apiVersion",), f"{CONFIG_GROUP}/{new_version}")
    return Fix(f"Change the config to {new_version}.", edit)


def _describe_readable_versions(scheduler: Scheduler, readable: list[str]) -> str:
    if scheduler.release.certain and readable:
        image = scheduler.describe_image(starts_sentence=True)
        return f"{image} is built on {scheduler.release}, which reads {listing(readable)}."
    return f"The release inside {scheduler.describe_image()} is not known, so the version to use is a guess."


def _describe_image_for(scheduler: Scheduler, version: str) -> str:
    span = scheduler.release.range_of("config versions", version)
    if span is None or span.since is None or span.since <= scheduler.release.minor:
        return "another image"
    description = f"an image built on 1.{span.since} or later"
    release_by_tag = scheduler.product.releases if scheduler.product else None
    if isinstance(release_by_tag, dict):
        for tag, minor in release_by_tag.items():
            if span.accepts(minor):
                return f"{description}, such as {tag}"
    return description
