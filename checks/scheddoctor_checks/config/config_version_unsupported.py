"""The image does not know the config's apiVersion."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    InFile,
    Manual,
    Rule,
    Scheduler,
    SetKey,
    Stage,
    check,
    listing,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler
from scheddoctor_checks.config.config_invalid import GROUP
from scheddoctor_checks.config.problems import suspect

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
    config, release = scheduler.config, scheduler.release
    if config.file is None or scheduler.has_started:
        return
    logged = [
        (log, hit)
        for log, hit in scheduler.logged_at_exit("config-version")
        if config.version in ("", hit["version"])
    ]
    version = logged[0][1]["version"] if logged else config.version
    wrong_group = bool(config.version) and config.api_version != f"{GROUP}/{config.version}"
    span = release.span("config versions", version)
    # A fork adds flags and plugins, but no config versions.
    unreadable = version and (release.rejects(span) or (release.certain and release.likely_rejects(span)))
    if not (logged or unreadable or (wrong_group and release.is_upstream and suspect(scheduler))):
        return
    known = [each for each in release.config_versions if each != version or wrong_group]
    if release.certain and known:
        image = scheduler.describe_image(starts_sentence=True)
        reads = f"{image} is built on {release}, which reads {listing(known)}."
    else:
        reads = (
            f"The release inside {scheduler.describe_image()} is not known, so the version to use is a guess."
        )
    edit: Edit = Manual(f"In {config.file}, use the apiVersion that the image's documentation gives.")
    target = version if version in known else next(reversed(known), "another version")
    if known:
        edit = SetKey(scheduler, config.file, ("apiVersion",), f"{GROUP}/{target}")
    image, named = _image_for(scheduler, version), config.api_version if wrong_group else version
    yield CONFIG_VERSION_UNSUPPORTED.finding(
        scheduler,
        blocks=Stage.START,
        confidence="confirmed" if logged or release.is_upstream else "likely",
        title=f"{scheduler.name} cannot start: its image does not know config {named}",
        explanation=f"{reads} Image and config change together: {version} needs {image}.",
        evidence=[Evidence.of_log(*line) for line in logged[:1]]
        or [Evidence(str(config.file), f"apiVersion {version}")],
        location=InFile(config.file),
        fixes=[
            Fix(f"Change the config to {target}.", edit),
            *restore_default_scheduler(scheduler, cluster),
        ],
    )


def _image_for(scheduler: Scheduler, version: str) -> str:
    span = scheduler.release.span("config versions", version)
    if span is None or span.since is None or span.since <= scheduler.release.minor:
        return "another image"
    releases = scheduler.product.releases if scheduler.product else None
    tags = (
        [tag for tag, minor in releases.items() if span.accepts(minor)] if isinstance(releases, dict) else []
    )
    return f"an image built on 1.{span.since} or later" + (f", such as {tags[0]}" if tags else "")
