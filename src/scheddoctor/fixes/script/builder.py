"""Collects the steps, diff, commands, notes and undo of one fix while they are written."""

from dataclasses import dataclass, field
from typing import get_args

from scheddoctor.fixes.guard import Expectation, guard_command
from scheddoctor.fixes.kubectl import Kubectl
from scheddoctor.fixes.planned_fix import PlannedFix, Risk
from scheddoctor.fixes.shell import Command, chained
from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.workload import Workload
from scheddoctor.text.scrub import MASK
from scheddoctor.text.wording import listing


@dataclass
class Commands:
    """The commands that run in one place and one direction."""

    variables: list[Command] = field(default_factory=list)
    expectations: list[Expectation] = field(default_factory=list)
    """The values that must be unchanged. They are all tested before any command changes anything."""
    edits: list[Command] = field(default_factory=list)
    deletions: list[Command] = field(default_factory=list)
    """In an undo, what the fix created. It goes last, when nothing uses it any more."""

    def in_order(self, kubectl: Kubectl) -> list[Command]:
        if not (self.edits or self.deletions):
            return []
        guard = [guard_command(kubectl, self.expectations)] if self.expectations else []
        return [*self.variables, *guard, *self.edits, *reversed(self.deletions)]


@dataclass
class Place:
    """What a fix does on a workstation, or on a node."""

    fix: Commands = field(default_factory=Commands)
    undo: Commands = field(default_factory=Commands)
    inspections: list[Command] = field(default_factory=list)
    steps_instead: list[str] = field(default_factory=list)
    """The same work in words, for a fix whose commands run in the other place."""

    @property
    def has_commands(self) -> bool:
        return bool(self.fix.edits or self.inspections)


@dataclass
class Script:
    kubectl: Kubectl
    steps: list[str] = field(default_factory=list)
    diffs: list[str] = field(default_factory=list)
    workstation: Place = field(default_factory=Place)
    node: Place = field(default_factory=Place)
    on_nodes_of: Scheduler | None = None
    """The scheduler on whose nodes the fix edits or moves files, if it does."""
    risk: Risk = "safe"
    notes: list[str] = field(default_factory=list)
    undo: list[str] = field(default_factory=list)
    """The whole undo in words, whether or not it has commands."""

    def warn(self, risk: Risk, note: str) -> None:
        """Adds the note, and raises the fix's risk to at least `risk`."""
        self.risk = max(self.risk, risk, key=get_args(Risk).index)
        self.notes.append(note)

    def warn_of_restart(self, workload: Workload) -> None:
        restarted = workload.name if workload.ref.kind == "Pod" else f"the pods of {workload.ref}"
        self.warn("restarts", f"This fix restarts {restarted}.")

    def note_if_managed(self, obj: Obj) -> None:
        if managers := Workload(obj).managers:
            names = listing(manager.name for manager in managers)
            self.notes.append(f"{Ref.of(obj)} is managed by {names}. {managers[0].advice}")

    def to_fix(self, summary: str, *, needs_admin: bool) -> PlannedFix:
        # A fix's commands run in one place. If it needs both, the work on the node is given as steps.
        on_node = not self.workstation.has_commands and bool(self.on_nodes_of or self.node.has_commands)
        place = self.node if on_node else self.workstation
        steps = self.steps if on_node else [*self.node.steps_instead, *self.steps]
        changes, undo = place.fix.in_order(self.kubectl), place.undo.in_order(self.kubectl)
        # Commands that only read do not depend on each other, and a grep that finds nothing fails.
        blocks = [chained(changes), *(command.laid_out() for command in place.inspections)]
        notes = self.notes
        if any(MASK in step for step in steps):
            notes = [f"{MASK} stands for a secret. Write the real value there.", *notes]
        return PlannedFix(
            summary=summary,
            steps=steps,
            diff="".join(self.diffs),
            commands=[command.one_line for command in (*changes, *place.inspections)],
            script="\n".join(filter(None, blocks)),
            runOn="node" if on_node else "workstation",
            runOnNodes=nodes_of(self.on_nodes_of) if on_node and self.on_nodes_of else [],
            risk=self.risk,
            notes=list(dict.fromkeys(notes)),
            undo="; ".join(dict.fromkeys(self.undo)),
            undoCommands=[command.one_line for command in undo],
            undoScript=chained(undo),
            needsAdmin=needs_admin,
        )


def nodes_of(scheduler: Scheduler) -> list[str]:
    return sorted({instance.node for instance in scheduler.instances if instance.node})
