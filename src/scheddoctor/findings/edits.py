"""What a fix changes, as data. The planner alone turns it into commands."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from scheddoctor.config.command_line import Flag
from scheddoctor.config.file import File
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.kube.rbac import Access
from scheddoctor.model.pending import PendingPod
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.workload import Workload


@dataclass(frozen=True)
class SetConfig:
    """Sets a value wherever it takes effect: a flag, the config file, or a new config file."""

    scheduler: Scheduler
    key: str
    value: Any


@dataclass(frozen=True)
class SetKey:
    """Sets a value in one of the scheduler's files. An index just past a list's end appends."""

    scheduler: Scheduler
    file: File
    path: KeyPath
    value: Any


@dataclass(frozen=True)
class RenameKey:
    scheduler: Scheduler
    file: File
    path: KeyPath
    name: str


@dataclass(frozen=True)
class RemoveKey:
    """Removes a key, or a list's item. Remove later items first."""

    scheduler: Scheduler
    file: File
    path: KeyPath


@dataclass(frozen=True)
class SetFlag:
    scheduler: Scheduler
    name: str
    value: str


@dataclass(frozen=True)
class RenameFlag:
    scheduler: Scheduler
    flag: Flag
    name: str


@dataclass(frozen=True)
class RemoveFlag:
    scheduler: Scheduler
    flag: Flag


@dataclass(frozen=True)
class TidyFlags:
    """Rewrites the command's words in the form that the scheduler can parse."""

    scheduler: Scheduler


@dataclass(frozen=True)
class SetBinary:
    scheduler: Scheduler
    path: str


@dataclass(frozen=True)
class SetContainer:
    """Sets a field of the scheduler's container, such as `("livenessProbe", "httpGet", "port")`."""

    scheduler: Scheduler
    path: KeyPath
    value: Any


@dataclass(frozen=True)
class MountNodeFile:
    """Mounts a file of the node, read-only, at the same path."""

    scheduler: Scheduler
    path: str


@dataclass(frozen=True)
class Patch:
    """Sets a field of any object that the check has read. None removes it."""

    obj: Obj
    path: KeyPath
    value: Any
    waiting: Sequence[Ref] = ()
    """The workload's Pending pods, which some controllers do not replace by themselves."""


@dataclass(frozen=True)
class Grant:
    """Grants those of the accesses that a review shows to be denied, and that a scheduler may need."""

    scheduler: Scheduler
    accesses: Sequence[Access]


@dataclass(frozen=True)
class Reassign:
    """Sends a workload's pods to another scheduler. A bare pod or Job is copied, unless `replace`."""

    workload: Workload
    pods: Sequence[PendingPod]
    scheduler_name: str
    replace: bool = False


@dataclass(frozen=True)
class Create:
    """Creates an object that is nothing but its name, such as a ServiceAccount."""

    ref: Ref


@dataclass(frozen=True)
class Restart:
    """Edits to a scheduler's files or container restart it anyway."""

    scheduler: Scheduler


@dataclass(frozen=True)
class StopPod:
    """Deletes one of a scheduler's pods, after the other edits, where a rollout would wait on it forever."""

    scheduler: Scheduler
    pod: Ref


@dataclass(frozen=True)
class Manual:
    """A step for a person. It comes before the fix's commands."""

    text: str


@dataclass(frozen=True)
class Inspect:
    """A command that only reads, piped into `grep` where that is given. It runs on the node if `on_node`."""

    argv: Sequence[str]
    grep: str = ""
    on_node: bool = False


Edit = (
    SetConfig
    | SetKey
    | RenameKey
    | RemoveKey
    | SetFlag
    | RenameFlag
    | RemoveFlag
    | TidyFlags
    | SetBinary
    | SetContainer
    | MountNodeFile
    | Patch
    | Grant
    | Reassign
    | Create
    | Restart
    | StopPod
    | Manual
    | Inspect
)


class Fix:
    def __init__(self, summary: str, *edits: Edit) -> None:
        self.summary = summary
        self.edits = edits
