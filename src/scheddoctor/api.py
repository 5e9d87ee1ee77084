"""All that a check may import. See docs/writing-checks.md.

What `__all__` lists is stable. The other names serve scheddoctor's own checks, and may change.
"""

from scheddoctor.evidence.ledger import gather
from scheddoctor.evidence.objects import Kind, Obj, Ref, condition, dig, parse_time
from scheddoctor.evidence.questions import Access, Unavailable
from scheddoctor.evidence.scrub import MASK
from scheddoctor.evidence.scrub import may_quote_a_command as may_quote_a_command
from scheddoctor.findings.check import check
from scheddoctor.findings.edits import (
    Create,
    Edit,
    Fix,
    Grant,
    Inspect,
    Manual,
    MountNodeFile,
    Patch,
    Reassign,
    RemoveFlag,
    RemoveKey,
    RenameFlag,
    RenameKey,
    Restart,
    SetBinary,
    SetConfig,
    SetContainer,
    SetFlag,
    SetKey,
    StopPod,
    TidyFlags,
)
from scheddoctor.findings.finding import Evidence, Finding, Rule, Stage
from scheddoctor.findings.finding import NodeRow as NodeRow
from scheddoctor.findings.wording import count, duration, listing
from scheddoctor.knowledge.validity import Limit as Limit
from scheddoctor.model import quantity as quantity
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.command import Flag as Flag
from scheddoctor.model.config import Ignored as Ignored
from scheddoctor.model.config import UnknownKey as UnknownKey
from scheddoctor.model.events import reporter as reporter
from scheddoctor.model.events import seen_at as seen_at
from scheddoctor.model.extender import Extender
from scheddoctor.model.files import File, KeyPath
from scheddoctor.model.files import dotted as dotted
from scheddoctor.model.files import locate as locate
from scheddoctor.model.fit.answer import Blocker as Blocker
from scheddoctor.model.fit.answer import Change as Change
from scheddoctor.model.fit.answer import Fit as Fit
from scheddoctor.model.fit.answer import Setting as Setting
from scheddoctor.model.fitting import FIT_READS as FIT_READS
from scheddoctor.model.fitting import fits as fits
from scheddoctor.model.identity import schedulers_may_need as schedulers_may_need
from scheddoctor.model.instance import Instance
from scheddoctor.model.lease import Lease
from scheddoctor.model.pending import DEFAULT_SCHEDULER, PendingPod, PodShape
from scheddoctor.model.policy import extenders_as_config as extenders_as_config
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.skew import unserved_watches as unserved_watches
from scheddoctor.model.spelling import nearest
from scheddoctor.model.spelling import nearest_scheduler_name as nearest_scheduler_name
from scheddoctor.model.workload import Workload
from scheddoctor.model.workload import owner_ref as owner_ref

__all__ = [
    "DEFAULT_SCHEDULER",
    "MASK",
    "Access",
    "Cluster",
    "Create",
    "Edit",
    "Evidence",
    "Extender",
    "File",
    "Finding",
    "Fix",
    "Grant",
    "Inspect",
    "Instance",
    "KeyPath",
    "Kind",
    "Lease",
    "Manual",
    "MountNodeFile",
    "Obj",
    "Patch",
    "PendingPod",
    "PodShape",
    "Reassign",
    "Ref",
    "RemoveFlag",
    "RemoveKey",
    "RenameFlag",
    "RenameKey",
    "Restart",
    "Rule",
    "Scheduler",
    "SetBinary",
    "SetConfig",
    "SetContainer",
    "SetFlag",
    "SetKey",
    "Stage",
    "StopPod",
    "TidyFlags",
    "Unavailable",
    "Workload",
    "check",
    "condition",
    "count",
    "dig",
    "duration",
    "gather",
    "listing",
    "nearest",
    "parse_time",
]
