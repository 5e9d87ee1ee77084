"""Rebuilds pods and their Warning events from the text of `kubectl describe pod`, as far as it shows them."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from scheddoctor.evidence.queries import SCHEDULER_NOT_SHOWN
from scheddoctor.kube.objects import Obj
from scheddoctor.kube.shapes import find_served_problem
from scheddoctor.sources.dumps.store import Store

# A description has no resourceVersion. This value lets any real copy of the object replace it.
_LOWEST_RESOURCE_VERSION = -1
_TOP_LEVEL_FIELD = re.compile(r"[A-Z][A-Za-z -]+:(  |$)")
_MOUNT = re.compile(r'(?P<mountPath>\S+) from (?P<name>\S+) \(r[ow](,path="(?P<subPath>.*)")?\)')
_HTTP_PROBE = re.compile(r"http-get (?P<scheme>\w+)://(?P<host>\S*):(?P<port>[\w-]+)(?P<path>\S*)")
_PORT = re.compile(r"(\d+)/\w+(?: \(([\w-]+)\))?")
_EVENT_ROW = re.compile(r"(Normal|Warning) +(\S+) +\S+(?: \(x.*?\))? +(?:(\S+?)(?:, \S+)?  +)?(.*)")


@dataclass
class _Section:
    """A line, usually `Key: value`, and the lines that are indented under it."""

    text: str
    indent: int = -1
    children: list["_Section"] = field(default_factory=list)

    def __getitem__(self, key: str) -> "_Section":
        """Returns the first child with this key, or an empty section."""
        return next((child for child in self.children if child.text.startswith(f"{key}:")), _Section(""))

    @property
    def key(self) -> str:
        return self.text.partition(":")[0]

    @property
    def value(self) -> str:
        value = self.text.partition(":")[2].strip()
        return "" if value == "<none>" else value

    @property
    def value_lines(self) -> list[str]:
        """The lines of a value that may start beside its key and continue under it."""
        return [self.value, *self.nested_lines] if self.value else self.nested_lines

    @property
    def nested_lines(self) -> list[str]:
        return [line for child in self.children for line in (child.text, *child.nested_lines)]


class _EventRow(NamedTuple):
    type: str
    reason: str
    source: str
    message: str


def read_described(text: str, store: Store) -> None:
    """Adds each described pod and its Warning events to the store. Raises ValueError for a damaged one."""
    for object_text in re.split(r"^(?=Name: )", text, flags=re.MULTILINE):
        description = _parse_sections(object_text)
        is_pod = description["Node"].text and description["Containers"].children
        if not is_pod:
            continue
        events = _event_rows(description)
        pod = _pod(description, events, store)
        if find_served_problem("Pod", pod):
            raise ValueError(description["Name"].value)
        store.forget_extra_fields("Pod", "Event")
        store.put("", "Pod", pod, _LOWEST_RESOURCE_VERSION)
        for index, row in enumerate(events):
            if row.type == "Warning":
                store.put("", "Event", _event(row, index, pod), _LOWEST_RESOURCE_VERSION)


def _parse_sections(text: str) -> _Section:
    """Builds a tree from the lines' indentation, and returns its root."""
    root = _Section("")
    ancestors = [root]
    for line in text.splitlines():
        if not line.strip():
            continue
        section = _Section(line.strip(), indent=len(line) - len(line.lstrip()))
        # kubectl prints a container's termination message as it is, so its lines may have no indent.
        if section.indent == 0 and ancestors[-1].key == "Message" and not _TOP_LEVEL_FIELD.match(line):
            continue
        while ancestors[-1].indent >= section.indent:
            ancestors.pop()
        ancestors[-1].children.append(section)
        ancestors.append(section)
    return root


def _event_rows(description: _Section) -> list[_EventRow]:
    matches = map(_EVENT_ROW.fullmatch, description["Events"].nested_lines)
    return [_EventRow(*match.groups("")) for match in matches if match]


def _event(row: _EventRow, index: int, pod: Obj) -> Obj:
    """Builds an Event with no timestamp, because its age counts from a moment that is not shown."""
    namespace, pod_name = pod["metadata"]["namespace"], pod["metadata"]["name"]
    return {
        "metadata": {"namespace": namespace, "name": f"{pod_name}.{index}"},
        "involvedObject": {"kind": "Pod", "namespace": namespace, "name": pod_name},
        "reason": row.reason,
        "message": row.message,
        "type": row.type,
    }


def _pod(description: _Section, events: list[_EventRow], store: Store) -> Obj:
    scheduler_events = [row for row in events if row.reason in ("Scheduled", "FailedScheduling")]
    last_attempt = scheduler_events[-1] if scheduler_events else None
    return {
        "metadata": _metadata(description),
        "spec": _pod_spec(description, last_attempt),
        "status": _pod_status(description, last_attempt, store),
    }


def _metadata(description: _Section) -> Obj:
    owner_kind, _, owner_name = description["Controlled By"].value.partition("/")
    return {
        "name": description["Name"].value,
        "namespace": description["Namespace"].value or "default",
        "labels": _key_values(description["Labels"], "="),
        "annotations": _key_values(description["Annotations"], ": "),
        "ownerReferences": [{"kind": owner_kind, "name": owner_name, "controller": True}]
        if owner_name
        else [],
        "deletionTimestamp": "" if description["Status"].value.startswith("Terminating") else None,
    }


