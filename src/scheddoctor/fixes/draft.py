"""Applies one fix's edits to a working copy of the cluster, and notes what changed."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, assert_never

from scheddoctor.config.file import File
from scheddoctor.config.scheduler_config import CONFIG_GROUP, CONFIG_KIND
from scheddoctor.findings import edits as e
from scheddoctor.fixes import argv_edit, yaml_edit
from scheddoctor.fixes.grants import review
from scheddoctor.fixes.yaml_edit import CannotEdit, Splice, dump, put
from scheddoctor.knowledge.facts import settings
from scheddoctor.kube.key_path import KeyPath, dotted
from scheddoctor.kube.objects import Obj, Ref, dig
from scheddoctor.kube.rbac import Access
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.identity import Identity
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.workload import Workload
from scheddoctor.text.scrub import MASK

_CONFIG_FOLDER = "/etc/scheduler-config"


@dataclass
class WorkingCopy:
    """What the fixes so far have changed."""

    objects: dict[Ref, Obj] = field(default_factory=dict)
    texts: dict[File, str] = field(default_factory=dict)
    new_configs: dict[Ref, File] = field(default_factory=dict)
    renamed: dict[tuple[File, KeyPath], str] = field(default_factory=dict)
    restarted: set[Ref] = field(default_factory=set)
    granted: set[tuple[Identity, Access]] = field(default_factory=set)


@dataclass
class FileChange:
    scheduler: Scheduler
    created: bool = False
    splices: list[tuple[str, Splice]] = field(default_factory=list)
    """Each with the text that it applies to."""
    values: Obj = field(default_factory=dict)
    """To be set by hand, as are the `instructions`, where the text cannot be read or edited."""
    instructions: list[str] = field(default_factory=list)


class Draft:
    def __init__(self, cluster: Cluster, before: WorkingCopy, edits: Sequence[e.Edit]) -> None:
        self._cluster = cluster
        self.after = copy.deepcopy(before)
        self.originals: dict[Ref, Obj] = {}
        """The objects that this fix changes, as they were before it."""
        self.schedulers: dict[Ref, Scheduler] = {}
        self.files: dict[File, FileChange] = {}
        self.grants: dict[Scheduler, list[Access]] = {}
        self.unreviewed: list[Access] = []
        self.waiting: dict[Ref, dict[Ref, None]] = {}
        self.reassigned: list[e.Reassign] = []
        self.created: list[Ref] = []
        self.restarted: list[Scheduler] = []
        self.stopped: list[e.StopPod] = []
        self.inspections: list[e.Inspect] = []
        self.steps: list[str] = []
        for edit in edits:
            self._apply(edit)

    def _apply(self, edit: e.Edit) -> None:
        match edit:
            case e.SetConfig():
                self._set_config(edit.scheduler, edit.key, edit.value)
            case e.SetKey():
                self._set_key(edit.scheduler, edit.file, edit.path, edit.value)
            case e.RenameKey(scheduler, file, path, name):
                words = f"rename {dotted(path)} to {name}"
                self._edit_file(
                    scheduler, file, path, lambda text, at: yaml_edit.rename_key(text, at, name), words
                )
                self.after.renamed[file, path] = name
            case e.RemoveKey(scheduler, file, path):
                self._edit_file(scheduler, file, path, yaml_edit.remove_key, f"remove {dotted(path)}")
            case e.SetFlag():
                argv_edit.set_flag(self._container(edit.scheduler), edit.name, edit.value)
            case e.RenameFlag():
                argv_edit.rename_flag(self._container(edit.scheduler), edit.flag, edit.name)
            case e.RemoveFlag():
                argv_edit.remove_flag(self._container(edit.scheduler), edit.flag)
            case e.TidyFlags():
                argv_edit.tidy_flags(self._container(edit.scheduler))
            case e.SetBinary():
                argv_edit.set_binary(self._container(edit.scheduler), edit.path)
            case e.SetContainer():
                container = self._container(edit.scheduler)
                container.update(put(container, edit.path, edit.value))
            case e.MountNodeFile():
                self._mount_node_file(edit.scheduler, edit.path)
            case e.Patch():
                working = self._object(edit.obj)
                working.update(put(working, edit.path, edit.value))
                self.waiting.setdefault(Ref.of(edit.obj), {}).update(dict.fromkeys(edit.waiting))
            case e.Grant():
                self._grant(edit.scheduler, edit.accesses)
            case e.Reassign():
                self.reassigned.append(edit)
            case e.Create():
                self.created.append(edit.ref)
            case e.Restart():
                self.restarted.append(edit.scheduler)
            case e.StopPod():
                self.stopped.append(edit)
            case e.Manual():
                self.steps.append(edit.text)
            case e.Inspect():
                self.inspections.append(edit)
            case _:
                assert_never(edit)

    def _object(self, obj: Obj) -> Obj:
        working = self.after.objects.setdefault(Ref.of(obj), copy.deepcopy(obj))
        self.originals.setdefault(Ref.of(obj), copy.deepcopy(working))
        return working

    def _pod_spec(self, scheduler: Scheduler) -> Obj:
        self.schedulers[scheduler.ref] = scheduler
        return Workload(self._object(scheduler.workload.raw)).pod_spec

    def _container(self, scheduler: Scheduler) -> Obj:
        containers: list[Obj] = self._pod_spec(scheduler)["containers"]
        return next(container for container in containers if container["name"] == scheduler.container["name"])

    def _mount(self, scheduler: Scheduler, path: str, source: Obj) -> None:
        spec, container = self._pod_spec(scheduler), self._container(scheduler)
        if any(mount["mountPath"] == path for mount in container.get("volumeMounts", [])):
            return
        taken = {volume["name"] for volume in spec.get("volumes", [])}
        stem = "kubeconfig" if path.endswith((".conf", "kubeconfig")) else "scheduler-config"
        name = next(
            name for name in (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 3))) if name not in taken
        )
        spec.setdefault("volumes", []).append({"name": name} | source)
        container.setdefault("volumeMounts", []).append({"name": name, "mountPath": path, "readOnly": True})

    def _mount_node_file(self, scheduler: Scheduler, path: str) -> None:
        self._mount(scheduler, path, {"hostPath": {"path": path, "type": "File"}})

    def _set_config(self, scheduler: Scheduler, key: str, value: Any) -> None:
        config = scheduler.config
        file = self.after.new_configs.get(scheduler.ref) or config.file
        if key in settings():
            deciding = config.deciding_flag(key, with_file=file is not None)
            usable = [name for name in settings()[key].flags if scheduler.release.has_flag(name) and not file]
            name = (
                deciding.name
                if deciding and scheduler.release.has_flag(deciding.name)
                else next(iter(usable), None)
            )
            if name:
                argv_edit.set_flag(self._container(scheduler), name, dump(value))
                return
        self._set_key(scheduler, file or self._create_config(scheduler), config.path_of(key), value)

    def _create_config(self, scheduler: Scheduler) -> File:
        config = scheduler.config
        data: Obj = {"apiVersion": f"{CONFIG_GROUP}/{config.schema_version}", "kind": CONFIG_KIND}
        line = argv_edit.line_of(self._container(scheduler))
        for key, spec in settings().items():  # --config will void these flags, so their values move in.
            flag = next(filter(None, map(line.get, spec.flags)), None)
            if flag and flag.known_value is not None and not config.deciding_flag(key, with_file=True):
                data = put(data, config.path_of(key), flag.known_value)
        if scheduler.workload.static:
            file = File("node", path := f"/etc/kubernetes/{scheduler.name}-config.yaml")
            self._mount_node_file(scheduler, path)
        else:
            configmap = Ref("ConfigMap", scheduler.ref.namespace, f"{scheduler.name}-profile")
            file, path = File("configmap", "config.yaml", configmap), f"{_CONFIG_FOLDER}/config.yaml"
            self._mount(scheduler, _CONFIG_FOLDER, {"configMap": {"name": configmap.name}})
        argv_edit.set_flag(self._container(scheduler), "config", path)
        self.after.new_configs[scheduler.ref] = file
        self.after.texts[file] = f"{dump(data)}\n"
        self.files[file] = FileChange(scheduler, created=True)
        return file

    def _set_key(self, scheduler: Scheduler, file: File, path: KeyPath, value: Any) -> None:
        if self._edit_file(scheduler, file, path, lambda text, at: yaml_edit.set_key(text, at, value), ""):
            return
        change = self.files[file]
        if any(isinstance(step, int) and step for step in path):  # A fragment cannot show a later item.
            change.instructions.append(f"set {dotted(path)} to {dump(value)}")
        else:
            change.values = put(change.values, path, value)

    def _edit_file(
        self,
        scheduler: Scheduler,
        file: File,
        path: KeyPath,
        edit: Callable[[str, KeyPath], Splice],
        words: str,
    ) -> bool:
        """Whether the text could be edited. If not, `words` say how to do it by hand."""
        change = self.files.setdefault(file, FileChange(scheduler))
        text = self.after.texts.get(file, file.text) if file.configmap or change.created else None
        current = tuple(self.after.renamed.get((file, path[: i + 1]), step) for i, step in enumerate(path))
        try:
            splice = edit(text, current).after_last(MASK, text) if text else None
        except CannotEdit:
            splice = None
        if text and splice and (change.created or MASK not in text[splice.start : splice.end] + splice.text):
            self.after.texts[file] = splice.apply(text)
            change.splices += [(text, splice)] if self.after.texts[file] != text else []
            return True
        change.instructions += [words] if words else []
        return False

    def _grant(self, scheduler: Scheduler, accesses: Sequence[Access]) -> None:
        identity = scheduler.identity
        open_ones = [access for access in accesses if (identity, access) not in self.after.granted]
        denied, unreviewed = review(self._cluster, identity, open_ones)
        self.unreviewed += unreviewed
        if unreviewed:
            self.steps.append(
                f"Make sure that {identity or 'its user'} may {'; '.join(map(str, unreviewed))}."
            )
        if identity and denied:
            self.grants.setdefault(scheduler, []).extend(denied)
            self.after.granted.update((identity, access) for access in denied)

    def changes_pods_of(self, scheduler: Scheduler) -> bool:
        path = scheduler.workload.spec_path
        before = self.originals.get(scheduler.ref)
        return before is not None and dig(before, *path) != dig(self.after.objects[scheduler.ref], *path)
