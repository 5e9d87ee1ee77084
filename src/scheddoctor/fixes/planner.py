"""Plans the fixes of a diagnosis as commands."""

from collections.abc import Sequence

from scheddoctor.findings.edits import Fix
from scheddoctor.fixes.draft import Draft, WorkingCopy
from scheddoctor.fixes.needs_admin import needs_admin
from scheddoctor.fixes.script import write_script
from scheddoctor.fixes.shell import as_oneself
from scheddoctor.kube.objects import Obj
from scheddoctor.model.cluster import Cluster


class Planner:
    """Plans findings in rank order, each as if the first fixes of those before it had been run."""

    def __init__(self, cluster: Cluster, kubectl_flags: Sequence[str]) -> None:
        self._cluster = cluster
        self._kubectl_flags = kubectl_flags
        self._state = WorkingCopy()

    def plan(self, fixes: Sequence[Fix]) -> list[Obj]:
        before, planned = self._state, []
        for fix in fixes:
            draft = Draft(self._cluster, before, fix.edits)
            for_admin = needs_admin(draft, self._cluster)
            flags = as_oneself(self._kubectl_flags) if for_admin else self._kubectl_flags
            planned.append({"summary": fix.summary} | write_script(draft, flags) | {"needsAdmin": for_admin})
            if fix is fixes[0]:
                self._state = draft.after
        return planned
