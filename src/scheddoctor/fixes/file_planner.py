"""Plans the fixes of `lint` as steps that name a file and the edit to make in it. They have no commands."""

from collections.abc import Sequence

from scheddoctor.config.file import File
from scheddoctor.findings.edits import Fix
from scheddoctor.fixes.draft import Draft, FileChange, WorkingCopy, create_file_step
from scheddoctor.fixes.file_locator import Locator
from scheddoctor.fixes.patch import Difference, describe_changes
from scheddoctor.fixes.planned_fix import PlannedFix
from scheddoctor.fixes.shell import join
from scheddoctor.kube.objects import Ref
from scheddoctor.model.cluster import Cluster
from scheddoctor.sources.manifests.k3s_settings import SCHEDULER_ARG_KEY
from scheddoctor.sources.manifests.lint_unit import LintUnit


class FilePlanner:
    """Plans the fixes of one finding after another, in the order of the report.

    Each finding is planned as if the first fix of every earlier finding had been made.
    """

    def __init__(self, cluster: Cluster, unit: LintUnit) -> None:
        self._cluster = cluster
        self._unit = unit
        self._locator = Locator(unit)
        # A draft that has no text to splice puts each change into words, which is what `lint` prints.
        self._state = WorkingCopy()
        for scheduler in cluster.schedulers:
            for file in filter(None, (scheduler.config.file, scheduler.policy)):
                self._state.texts[file] = ""

    def plan(self, fixes: Sequence[Fix]) -> list[PlannedFix]:
        """Plans the fixes of one finding. A fix that has no step in any file is left out."""
        drafts = [Draft(self._cluster, self._state, fix.edits) for fix in fixes]
        if drafts:
            self._state = drafts[0].after
        return [
            _manual_fix(fix.summary, steps)
            for fix, draft in zip(fixes, drafts, strict=True)
            if (steps := self._steps(draft))
        ]

    def _steps(self, draft: Draft) -> list[str]:
        steps = []
        if self._unit.form == "config" and any(change.created for change in draft.files.values()):
            steps.append(self._convert_policy_step())
        else:
            for file, change in draft.files.items():
                steps += self._file_steps(file, change, draft)
            for ref in draft.originals:
                steps += self._object_steps(ref, draft.changes_to(ref))
        steps += [f"Add {ref} to the manifests." for ref in draft.created]
        return steps + draft.manual_steps

    def _file_steps(self, file: File, change: FileChange, draft: Draft) -> list[str]:
        location = self._locator.in_file(file)
        file_name = f"{location.file}, {file}" if location and file.configmap else str(file)
        steps = change.manual_steps(file_name)
        # Only a file that an earlier fix created has a text to splice.
        if change.created or (change.splices and draft.after.texts[file]):
            steps.insert(0, create_file_step(file_name, draft.after.texts[file]))
        return steps

    def _object_steps(self, ref: Ref, changes: list[Difference]) -> list[str]:
        entry = self._unit.entries.get(ref)
        if entry is None or entry.origin is None or not changes:
            return []
        if entry.document:
            return [f"In {entry.origin.file}, {ref}: {describe_changes(changes)}."]
        # The object is synthetic, and only its flags correspond to something that the user wrote.
        flag_changes = [change for change in changes if "command" in change.path]
        if not flag_changes:
            return []
        if self._unit.form == "server":
            return [f"In {entry.origin.file}: {describe_changes(map(_as_server_argument, flag_changes))}."]
        return [f"In the scheduler's manifest: {describe_changes(flag_changes)}."]

    def _convert_policy_step(self) -> str:
        """Returns the step for a lone Policy file that the release no longer reads."""
        (policy,) = self._unit.config_files.values()
        command = join("scheddoctor", "migrate", policy.file, "--target-version", f"1.{self._unit.minor}")
        return f"Convert {policy.file}, and give the result to --config:\n{command}"


def _manual_fix(summary: str, steps: list[str]) -> PlannedFix:
    return PlannedFix(
        summary=summary,
        steps=steps,
        diff="",
        commands=[],
        script="",
        runOn="workstation",
        risk="safe",
        notes=[],
        undo="",
        undoCommands=[],
        undoScript="",
        needsAdmin=False,
    )


def _as_server_argument(change: Difference) -> Difference:
    """k3s and RKE2 take the scheduler's flags as a list in their own config, without the dashes."""
    old = change.old and change.old.removeprefix("--")
    new = change.new and change.new.removeprefix("--")
    return Difference((SCHEDULER_ARG_KEY, 0), old, new)
