"""Turns the text of `kubectl describe pod` back into pods and their warnings, as far as it shows them."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime

from scheddoctor.evidence.queries import SCHEDULER_NOT_SHOWN
from scheddoctor.kube.objects import Obj
from scheddoctor.sources.dumps.store import Store
from scheddoctor.sources.dumps.validation import is_sound

_BELOW_ANY_REVISION = -1
_MOUNT = re.compile(r'(?P<mountPath>\S+) from (?P<name>\S+) \(r[ow](,path="(?P<subPath>.*)")?\)')
_HTTP_PROBE = re.compile(r"http-get (?P<scheme>\w+)://(?P<host>\S*):(?P<port>[\w-]+)(?P<path>\S*)")
_PORT = re.compile(r"(\d+)/\w+(?: \(([\w-]+)\))?")
_EVENT = re.compile(r"(Normal|Warning) +(\S+) +\S+(?: \(x.*?\))? +(?:(\S+?)(?:, \S+)?  +)?(.*)")


@dataclass
class _Entry:
    """A line, with those that are indented under it."""

    text: str
    indent: int = -1
    below: list["_Entry"] = field(default_factory=list)

    def __getitem__(self, key: str) -> "_Entry":
        return next((each for each in self.below if each.text.startswith(f"{key}:")), _Entry(""))

    @property
    def key(self) -> str:
        return self.text.partition(":")[0]

    @property
    def value(self) -> str:
        value = self.text.partition(":")[2].strip()
        return "" if value == "<none>" else value

    @property
    def lines(self) -> list[str]:
        return [*filter(None, [self.value]), *self.rest]

    @property
    def rest(self) -> list[str]:
        return [line for each in self.below for line in (each.text, *each.rest)]


def read_described(text: str, store: Store) -> None:
    for part in re.split(r"^(?=Name: )", text, flags=re.MULTILINE):
        top = _outline(part)
        if not (top["Node"].text and top["Containers"].below):
            continue  # It describes something else.
        events = [found.groups("") for line in top["Events"].rest if (found := _EVENT.fullmatch(line))]
        pod = _pod(top, events, store)
        if not is_sound("Pod", pod):
            raise ValueError(top["Name"].value)
        store.keep("", "Pod", pod, _BELOW_ANY_REVISION)
        about = {"kind": "Pod", "namespace": pod["metadata"]["namespace"], "name": top["Name"].value}
        for index, (kind, reason, _, message) in enumerate(events):
            metadata = {"namespace": about["namespace"], "name": f"{about['name']}.{index}"}
            event = {"metadata": metadata, "involvedObject": about, "reason": reason, "message": message}
            if kind == "Warning":  # Their ages count from a moment that is not shown, so they get no time.
                store.keep("", "Event", event | {"type": kind}, _BELOW_ANY_REVISION)


def _outline(text: str) -> _Entry:
    path = [_Entry("")]
    for line in filter(str.strip, text.splitlines()):
        entry = _Entry(line.strip(), len(line) - len(line.lstrip()))
        # A container's last words are printed as they are, and may begin at the margin.
        if not entry.indent and not re.match(r"[A-Z][A-Za-z -]+:(  |$)", line) and path[-1].key == "Message":
            continue
        while path[-1].indent >= entry.indent:
            path.pop()
        path[-1].below.append(entry)
        path.append(entry)
    return path[0]


def _pod(top: _Entry, events: list[tuple[str, ...]], store: Store) -> Obj:
    node, _, node_address = top["Node"].value.partition("/")
    owner_kind, _, owner = top["Controlled By"].value.partition("/")
    answers = [event for event in events if event[1] in ("Scheduled", "FailedScheduling")]
    rows = [row for line in top["Conditions"].rest if len(row := line.split()) == 2 and row[0] != "Type"]
    conditions = {kind: {"type": kind, "status": status} for kind, status in rows}
    gates = [{"name": name} for line in top["SchedulingGates"].lines for name in line.split(", ")]
    if answers and not node:
        conditions["PodScheduled"] = {"type": "PodScheduled", "status": "False", "message": answers[-1][3]}
    containers = top["Containers"].below
    metadata = {
        "name": top["Name"].value,
        "namespace": top["Namespace"].value or "default",
        "labels": dict(line.partition("=")[::2] for line in top["Labels"].lines),
        "annotations": dict(line.partition(": ")[::2] for line in top["Annotations"].lines),
        "ownerReferences": [{"kind": owner_kind, "name": owner, "controller": True}] if owner else [],
        "deletionTimestamp": "" if top["Status"].value.startswith("Terminating") else None,
    }
    spec = {
        "nodeName": node or None,
        "hostNetwork": bool(node_address) and node_address == top["IP"].value,
        "serviceAccountName": top["Service Account"].value or None,
        "schedulerName": (answers and answers[-1][2]) or SCHEDULER_NOT_SHOWN,
        "schedulingGates": gates,
        "containers": [_container(each) for each in containers],
        "volumes": [_volume(each) for each in top["Volumes"].below],
    }
    status = {
        "phase": top["Status"].value,
        "podIP": top["IP"].value or None,
        "conditions": list(conditions.values()),
        "containerStatuses": [_status(each, store) for each in containers if each["State"].value],
    }
    return {"metadata": metadata, "spec": spec, "status": status}


def _container(entry: _Entry) -> Obj:
    mounts = [found.groupdict("") for line in entry["Mounts"].lines if (found := _MOUNT.fullmatch(line))]
    container: Obj = {"name": entry.key, "image": entry["Image"].value, "volumeMounts": mounts}
    container |= {"command": entry["Command"].lines, "args": entry["Args"].lines}
    container["resources"] = {"limits": {each.key: each.value for each in entry["Limits"].below}}
    ports = _PORT.findall((entry["Port"] if entry["Port"].text else entry["Ports"]).value)
    container["ports"] = [{"containerPort": int(number), "name": name} for number, name in ports]
    for probe in ("Liveness", "Readiness", "Startup"):
        if found := _HTTP_PROBE.match(entry[probe].value):
            port = int(found["port"]) if found["port"].isdecimal() else found["port"]
            if port == found["port"] and port not in (name for _, name in ports):
                continue  # An older kubectl does not show the ports' names.
            request = found.groupdict() | {"scheme": found["scheme"].upper(), "port": port}
            container[f"{probe.lower()}Probe"] = {"httpGet": request}
    return container


def _volume(entry: _Entry) -> Obj:
    sources = {
        "ConfigMap": {"configMap": {"name": entry["Name"].value}},
        "HostPath": {"hostPath": {"path": entry["Path"].value}},
    }
    return {"name": entry.key} | sources.get(entry["Type"].value.partition(" ")[0], {})


def _status(entry: _Entry, store: Store) -> Obj:
    return {
        "name": entry.key,
        "ready": entry["Ready"].value == "True",
        "restartCount": int(entry["Restart Count"].value or 0),
        "state": _state(entry["State"], store),
        "lastState": _state(entry["Last State"], store),
    }


def _state(entry: _Entry, store: Store) -> Obj:
    state: Obj = {
        "reason": entry["Reason"].value or None,
        "message": " ".join(entry["Message"].lines) or None,
    }
    with suppress(ValueError):
        state["exitCode"] = int(entry["Exit Code"].value)
    for key in ("Started", "Finished"):
        with suppress(ValueError, OverflowError):
            state[f"{key.lower()}At"] = time = parsedate_to_datetime(entry[key].value).isoformat()
            store.saw([time])
    return {entry.value.lower(): state} if entry.value else {}
