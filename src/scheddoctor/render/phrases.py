"""What the report says in every format, as plain text. Each format lays it out and escapes it."""

from collections.abc import Iterator
from dataclasses import dataclass

from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.text.wording import count, listing

_NOTICES = {
    "demo": "Demo: recorded from a real, broken cluster. Yours was not read.",
    "anonymized": "Anonymized: names are replaced. Map them back before you run a command.",
}


@dataclass(frozen=True)
class Advice:
    """A fix, ready to be shown. A step is a sentence, and the lines of a file that go with it."""

    label: str
    summary: str
    steps: list[tuple[str, str]]
    commands: list[str]
    notes: str


def tone(report: Obj) -> str:
    """`critical`, `warning`, `incomplete` or `clear`."""
    severities = (finding["severity"] for finding in report["findings"] if finding["severity"] != "info")
    return next(severities, "clear" if report["complete"] and report["schedulers"] else "incomplete")


def notices(report: Obj) -> list[str]:
    return [notice for field, notice in _NOTICES.items() if report.get(field)]


def place(entry: Obj) -> str:
    location = entry.get("location")
    return f"{location['file']}:{location['line']}" if location else ""


def about(finding: Obj) -> str:
    return f"{finding['id']}, {finding['confidence']}, {Ref(**finding['subject'])}"


def affected(finding: Obj, most: int = 3) -> tuple[str, str]:
    total, shown = finding["affected"]["count"], finding["affected"]["pods"][:most]
    more = [f"{total - len(shown)} more"] if total > len(shown) else []
    return f"{count(total, 'pod')}:", listing([*shown, *more], most + 1)


def node_table(finding: Obj) -> list[list[str]]:
    """Its heading, then its rows. Empty where the finding has none."""
    rows = finding.get("nodes", [])
    columns = list(dict.fromkeys(constraint for row in rows for constraint in row["reasons"]))
    body = [
        [node_names(row), *(row["reasons"].get(each, "ok" if row["examined"] else "-") for each in columns)]
        for row in rows
    ]
    return [["Nodes", *columns], *body] if columns else []


def node_names(row: Obj) -> str:
    names = listing(row["names"]) if row["count"] < 3 else f"{row['names'][0]} and {row['count'] - 1} more"
    return names if row["examined"] else f"{names} (pods not read)"


def advice(finding: Obj) -> Iterator[Advice]:
    said: set[str] = set()
    for index, fix in enumerate(finding["fixes"]):
        who = ", by an administrator" if fix["needsAdmin"] else ""
        where = ", on the node as root" if fix["runOn"] == "node" else ""
        label = f"{'Or' if index else 'Fix'}{who}{where}:"
        steps = [step.partition("\n")[::2] for step in fix["steps"]]
        notes = [*fix["notes"], *([f"To undo: {fix['undo']}."] if fix["undo"] else [])]
        new = " ".join(note for note in notes if note not in said)
        said.update(notes)
        yield Advice(label, fix["summary"], steps, fix["commands"], new)


def looked_at(report: Obj) -> Iterator[tuple[str, str]]:
    """The schedulers in which no fault was found, or for `lint` all of them. Each line has a label."""
    if report["cluster"] is None and report["schedulers"]:
        yield "Checked:", listing(map(_as_linted, report["schedulers"]))
    labels = {"healthy": "Healthy:", "unknown": "No sign either way of:"} if report["cluster"] else {}
    for health, label in labels.items():
        if names := [_describe(each) for each in report["schedulers"] if each["health"] == health]:
            yield label, listing(dict.fromkeys(names))


def probes(report: Obj) -> Iterator[tuple[str, str]]:
    if forwarded := [f"{each['pod']}:{each['port']}" for each in report["probes"] if each["pod"]]:
        yield "Probed by port-forward:", listing(forwarded)
    if direct := [_endpoint(each) for each in report["probes"] if not each["pod"]]:
        yield "Tried from this pod:", listing(direct)


def gap(entry: Obj) -> str:
    if entry["reason"].startswith("forbidden: "):  # It names what `check` does, and where.
        return f"{entry['reason'].removeprefix('forbidden: ')} (forbidden). {entry['remedy']}"
    return f"{entry['check']} ({entry['reason']}). {entry['remedy']}"


def as_of(report: Obj) -> str:
    if not (cluster := report["cluster"]):
        return ""
    when = "" if cluster["observedAt"].startswith("1970") else f", as of {cluster['observedAt']}"
    return f"Kubernetes {cluster['version'] or '(version unknown)'}{when}"


def _endpoint(probe: Obj) -> str:
    host = probe["address"]
    return f"[{host}]:{probe['port']}" if ":" in host else f"{host}:{probe['port']}"


def _as_linted(scheduler: Obj) -> str:
    release = f" as {scheduler['release']}" if scheduler["release"] else ""
    return f"{scheduler['name']}{release} ({scheduler['location']['file']})"


def _describe(scheduler: Obj) -> str:
    if scheduler["subject"] is None:
        return f"{scheduler['name']} (no pod in view)"
    others = [name for name in scheduler["serves"] if name != scheduler["name"]]
    return (
        f"{scheduler['name']} (serves {listing(scheduler['serves'])})" if others else str(scheduler["name"])
    )
