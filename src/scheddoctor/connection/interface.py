"""The types through which other packages use a connection."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Literal, Protocol


@dataclass(frozen=True)
class ConnectOptions:
    """kubectl's connection flags, and --no-port-forward."""

    kubeconfig: str | None = None
    context: str | None = None
    cluster: str | None = None
    user: str | None = None
    server: str | None = None
    token: str | None = field(default=None, repr=False)
    as_user: str | None = None
    as_groups: tuple[str, ...] = ()
    as_uid: str | None = None
    certificate_authority: str | None = None
    client_certificate: str | None = None
    client_key: str | None = None
    insecure_skip_tls_verify: bool = False
    tls_server_name: str | None = None
    request_timeout: float | None = None
    """The seconds that one whole request may take. Unless None or 0, it replaces a request's `timeout`."""
    show_requests: bool = False
    no_port_forward: bool = False


@dataclass(frozen=True)
class Reply:
    """The API server's answer, whatever its status. Header names are in lower case."""

    status: int
    headers: Mapping[str, str]
    body: bytes

    def time(self, header: str = "date") -> datetime | None:
        """Returns the time in a header, or None if the header is absent or is not an HTTP date."""
        try:
            parsed = parsedate_to_datetime(self.headers[header])
        except (KeyError, ValueError, OverflowError):
            return None
        return parsed.astimezone(UTC) if parsed.tzinfo else parsed.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Forwarded:
    """The result of one GET to a pod's port. `closed` means it connected, but gave no HTTP reply."""

    outcome: Literal["answered", "refused", "timeout", "tls-mismatch", "closed"]
    status: int | None = None
    detail: str = ""
    body: bytes = b""


FailureKind = Literal["permanent", "transient", "stalled", "rejected"]
"""A retry may fix a transient error or a stalled (timed-out) request. New credentials may fix a rejection."""


class TransportError(Exception):
    """A request got no usable reply. `message` says why in one line, and `hint` says what to do next."""

    def __init__(
        self, message: str, hint: str = "", kind: FailureKind = "permanent", retry_after: float = 0
    ) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.kind = kind
        self.retry_after = retry_after


class Connection(Protocol):
    """A connection to one API server as one user. It is safe to share between threads."""

    server: str
    context: str | None
    """The name of the kubeconfig context in use."""
    cluster_name: str | None
    """The name of the kubeconfig cluster in use. None if --server or the pod chose the server."""
    namespace: str
    in_cluster: bool
    """Whether this process runs in a pod of the cluster that it talks to."""
    forwards: bool
    """Whether the user allows port-forwards."""

    def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, str] | None = None,
        body: object = None,
        timeout: float,
    ) -> Reply:
        """Sends one request, with `body` as JSON. It is never retried, and no redirect is followed.

        `timeout` limits how long the server may be silent or very slow. A steady reply may take longer.
        """

    def renew(self, timeout: float) -> bool:
        """Loads the credentials again, and returns whether they changed. Raises as `connect` does."""

    def forward_get(
        self,
        namespace: str,
        pod: str,
        port: int,
        *,
        tls: bool,
        path: str,
        timeout: float,
        identify: bool = False,
    ) -> Forwarded | Reply:
        """Sends one GET through a port-forward. The pod never gets a token.

        With `identify`, the pod is shown the client certificate. A Reply is returned if the API server
        refuses the port-forward. A TransportError says nothing about the port.
        """

    def direct_get(self, address: str, port: int, *, tls: bool, timeout: float) -> Forwarded:
        """Sends one GET from this process, with no proxy and no credentials."""
