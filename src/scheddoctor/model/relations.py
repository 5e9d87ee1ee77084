"""What only shows with all schedulers in view: who holds each lock, and whose pods are whose."""

from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.knowledge.facts import platforms
from scheddoctor.kube.objects import dig
from scheddoctor.model import extender
from scheddoctor.model.events import recent_events, reporter, reporting_host
from scheddoctor.model.files import locate
from scheddoctor.model.instance import Instance
from scheddoctor.model.lease import Lease, read_lease
from scheddoctor.model.pending import DEFAULT_SCHEDULER, PendingPod
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.text.spelling import nearest_scheduler_name


def relate(reader: ClusterReader, schedulers: list[Scheduler], pending: list[PendingPod]) -> list[Scheduler]:
    """Fills in the schedulers' relations, and leaves out those of other clusters."""
    for scheduler, lease in zip(
        schedulers, reader.gather(lambda each: _lease(reader, each), schedulers), strict=True
    ):
        scheduler.lease = lease
        _name(scheduler)
    reader.gather(lambda each: _find_holder(reader, each, schedulers), schedulers)
    schedulers = [scheduler for scheduler in schedulers if not _is_a_tenants(reader, scheduler)]
    for scheduler in schedulers:
        scheduler.active = _is_active(reader, scheduler)
    reader.gather(lambda each: _name_by_events(reader, each), schedulers)
    _pair_unclaimed_names(
        schedulers, {pod.scheduler_name for pod in pending if pod.unanswered and pod.shows_scheduler}
    )
    for scheduler in schedulers:
        mine = _purpose(scheduler)
        twins = [
            other for other in schedulers if (other.name, other.names) == (scheduler.name, scheduler.names)
        ]
        scheduler.has_active_instance = any(twin.active for twin in twins)
        scheduler.pending = [pod for pod in pending if pod.scheduler_name in mine]
        scheduler.extenders = _extenders(scheduler)
    return schedulers


def _is_a_tenants(reader: ClusterReader, scheduler: Scheduler) -> bool:
    """A hosted control plane runs as pods here, and its kubeconfig leads to another API server."""
    workload, lease = scheduler.workload, scheduler.lease
    kubeconfig = scheduler.config.get("clientConnection.kubeconfig").value
    ordinary = workload.static or scheduler.is_platform_default or kubeconfig == ""
    if ordinary or scheduler.intended_names or set(scheduler.names) - {DEFAULT_SCHEDULER}:
        return False
    if lease and lease.fresh(reader.now):
        if lease.holder is scheduler:
            return False
        if any(each.running and each.log.find("lease-acquired") for each in scheduler.instances):
            return True  # It leads, but not here.
    if not isinstance(kubeconfig, str):
        return False
    return (
        locate(reader, workload.ref.namespace, workload.pod_spec, scheduler.container, kubeconfig).storage
        == "volume"
    )


def _purpose(scheduler: Scheduler) -> set[str]:
    """A second scheduler that fell back on the default name is not the one that default pods wait for."""
    names = {*scheduler.names, *scheduler.intended_names}
    return (
        names - {DEFAULT_SCHEDULER}
        if scheduler.intended_names and not scheduler.is_platform_default
        else names
    )


def _lease(reader: ClusterReader, scheduler: Scheduler) -> Lease | None:
    config = scheduler.config
    lock_type = config.lock_type if scheduler.is_kube_scheduler else "leases"
    # The log shows what the process uses, even where its file cannot be read or has changed since.
    logs = [instance.log for instance in scheduler.current if instance.running]
    if hit := next((hit for log in logs for hit in log.find("lease-attempt")), None):
        return read_lease(reader, lock_type, hit["namespace"], hit["name"])
    lock = config.lease_key if scheduler.is_kube_scheduler else _own_lock(scheduler)
    return read_lease(reader, lock_type, *lock) if lock else None


def _own_lock(scheduler: Scheduler) -> tuple[str, str] | None:
    """For a scheduler with flags of its own, by `knowledge/products.yaml`."""
    spec, line = scheduler.product.lock if scheduler.product else None, scheduler.command
    flag = line.get("leader-elect")
    if not spec or not (flag.known_value if flag else spec["elects"]):
        return None
    namespace, name = (
        next(filter(None, map(line.value, spec[key][:-1])), spec[key][-1]) for key in ("namespace", "name")
    )
    return namespace, "-".join(filter(None, (name, line.value(spec.get("suffix", "")))))


def _name(scheduler: Scheduler) -> None:
    config, flags = scheduler.config, scheduler.command.flags
    flagged = tuple(flag.value for flag in flags if flag.name == "scheduler-name" and flag.known_value)
    if not scheduler.is_kube_scheduler:
        default = scheduler.product.serves if scheduler.product else None
        scheduler.names = flagged or ((default,) if default else ())
        scheduler.names_complete = bool(scheduler.names)
        return
    first = config.get("schedulerName").value
    profiles = dig(config.data, "profiles") if "profiles" in config.path_of("schedulerName") else None
    others = [
        dig(profile, "schedulerName") for profile in (profiles[1:] if isinstance(profiles, list) else [])
    ]
    assumed = DEFAULT_SCHEDULER if scheduler.is_platform_default else None
    scheduler.names = tuple(str(name) for name in (first or assumed, *others) if name)
    scheduler.names_complete = first is not None
    wanted = [str(ignored.wanted) for ignored in config.ignored if ignored.key == "schedulerName"]
    scheduler.intended_names = tuple(name for name in wanted if name not in scheduler.names)


