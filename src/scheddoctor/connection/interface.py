"""What the rest of the product sees of a connection."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Literal, Protocol


@dataclass(frozen=True)
class ConnectOptions:
    """kubectl's connection flags, and one of ours."""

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
    no_port_forward: bool = False


@dataclass(frozen=True)
class Reply:
    """The API server's answer, whatever its status. Header names are in lower case."""

    status: int
    headers: Mapping[str, str]
    body: bytes

    def time(self, header: str = "date") -> datetime | None:
        try:
            parsed = parsedate_to_datetime(self.headers[header])
        except (KeyError, ValueError, OverflowError):
            return None
        return parsed.astimezone(UTC) if parsed.tzinfo else parsed.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Forwarded:
    """What a pod's port did with one GET. `closed` is accepted, then dropped with no HTTP reply."""

    outcome: Literal["answered", "refused", "timeout", "tls-mismatch", "closed"]
    status: int | None = None
    detail: str = ""
    body: bytes = b""


Trouble = Literal["lasting", "passing", "stalled", "rejected"]
"""Another try may cure what is passing or stalled, and new credentials what was rejected."""


class TransportError(Exception):
    """Why no usable answer came, in one line, and what to do next."""

    def __init__(
        self, message: str, hint: str = "", kind: Trouble = "lasting", retry_after: float = 0
    ) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.kind = kind
        self.retry_after = retry_after


class Connection(Protocol):
    """One API server and one identity. Safe to share between threads."""

    server: str
    namespace: str
    in_cluster: bool
    """This process runs in a pod of the cluster that it talks to."""
    forwards: bool
    """The user allows port-forwards."""

    def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, str] | None = None,
        body: object = None,
        timeout: float,
    ) -> Reply:
        """Send one request, with `body` as JSON. Never retries or follows a redirect.

        `timeout` is how long the server may be silent or trickle. A reply that flows may take longer.
        """

    def renew(self, timeout: float) -> bool:
        """Load the credentials again, and say whether they changed. Raises as `connect` does."""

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
        """Send one GET through a port-forward, never with a token; with `identify`, with our certificate.

        A Reply is the API server's refusal. A TransportError says nothing about the port.
        """

    def direct_get(self, address: str, port: int, *, tls: bool, timeout: float) -> Forwarded:
        """Send one GET from this process, with no proxy and no credentials."""
