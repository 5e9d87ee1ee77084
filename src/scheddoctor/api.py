"""All that a check may import. See docs/writing-checks.md.

What `__all__` lists is stable. The other names serve scheddoctor's own checks, and may change.
"""

from scheddoctor.config.command_line import Flag as Flag
from scheddoctor.config.file import File
from scheddoctor.config.policy_extenders import extenders_as_config as extenders_as_config
from scheddoctor.config.scheduler_config import IgnoredSetting as IgnoredSetting
from scheddoctor.config.scheduler_config import UnknownKey as UnknownKey
from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.threads import gather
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
from scheddoctor.findings.location import InFile as InFile
from scheddoctor.fit.answer import Blocker as Blocker
from scheddoctor.fit.answer import Change as Change
from scheddoctor.fit.answer import FieldChange as FieldChange
from scheddoctor.fit.answer import Fit as Fit
from scheddoctor.knowledge.validity import ValueLimit as ValueLimit
from scheddoctor.kube import quantity as quantity
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.key_path import dotted as dotted
from scheddoctor.kube.objects import Kind, Obj, Ref, condition, dig, parse_time
from scheddoctor.kube.rbac import Access
from scheddoctor.kube.selectors import selector_text as selector_text
from scheddoctor.kube.selectors import selects as selects
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.events import reporter as reporter
from scheddoctor.model.events import seen_at as seen_at
from scheddoctor.model.extender import Extender
from scheddoctor.model.extender import parse_failed_extender_call as parse_failed_extender_call
from scheddoctor.model.files import locate as locate
from scheddoctor.model.fitting import FIT_READS as FIT_READS
from scheddoctor.model.fitting import fits as fits
from scheddoctor.model.identity import schedulers_may_need as schedulers_may_need
from scheddoctor.model.instance import Instance
from scheddoctor.model.lease import Lease
from scheddoctor.model.logs import Log as Log
from scheddoctor.model.logs import LogLine as LogLine
from scheddoctor.model.logs import LogMatch as LogMatch
from scheddoctor.model.pending import DEFAULT_SCHEDULER, PendingPod, PodShape
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.model.skew import unserved_watches as unserved_watches
from scheddoctor.model.workload import Workload
from scheddoctor.model.workload import owner_ref as owner_ref
from scheddoctor.parsing.text import Location as Location
from scheddoctor.text.scrub import MASK
from scheddoctor.text.scrub import may_quote_a_command as may_quote_a_command
from scheddoctor.text.spelling import nearest
from scheddoctor.text.spelling import nearest_scheduler_name as nearest_scheduler_name
from scheddoctor.text.wording import count, duration, listing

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
