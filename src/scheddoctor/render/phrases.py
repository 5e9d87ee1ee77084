"""The wording that all formats share, as plain text. Each format lays it out and escapes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from scheddoctor.findings.finding import Severity
from scheddoctor.fixes.planned_fix import PlannedFix
from scheddoctor.report.not_checked.forbidden import describe_forbidden
from scheddoctor.report.types import (
    FindingEntry,
    NodeGroup,
    NotCheckedEntry,
    ProbeEntry,
    Report,
    SchedulerEntry,
    SchedulersReport,
    ref_of,
)
from scheddoctor.text.wording import count, listing

_EPOCH_YEAR = "1970"  # Evidence that has no timestamp is dated at the start of the Unix epoch.


class Labelled(NamedTuple):
    label: str
    text: str


class Step(NamedTuple):
    sentence: str
    snippet: str
    """The lines of a file that go with the sentence, if any."""


@dataclass(frozen=True)
class FixText:
    label: str
    summary: str
    steps: list[Step]
    commands: list[str]
    notes: str


# The top of the report


def overall_status(report: Report) -> Severity | Literal["incomplete", "clear"]:
    """Returns the status that sets the colour of the verdict. Findings of severity `info` do not count."""
    for finding in report["findings"]:
        if finding["severity"] != "info":
            return finding["severity"]
    return "clear" if report["complete"] and report["schedulers"] else "incomplete"


def notices(report: SchedulersReport) -> Iterator[str]:
    if report.get("demo"):
        yield "Demo: recorded from a real, broken cluster. Yours was not read."
    if report.get("anonymized"):
        yield "Anonymized: names are replaced. Map them back before you run a command."


# A finding


def file_and_line(finding: FindingEntry) -> str:
    """Returns an empty string unless the finding is from `lint`."""
    location = finding.get("location")
    return f"{location['file']}:{location['line']}" if location else ""


def subtitle(finding: FindingEntry) -> str:
    return f"{finding['id']}, {finding['confidence']}, {ref_of(finding['subject'])}"


def affected_pods(finding: FindingEntry, max_names: int = 3) -> Labelled:
    total = finding["affected"]["count"]
    names = finding["affected"]["pods"][:max_names]
    if total > len(names):
        names.append(f"{total - len(names)} more")
    return Labelled(f"{count(total, 'pod')}:", listing(names, max_names + 1))


def node_table(finding: FindingEntry) -> list[list[str]]:
    """Returns the heading and the rows of the table of nodes, or nothing if the finding has no table."""
    columns = node_constraints(finding)
    if not columns:
        return []
    rows = [
        [node_names(group), *(node_cell(group, column) for column in columns)] for group in finding["nodes"]
    ]
    return [["Nodes", *columns], *rows]


def node_constraints(finding: FindingEntry) -> list[str]:
    """Returns each constraint that some node fails. They are the columns of the table."""
    groups = finding.get("nodes", [])
    return list(dict.fromkeys(constraint for group in groups for constraint in group["reasons"]))


def node_names(group: NodeGroup) -> str:
    if group["count"] < 3:
        names = listing(group["names"])
    else:
        names = f"{group['names'][0]} and {group['count'] - 1} more"
    return names if group["examined"] else f"{names} (pods not read)"


def node_passes(group: NodeGroup, constraint: str) -> bool:
    """Nodes whose pods were not read are not known to pass any constraint."""
    return group["examined"] and constraint not in group["reasons"]


def node_cell(group: NodeGroup, constraint: str) -> str:
    return "ok" if node_passes(group, constraint) else group["reasons"].get(constraint, "-")


def fixes(finding: FindingEntry) -> Iterator[FixText]:
    """Yields the finding's fixes. A note is shown only under the first fix that has it."""
    shown_notes: set[str] = set()
    for index, fix in enumerate(finding["fixes"]):
        notes = list(fix["notes"])
        if fix["undo"]:
            notes.append(f"To undo: {fix['undo']}.")
        yield FixText(
            label=_fix_label(fix, is_alternative=index > 0),
            summary=fix["summary"],
            steps=[_split_step(step) for step in fix["steps"]],
            commands=fix["commands"],
            notes=" ".join(note for note in notes if note not in shown_notes),
        )
        shown_notes.update(notes)


def _fix_label(fix: PlannedFix, *, is_alternative: bool) -> str:
    label = "Or" if is_alternative else "Fix"
    if fix["needsAdmin"]:
        label += ", by an administrator"
    if fix["runOn"] == "node":
        label += ", on the node as root"
    return f"{label}:"


def _split_step(step: str) -> Step:
    """The report's schema says that the lines after a step's first are a file's content."""
    sentence, _, snippet = step.partition("\n")
    return Step(sentence, snippet)


# The foot of the report


def checked_schedulers(report: Report) -> Iterator[Labelled]:
    """Names the schedulers in which no fault was found, or for `lint` all of them."""
    schedulers = report["schedulers"]
    if report["cluster"] is None:
        if schedulers:
            yield Labelled("Checked:", listing(map(_describe_linted, schedulers)))
        return
    for health, label in (("healthy", "Healthy:"), ("unknown", "No sign either way of:")):
        if names := [
            _describe_running(scheduler) for scheduler in schedulers if scheduler["health"] == health
        ]:
            yield Labelled(label, listing(dict.fromkeys(names)))


def _describe_linted(scheduler: SchedulerEntry) -> str:
    release = f" as {scheduler['release']}" if scheduler["release"] else ""
    return f"{scheduler['name']}{release} ({scheduler['location']['file']})"


def _describe_running(scheduler: SchedulerEntry) -> str:
    name = scheduler["name"]
    if scheduler["subject"] is None:
        return f"{name} (no pod in view)"
    if any(served != name for served in scheduler["serves"]):
        return f"{name} (serves {listing(scheduler['serves'])})"
    return name


def probes(report: SchedulersReport) -> Iterator[Labelled]:
    if forwarded := [f"{probe['pod']}:{probe['port']}" for probe in report["probes"] if probe["pod"]]:
        yield Labelled("Probed by port-forward:", listing(forwarded))
    if direct := [_host_and_port(probe) for probe in report["probes"] if not probe["pod"]]:
        yield Labelled("Tried from this pod:", listing(direct))


def _host_and_port(probe: ProbeEntry) -> str:
    host = probe["address"] or ""
    is_ipv6 = ":" in host
    return f"[{host}]:{probe['port']}" if is_ipv6 else f"{host}:{probe['port']}"


def not_checked(entry: NotCheckedEntry) -> Labelled:
    if forbidden := entry.get("forbidden"):  # The resources say what `check` would, and also where.
        text = f"{describe_forbidden(forbidden)} (forbidden)"
    else:
        text = f"{entry['check']} ({entry['reason']})"
    return Labelled("Not checked:", f"{text}. {entry['remedy']}")


def version_and_time(report: SchedulersReport) -> str:
    """Returns an empty string for `lint`, which reads no cluster."""
    cluster = report["cluster"]
    if not cluster:
        return ""
    version = f"Kubernetes {cluster['version'] or '(version unknown)'}"
    if cluster["observedAt"].startswith(_EPOCH_YEAR):
        return version
    return f"{version}, as of {cluster['observedAt']}"
