"""What the page draws: for each scheduler, pods -> scheduler -> Lease and extenders, and where it breaks."""

from dataclasses import dataclass, field

from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.text.wording import count, listing

_STOPPED = {"start": "start", "sync": "read the cluster", "place": "place pods"}


@dataclass
class Mark:
    """A fault in a word or two, with the number of its finding."""

    label: str
    number: int
    severity: str


@dataclass
class Box:
    kind: str
    name: str
    details: list[str] = field(default_factory=list)
    state: str = ""
    marks: list[Mark] = field(default_factory=list)
    link: list[Mark] = field(default_factory=list)
    """The faults of the arrow that leads to this box."""


@dataclass
class Chain:
    pods: Box
    scheduler: Box
    needs: list[Box]


def chains(report: Obj) -> list[Chain]:
    """Those with findings come first, in the findings' order."""
    schedulers = report["schedulers"]
    groups: dict[int | tuple[str, ...], dict[int, Obj]] = {}
    for number, finding in enumerate(report["findings"], 1):
        if (key := _owner(finding, schedulers)) != ():
            groups.setdefault(key, {})[number] = finding
    groups |= {index: {} for index in range(len(schedulers)) if index not in groups}
    live = report["cluster"] is not None
    return [
        _served(schedulers[key], found, live=live) if isinstance(key, int) else _unserved(key, found)
        for key, found in groups.items()
    ]


def _owner(finding: Obj, schedulers: list[Obj]) -> int | tuple[str, ...]:
    """The index of its scheduler, or else the names that its pods ask for."""
    names = tuple(finding["affected"]["schedulerNames"])
    subject = finding["scheduler"] or finding["subject"]
    owners = [index for index, each in enumerate(schedulers) if each["subject"] == subject]
    if not owners and names:
        owners = [index for index, each in enumerate(schedulers) if set(names) <= set(each["serves"])]
    # Files that are linted together may define schedulers of one name.
    owners.sort(key=lambda index: _file(schedulers[index]) != _file(finding))
    return owners[0] if owners else names


def _file(entry: Obj) -> object:
    return (entry.get("location") or {}).get("file")


def _served(scheduler: Obj, findings: dict[int, Obj], *, live: bool) -> Chain:
    subject, lock = scheduler["subject"], scheduler["lease"]
    pods = _pods(scheduler["serves"], findings, scheduler["waiting"]) if live else Box("Pods", "its pods")
    runs_as = str(Ref(**subject)) if subject else "no pod in the API"
    details = [
        runs_as if live else str(_file(scheduler)),
        f"serves {listing(scheduler['serves']) or 'unknown'}",
    ]
    box = Box("Scheduler", scheduler["name"], details, scheduler["health"] if live else "")
    lease = Box("Lease", "none seen")
    if lock:
        holder = [f"held by {lock['holder']}"] if lock["holder"] else []
        kind = "Lease" if lock["kind"] == "Lease" else f"{lock['kind']} lock"
        lease = Box(kind, f"{lock['namespace']}/{lock['name']}", holder)
    extenders = {url: Box("Extender", url) for url in scheduler["extenders"]}
    # For `lint` and for an upgrade, the fault is still to come.
    cannot = "cannot" if scheduler["health"] == "down" else "would not"
    for number, finding in findings.items():
        stage, severity, url = finding["stage"], finding["severity"], finding["extender"]
        if url:
            marks, label = extenders.setdefault(url, Box("Extender", url)).link, "fails"
        elif stage == "lead":
            marks, label = lease.link, f"{cannot} lead"
        elif stage == "serve":
            marks, label = box.link, "not served"
        elif finding["scheduler"] or finding["subject"] == subject:
            marks, label = box.marks, f"{cannot} {_STOPPED.get(stage, 'work')}"
        else:
            marks, label = pods.marks, "not placed"
        marks.append(Mark(label if severity == "critical" else severity, number, severity))
    return Chain(pods, box, [*([lease] if lock or lease.link else []), *extenders.values()])


def _unserved(names: tuple[str, ...], findings: dict[int, Obj]) -> Chain:
    pods, box = _pods(list(names), findings, 0), Box("Scheduler", "not identified", state="absent")
    for number, finding in findings.items():
        # Pods that were refused, or are gated, do not show that their scheduler is missing.
        if finding["stage"] in ("place", None):
            pods.marks.append(Mark("not placed", number, finding["severity"]))
        else:
            box.name = "none found"
            box.link.append(Mark("not served", number, finding["severity"]))
    return Chain(pods, box, [])


def _pods(serves: list[str], findings: dict[int, Obj], waiting: int) -> Box:
    affected = [finding["affected"] for finding in findings.values()]
    listed = {pod for each in affected for pod in each["pods"]}
    total = max([waiting, len(listed), *(each["count"] for each in affected)])
    # Lists that were cut short do not show how far they overlap.
    exact = len(affected) < 2 or all(len(each["pods"]) == each["count"] for each in affected)
    name = f"{'' if exact else 'at least '}{count(total, 'pod')}" if total else "none seen"
    names = sorted({name for each in affected for name in each["schedulerNames"]}) or serves
    return Box("Waiting pods", name, [f"for {listing(names)}"] if names else [])