def _name_by_events(reader: ClusterReader, scheduler: Scheduler) -> None:
    """An unknown scheduler signs the events of the pods that it places with its name and its hostname."""
    if scheduler.names or scheduler.is_kube_scheduler:
        return
    pods = tuple(instance.ref.name for instance in scheduler.instances)
    signed = [
        event
        for event in recent_events(reader, "", "reason=Scheduled")
        if reporting_host(event).endswith(pods)
    ]
    scheduler.names = tuple(sorted({reporter(event) for event in signed}))


def _find_holder(reader: ClusterReader, scheduler: Scheduler, schedulers: list[Scheduler]) -> None:
    lease = scheduler.lease
    if lease and lease.exists is None:
        _holder_by_logs(lease, schedulers)
    if lease is None or not lease.holder_identity:
        return
    elections = recent_events(reader, lease.ref.namespace, "reason=LeaderElection")
    winner = next(
        (reporter(e) for e in elections if e.get("message", "").startswith(lease.holder_identity)), ""
    )

    def likelihood(candidate: tuple[Scheduler, Instance]) -> tuple[bool, ...]:
        # On the host network all schedulers of a node share its hostname, so more than one may fit.
        owner, instance = candidate
        return (bool(instance.log.find("lease-acquired")), winner in owner.names, instance.running)

    candidates = [
        (other, instance)
        for other in schedulers
        if other.lease is None
        or (other.lease.ref.namespace, other.lease.ref.name) == (lease.ref.namespace, lease.ref.name)
        for instance in other.instances
        if instance.has_hostname(lease.holder_identity.partition("_")[0])
        and _may_hold(other, instance, lease, reader)
    ]
    if candidates:
        lease.holder, instance = max(candidates, key=likelihood)
        lease.holder_pod = instance.ref
        if winner and not lease.holder.names and lease.holder is scheduler:
            scheduler.names = (winner,)


def _holder_by_logs(lease: Lease, schedulers: list[Scheduler]) -> None:
    """A scheduler exits when it loses its lock, so one that won it and still runs holds it."""
    for owner in schedulers:
        for instance in owner.instances:
            won = {f"{hit['namespace']}/{hit['name']}" for hit in instance.log.find("lease-acquired")}
            if instance.running and lease.ref.path in won:
                lease.holder, lease.holder_pod = owner, instance.ref


def _may_hold(owner: Scheduler, instance: Instance, lease: Lease, reader: ClusterReader) -> bool:
    if not instance.pod["spec"].get("hostNetwork"):
        return True  # Its hostname is its alone.
    if owner.config.get("leaderElection.leaderElect").value is False:
        return False
    never_won = instance.running and instance.log.whole and not instance.log.find("lease-acquired")
    return not (never_won and lease.fresh(reader.now) and instance.log.find("lease-attempt"))


def _pair_unclaimed_names(schedulers: list[Scheduler], asked: set[str]) -> None:
    """Gives a name that pods ask for and nobody serves to the scheduler that was evidently set up for it."""
    served = {name for scheduler in schedulers for name in (*scheduler.names, *scheduler.intended_names)}
    unserved = sorted(name for name in asked - served if not platforms().hidden_names.fullmatch(name))
    added = [scheduler for scheduler in schedulers if not scheduler.is_platform_default]
    nameless = [scheduler for scheduler in added if _lacks_a_name(scheduler)]
    for name in unserved:
        typo_for = nearest_scheduler_name(name, served)
        # Pods that ask for a workload's exact name are not the misspelt side, unless it serves a part of it.
        namesakes = [s for s in added if s.name == name and not (typo_for and typo_for in name)]
        if not typo_for:
            namesakes = namesakes or [
                s for s in added if nearest_scheduler_name(name, [s.name]) or _holds_lock_named(s, name)
            ]
            namesakes = namesakes or (nameless if len(unserved) == 1 else [])
        if len(namesakes) == 1:
            namesakes[0].intended_names += (name,)


def _holds_lock_named(scheduler: Scheduler, name: str) -> bool:
    return not scheduler.names and scheduler.lease is not None and scheduler.lease.ref.name == name


def _lacks_a_name(scheduler: Scheduler) -> bool:
    """One that works under a name we cannot read has one all the same."""
    if scheduler.intended_names:
        return False
    return scheduler.names == (DEFAULT_SCHEDULER,) or not (scheduler.names or scheduler.active)


def _is_active(reader: ClusterReader, scheduler: Scheduler) -> bool:
    lease = scheduler.lease
    if not scheduler.instances and dig(scheduler.workload.raw, "status", "readyReplicas"):
        # Its pods could not be read. Their names begin with the workload's.
        return lease is None or (lease.fresh(reader.now) and lease.holder_identity.startswith(scheduler.name))
    if not any(instance.running for instance in scheduler.instances):
        return False
    if lease is None:
        return True
    if lease.exists is None:  # Unreadable: believe the log, if that can be read.
        logs = [instance.log for instance in scheduler.instances if instance.running]
        return any(log.find("lease-acquired") or not log.whole for log in logs)
    return lease.fresh(reader.now) and (
        lease.holder is scheduler or _won_under_another_hostname(scheduler, lease)
    )


def _won_under_another_hostname(scheduler: Scheduler, lease: Lease) -> bool:
    """A machine's hostname need not resemble its Node's name, and then no pod is found for the holder."""
    running = [instance for instance in scheduler.instances if instance.running]
    return lease.holder is None and any(i.log.find("lease-acquired") or not i.log.whole for i in running)


def _extenders(scheduler: Scheduler) -> list[extender.Extender]:
    config, policy = scheduler.config, scheduler.policy
    if not scheduler.is_kube_scheduler:
        return []
    file, data = (policy, policy.parse()[0]) if policy else (config.file, config.data)
    return (
        extender.from_errors(file, scheduler.pending)
        if file and data is None
        else extender.configured(file, data)
    )
