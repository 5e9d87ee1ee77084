"""Plans the fixes of a diagnosis as steps and commands."""

from collections.abc import Sequence

from scheddoctor.findings.edits import Fix
from scheddoctor.fixes.draft import Draft, WorkingCopy
from scheddoctor.fixes.fix_size import shortened
from scheddoctor.fixes.needs_admin import needs_admin
from scheddoctor.fixes.planned_fix import PlannedFix, placement_entry, without_repeats
from scheddoctor.fixes.script import write_script
from scheddoctor.fixes.shell import without_user_flags
from scheddoctor.model.cluster import Cluster


class Planner:
    """Plans the fixes of one finding after another, in the order of the report.

    Each finding is planned as if the first fix of every earlier finding had been run.
    """

    def __init__(self, cluster: Cluster, kubectl_flags: Sequence[str]) -> None:
        self._cluster = cluster
        self._kubectl_flags = kubectl_flags
        self._state = WorkingCopy()

    def plan(self, fixes: Sequence[Fix]) -> list[PlannedFix]:
        """Plans the fixes of one finding. They are alternatives, so all start from the same state."""
        before = self._state
        planned: list[PlannedFix] = []
        for fix in map(shortened, fixes):
            draft = Draft(self._cluster, before, fix.edits)
            for_admin = needs_admin(draft, self._cluster)
            flags = without_user_flags(self._kubectl_flags) if for_admin else self._kubectl_flags
            planned.append(write_script(draft, flags).to_fix(fix.summary, needs_admin=for_admin))
            if fix.placement:
                planned[-1]["placement"] = placement_entry(fix.placement)
            if len(planned) == 1:
                self._state = draft.after
        return without_repeats(planned)


def defer_until_upgrade(fix: PlannedFix, target_minor: int) -> PlannedFix:
    """Returns the fix with its commands moved into a last step, to be run together with the upgrade.

    Today's release may reject the edit or interpret it differently, so `commands` must stay empty.
    """
    deferred = fix.copy()
    deferred["summary"] = f"Do this during the upgrade to 1.{target_minor}, not before. {fix['summary']}"
    if fix["commands"]:
        deferred["steps"] = [*fix["steps"], f"At that time, run:\n{fix['script']}"]
        deferred["commands"] = []
        deferred["script"] = ""
    return deferred
