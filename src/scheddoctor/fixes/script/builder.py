"""Collects the steps, commands and notes of one fix while they are written."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import get_args

from scheddoctor.fixes.planned_fix import PlannedFix, Risk
from scheddoctor.fixes.shell import join
from scheddoctor.kube.objects import Ref
from scheddoctor.model.workload import Workload
from scheddoctor.text.scrub import MASK


@dataclass
class Script:
    kubectl_flags: Sequence[str]
    """The flags that make kubectl reach the cluster that was diagnosed."""
    steps: list[str] = field(default_factory=list)
    commands: list[str] = field(default_factory=list)
    """The commands to run on a workstation."""
    node_commands: list[str] = field(default_factory=list)
    """The commands to run as root on the scheduler's node."""
    edits_node_file: bool = False
    risk: Risk = "safe"
    notes: list[str] = field(default_factory=list)
    undo: list[str] = field(default_factory=list)

    def kubectl(self, *arguments: str, namespace: str = "") -> str:
        """Returns a kubectl command line, without adding it to the script."""
        namespace_flag = ["-n", namespace] if namespace else []
        return join("kubectl", *self.kubectl_flags, *namespace_flag, *arguments)

    def add_kubectl(self, *arguments: str, namespace: str = "") -> None:
        self.commands.append(self.kubectl(*arguments, namespace=namespace))

    def add_pipeline(self, *commands: str) -> None:
        self.commands.append(" | ".join(commands))

    def warn(self, risk: Risk, note: str) -> None:
        """Adds the note, and raises the fix's risk to at least `risk`."""
        self.risk = max(self.risk, risk, key=get_args(Risk).index)
        self.notes.append(note)

    def warn_of_restart(self, name: str) -> None:
        self.warn("restarts", f"Restarts {name}.")

    def note_if_managed(self, workload: Workload) -> None:
        if owner := workload.managed_by:
            self.notes.append(f"It is managed by {owner}: repeat the edit there, or it will be lost.")

    def to_fix(self, summary: str, *, needs_admin: bool) -> PlannedFix:
        # A fix runs in one place. If it needs both, the node's commands are dropped and its steps remain.
        on_node = not self.commands and (self.edits_node_file or bool(self.node_commands))
        notes = self.notes
        if any(MASK in step for step in self.steps):
            notes = [f"{MASK} stands for a secret. Never write it in its place.", *notes]
        return PlannedFix(
            summary=summary,
            steps=self.steps,
            diff="",
            commands=self.node_commands if on_node else self.commands,
            script=" &&\n".join(self.node_commands if on_node else self.commands),
            runOn="node" if on_node else "workstation",
            risk=self.risk,
            notes=list(dict.fromkeys(notes)),
            undo="; ".join(dict.fromkeys(self.undo)),
            undoCommands=[],
            undoScript="",
            needsAdmin=needs_admin,
        )


def kind_and_name(ref: Ref) -> str:
    """Returns the object as kubectl's argument, such as `deployment/web`."""
    return f"{ref.kind.lower()}/{ref.name}"
