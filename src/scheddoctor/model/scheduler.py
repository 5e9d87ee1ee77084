"""A scheduler as it really runs: its pods, command line, release, config, identity, lock and extenders."""

from dataclasses import dataclass, field
from datetime import timedelta

from scheddoctor.config.command_line import CommandLine
from scheddoctor.config.file import File
from scheddoctor.config.release import Release
from scheddoctor.config.scheduler_config import Config
from scheddoctor.knowledge.facts import platforms
from scheddoctor.knowledge.products import Product
from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.model.extender import Extender
from scheddoctor.model.identity import Identity
from scheddoctor.model.instance import Instance
from scheddoctor.model.lease import Lease
from scheddoctor.model.logs import Log, LogMatch
from scheddoctor.model.pending import PendingPod
from scheddoctor.model.workload import Workload

_CLOCK_SLACK = timedelta(seconds=2)  # The start is by the node's clock, the change by the API server's.


@dataclass(eq=False, repr=False)
class Scheduler:
    workload: Workload
    container: Obj
    product: Product | None
    instances: list[Instance]
    command: CommandLine
    has_malformed_args: bool
    """Its words are not in a form that it can parse. `command` has them as they were meant."""
    release: Release
    config: Config
    policy: File | None
    """The Policy that releases up to 1.22 read, if it names one."""
    is_kube_scheduler: bool
    """False for one with flags and config of its own, such as Volcano. `config` then says nothing."""
    identity: Identity | None
    warnings: list[Obj]
    """Warning events of its pods, newest first."""

    is_upgrade_preview: bool = False
    """`release` comes from --target-version, and not from its image."""
    names: tuple[str, ...] = ()
    """The schedulerNames that it is known to serve."""
    names_complete: bool = False
    """Whether it is known to serve no others."""
    intended_names: tuple[str, ...] = ()
    """Names that it was set up for, and is not known to serve."""
    lease: Lease | None = None
    """None when it elects no leader, or nothing shows that it does."""
    extenders: list[Extender] = field(default_factory=list)
    pending: list[PendingPod] = field(default_factory=list)
    """The pods that are this scheduler's to place."""
    active: bool = False
    """One of its pods runs, and leads if there is an election."""
    has_active_instance: bool = False
    """It is active, or its twin on another control-plane node is."""

    def __repr__(self) -> str:
        return f"<Scheduler {self.ref}>"

    @property
    def ref(self) -> Ref:
        return self.workload.ref

    @property
    def name(self) -> str:
        """The workload's name, which need not be a name that it serves."""
        return self.workload.name

    @property
    def image(self) -> str:
        return str(self.container.get("image", ""))

    def describe_image(self, *, starts_sentence: bool = False) -> str:
        """For explanations. With --target-version, it is not today's image that rejects something."""
        if not self.is_upgrade_preview:
            return self.image
        return "The new image" if starts_sentence else "the new image"

    @property
    def is_platform_default(self) -> bool:
        """The scheduler that came with the cluster, whatever was done to it since."""
        at_home = self.ref.namespace in platforms().home_namespaces
        return at_home and self.name in ("kube-scheduler", "openshift-kube-scheduler")

    @property
    def waiting(self) -> list[PendingPod]:
        """Its pending pods that have had no answer."""
        return [pod for pod in self.pending if pod.unanswered]

    @property
    def current(self) -> list[Instance]:
        """The pods that run what the workload now says."""
        return [instance for instance in self.instances if not instance.outdated]

    @property
    def has_started(self) -> bool:
        """Whether a running pod proves that its flags and config are accepted."""
        return any(instance.running for instance in self.current) and not self.failing

    @property
    def failing(self) -> list[Instance]:
        return [instance for instance in self.current if instance.failure]

    @property
    def instances_with_old_config(self) -> list[Instance]:
        """The pods that started before its config last changed. It reads that only once."""
        changes = [file.changed_at for file in (self.config.file, self.policy) if file and file.changed_at]
        if not changes or not self.is_kube_scheduler:
            return []
        running = [instance for instance in self.current if instance.running]
        return [each for each in running if each.started_at and each.started_at + _CLOCK_SLACK < max(changes)]

    @property
    def logs(self) -> list[Log]:
        return [instance.failure or instance.log for instance in self.current]

    def logged(self, signature: str) -> list[tuple[Log, LogMatch]]:
        """Matches in its logs, each log's newest first."""
        return [(log, hit) for log in self.logs for hit in log.find(signature)]

    def logged_at_exit(self, signature: str) -> list[tuple[Log, LogMatch]]:
        """Matches among the last words of a run that failed. An earlier line was survived."""
        logs = [instance.failure for instance in self.failing if instance.failure]
        return [(log, hit) for log in logs for hit in log.ending.find(signature)]