def _key_values(section: _Section, separator: str) -> dict[str, str]:
    parts = (line.partition(separator) for line in section.value_lines)
    return {key: value for key, _, value in parts}


def _pod_spec(description: _Section, last_attempt: _EventRow | None) -> Obj:
    node_name, _, node_address = description["Node"].value.partition("/")
    # A description leaves out spec.schedulerName, but the source of a scheduler's event is that name.
    scheduler_name = last_attempt.source if last_attempt else ""
    gates = [name for line in description["SchedulingGates"].value_lines for name in line.split(", ")]
    priority = description["Priority"].value
    return {
        "nodeName": node_name or None,
        "priority": int(priority) if priority else None,
        "hostNetwork": bool(node_address) and node_address == description["IP"].value,
        "serviceAccountName": description["Service Account"].value or None,
        "schedulerName": scheduler_name or SCHEDULER_NOT_SHOWN,
        "schedulingGates": [{"name": name} for name in gates],
        "containers": [_container(section) for section in description["Containers"].children],
        "initContainers": [_container(section) for section in description["Init Containers"].children]
        or None,
        "volumes": [_volume(section) for section in description["Volumes"].children],
    }


def _container(section: _Section) -> Obj:
    mounts = map(_MOUNT.fullmatch, section["Mounts"].value_lines)
    ports_section = section["Port"] if section["Port"].text else section["Ports"]
    ports = _PORT.findall(ports_section.value)
    container: Obj = {
        "name": section.key,
        "image": section["Image"].value,
        "volumeMounts": [mount.groupdict("") for mount in mounts if mount],
        "command": section["Command"].value_lines,
        "args": section["Args"].value_lines,
        "env": [_variable(variable) for variable in section["Environment"].children],
        "resources": {"limits": {limit.key: limit.value for limit in section["Limits"].children}},
        "ports": [{"containerPort": int(number), "name": name} for number, name in ports],
    }
    port_names = [name for _, name in ports]
    for probe in ("Liveness", "Readiness", "Startup"):
        if http_get := _http_get(section[probe].value, port_names):
            container[f"{probe.lower()}Probe"] = {"httpGet": http_get}
    return container


def _variable(section: _Section) -> Obj:
    """A variable that comes from a Secret, a ConfigMap or a field is shown with its source, not its value."""
    if re.search(r"^<set to |\(v1:\S+\)$", section.value):
        return {"name": section.key}
    return {"name": section.key, "value": "\n".join(section.value_lines)}


def _http_get(probe_text: str, port_names: list[str]) -> Obj | None:
    """Returns a probe's httpGet action, or None if it has none or its port cannot be resolved."""
    match = _HTTP_PROBE.match(probe_text)
    if not match:
        return None
    port = match["port"]
    if not port.isdecimal() and port not in port_names:  # An older kubectl does not show the ports' names.
        return None
    return match.groupdict() | {
        "scheme": match["scheme"].upper(),
        "port": int(port) if port.isdecimal() else port,
    }


def _volume(section: _Section) -> Obj:
    volume: Obj = {"name": section.key}
    volume_type = section["Type"].value.partition(" ")[0]
    if volume_type == "ConfigMap":
        volume["configMap"] = {"name": section["Name"].value}
    elif volume_type == "HostPath":
        volume["hostPath"] = {"path": section["Path"].value}
    return volume


def _pod_status(description: _Section, last_attempt: _EventRow | None, store: Store) -> Obj:
    containers = [section for section in description["Containers"].children if section["State"].value]
    return {
        "phase": description["Status"].value,
        "podIP": description["IP"].value or None,
        "conditions": _conditions(description, last_attempt),
        "containerStatuses": [_container_status(section, store) for section in containers],
    }


def _conditions(description: _Section, last_attempt: _EventRow | None) -> list[Obj]:
    conditions = {}
    for line in description["Conditions"].nested_lines:
        cells = line.split()
        if len(cells) == 2 and cells[0] != "Type":
            conditions[cells[0]] = {"type": cells[0], "status": cells[1]}
    node_name = description["Node"].value.partition("/")[0]
    if last_attempt and not node_name:  # The table has no messages, but the event repeats this one.
        conditions["PodScheduled"] = {
            "type": "PodScheduled",
            "status": "False",
            "message": last_attempt.message,
        }
    return list(conditions.values())


def _container_status(section: _Section, store: Store) -> Obj:
    return {
        "name": section.key,
        "ready": section["Ready"].value == "True",
        "restartCount": int(section["Restart Count"].value or 0),
        "state": _container_state(section["State"], store),
        "lastState": _container_state(section["Last State"], store),
    }


def _container_state(section: _Section, store: Store) -> Obj:
    """Returns a container's state, and advances the store's clock to the times in it."""
    details: Obj = {
        "reason": section["Reason"].value or None,
        "message": " ".join(section["Message"].value_lines) or None,
    }
    with suppress(ValueError):
        details["exitCode"] = int(section["Exit Code"].value)
    for label, key in (("Started", "startedAt"), ("Finished", "finishedAt")):
        with suppress(ValueError, OverflowError):
            details[key] = parsedate_to_datetime(section[label].value).isoformat()
            store.advance_clock([details[key]])
    return {section.value.lower(): details} if section.value else {}
