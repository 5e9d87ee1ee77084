"""Writes fixes for `lint`: steps that name the file and the edit, and no commands."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from scheddoctor.config.file import File
from scheddoctor.findings.edits import Fix
from scheddoctor.fixes.draft import Draft, FileChange, WorkingCopy
from scheddoctor.fixes.file_locator import Locator
from scheddoctor.fixes.patch import Difference, differences
from scheddoctor.fixes.shell import join
from scheddoctor.fixes.yaml_edit import dump
from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.model.cluster import Cluster
from scheddoctor.sources.manifests.servers import ARGUMENT
from scheddoctor.sources.manifests.unit import Unit


class FilePlanner:
    """Plans findings in rank order, each as if the first fixes of those before it had been made."""

    def __init__(self, cluster: Cluster, unit: Unit) -> None:
        self._cluster = cluster
        self._unit = unit
        self._locator = Locator(unit)
        files = [file for each in cluster.schedulers for file in (each.config.file, each.policy) if file]
        # With no text to splice, a draft puts each change into words.
        self._state = WorkingCopy(texts=dict.fromkeys(files, ""))

    def plan(self, fixes: Sequence[Fix]) -> list[Obj]:
        drafts = [Draft(self._cluster, self._state, fix.edits) for fix in fixes]
        self._state = drafts[0].after if drafts else self._state
        planned = [self._entry(fix, draft) for fix, draft in zip(fixes, drafts, strict=True)]
        return [entry for entry in planned if entry["steps"]]

    def _entry(self, fix: Fix, draft: Draft) -> Obj:
        steps = [step for file, change in draft.files.items() for step in self._in_file(file, change, draft)]
        for ref, original in draft.originals.items():
            steps += self._in_object(ref, list(differences(original, draft.after.objects[ref])))
        if self._unit.form == "config" and any(change.created for change in draft.files.values()):
            steps = [self._convert()]
        steps += [f"Add {ref} to the manifests." for ref in draft.created]
        return {
            "summary": fix.summary,
            "steps": [*steps, *draft.steps],
            "commands": [],
            "runOn": "workstation",
            "risk": "safe",
            "notes": [],
            "undo": "",
            "needsAdmin": False,
        }

    def _in_file(self, file: File, change: FileChange, draft: Draft) -> Iterator[str]:
        where = self._locator.in_file(file)
        place = f"{where.file}, {file}" if where and file.configmap else str(file)
        if change.created or (change.splices and draft.after.texts[file]):
            yield f"Create {place}:\n{indent(draft.after.texts[file].rstrip(), '  ')}"
        if change.instructions:
            yield f"In {place}, {'; '.join(change.instructions)}."
        if change.values:
            yield f"In {place}, set:\n{indent(dump(change.values), '  ')}"

    def _in_object(self, ref: Ref, changes: list[Difference]) -> list[str]:
        entry = self._unit.entries.get(ref)
        if entry is None or entry.origin is None or not changes:
            return []
        if entry.document:
            return [f"In {entry.origin.file}, {ref}: {_words(changes)}."]
        # Of a stand-in only the flags are real.
        flags = [change for change in changes if "command" in change.path]
        if not flags:
            return []
        if self._unit.form == "server":
            return [f"In {entry.origin.file}: {_words([_as_argument(change) for change in flags])}."]
        return [f"In the scheduler's manifest: {_words(flags)}."]

    def _convert(self) -> str:
        """For a Policy that the release no longer reads."""
        (policy,) = self._unit.texts.values()
        command = join("scheddoctor", "migrate", policy.file, "--target-version", f"1.{self._unit.minor}")
        return f"Convert {policy.file}, and give the result to --config:\n{command}"


def _words(changes: list[Difference]) -> str:
    return "; ".join(filter(None, map(str, changes)))


def _as_argument(change: Difference) -> Difference:
    old, new = (word and word.removeprefix("--") for word in (change.old, change.new))
    return Difference((ARGUMENT, 0), old, new)
