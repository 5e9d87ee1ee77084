"""A scheduler's call to one extender: what is known about it, and the edits that change it."""

import re
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from scheddoctor.api import (
    Cluster,
    Edit,
    Extender,
    Instance,
    KeyPath,
    Manual,
    PendingPod,
    RemoveKey,
    Scheduler,
    SetKey,
    dig,
)
from scheddoctor_checks.extenders.call_failure import CallFailure, classify_error

_LOOPBACK_HOST = re.compile(r"localhost|127(\.\d+){3}|::1")
# 1.30's binary is the first to have the log message "Skipping extender in bind".
_FIRST_MINOR_TO_IGNORE_FAILED_BIND = 30


@dataclass(frozen=True)
class ExtenderCall:
    scheduler: Scheduler
    extender: Extender
    cluster: Cluster

    @cached_property
    def failed_pods(self) -> list[PendingPod]:
        """The pods on which the scheduler has reported that this call failed, newest first."""
        pods = [pod for pod in self.scheduler.pending if classify_error(self.extender.error_on(pod) or "")]
        return sorted(pods, key=lambda pod: pod.age)

    @property
    def reported_error(self) -> str:
        """The scheduler's error on the newest of the failed pods, or an empty string if there is none."""
        if not self.failed_pods:
            return ""
        return self.extender.error_on(self.failed_pods[0]) or ""

    @property
    def reported_failure(self) -> CallFailure | None:
        return classify_error(self.reported_error)

    @property
    def may_not_connect(self) -> bool:
        """Whether the scheduler's error is consistent with a call that never reaches the extender."""
        return self.reported_failure in (CallFailure.LOOKUP, CallFailure.NO_CONNECTION, CallFailure.TIMEOUT)

    @property
    def blocks_pods(self) -> bool:
        """Whether a failure of this call leaves pods Pending.

        An error on a pod outranks the config: a failed preempt call blocks too, and older releases do not
        apply `ignorable` to a bind call.
        """
        return self.extender.blocking or bool(self.failed_pods)

    @property
    def caller(self) -> Instance | None:
        """The scheduler's pod that makes the call: the leader, or else any pod that runs."""
        return self.scheduler.leader

    @property
    def is_to_loopback(self) -> bool:
        return bool(_LOOPBACK_HOST.fullmatch(self.extender.host))

    @property
    def is_from_host_network(self) -> bool:
        return bool(self.scheduler.workload.pod_spec.get("hostNetwork"))

    @property
    def config_name(self) -> str:
        """The name, for use in a sentence, of the file that configures the extender."""
        return str(self.extender.file or "the scheduler's config")

    @property
    def options_are_known(self) -> bool:
        """False if the config could not be read, so that the extender is known only from an error."""
        return self.extender.index is not None

    def has_tls_option(self, *names: str) -> bool:
        """Return whether the extender's `tlsConfig` sets any of these options."""
        return any(dig(self.extender.options, "tlsConfig", name) for name in names)

    def set_option(self, dotted_key: str, value: object) -> Edit:
        """Return the edit that sets one of the extender's options, such as `tlsConfig.insecure`."""
        extender = self.extender
        if extender.file is None or extender.index is None:
            text = str(value).lower() if isinstance(value, bool) else value
            return Manual(
                f"In {self.config_name}, set {dotted_key} to {text} for the extender at {extender.url}."
            )
        path: KeyPath = ("extenders", extender.index, *dotted_key.split("."))
        return SetKey(self.scheduler, extender.file, path, value)

    def set_url(self, host: str, port: int, scheme: str = "") -> Edit:
        """Return the edit that points `urlPrefix` at another address, and keeps its path and credentials."""
        url = urlsplit(self.extender.url)
        credentials, at_sign, _ = url.netloc.rpartition("@")
        address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        new_url = url._replace(scheme=scheme or url.scheme, netloc=credentials + at_sign + address)
        return self.set_option("urlPrefix", new_url.geturl())

    def describe_url_change(self, new_part: str) -> str:
        """Return the summary of a `set_url` fix. `new_part` is a phrase such as `port 8888`."""
        return f"Change the extender's urlPrefix in {self.config_name} to use {new_part}."

    def set_url_manually(self) -> Edit:
        """Return the step that says where the URL is set, for use when the right URL is not known."""
        return Manual(
            f"To change the extender's urlPrefix, edit {self.config_name} and restart {self.scheduler.name}."
        )

    def bypass(self) -> tuple[str, list[Edit]]:
        """Return a clause to follow "Set", and the edits that let pods be scheduled while the call fails."""
        extender, edits = self.extender, [self.set_option("ignorable", True)]
        clause = f"ignorable to true for the extender in {self.config_name}"
        if self.scheduler.release.minor >= _FIRST_MINOR_TO_IGNORE_FAILED_BIND:
            return clause, edits
        reason = f"before 1.{_FIRST_MINOR_TO_IGNORE_FAILED_BIND}, ignorable does not cover a failed bind call"
        if extender.file is None or extender.index is None:
            return clause, [*edits, Manual(f"If the extender has a bindVerb, remove it: {reason}.")]
        if not extender.options.get("bindVerb"):
            return clause, edits
        edits.append(RemoveKey(self.scheduler, extender.file, ("extenders", extender.index, "bindVerb")))
        return f"{clause}, and remove its bindVerb ({reason})", edits
