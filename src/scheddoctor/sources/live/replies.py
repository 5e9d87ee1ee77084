"""Tells the API server's answer from its refusal, from its bad moment, and from a gateway's page."""

import json
import re

from scheddoctor.connection import Reply, TransportError
from scheddoctor.evidence.queries import Unavailable
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.text.scrub import scrub

_PASSING = (408, 429, 500, 502, 503, 504)
_DELETED_LOG = re.compile(r"(?i)(unable to retrieve container logs|failed to .*no such file)")


def _without_bulk(part: Obj) -> Obj:
    """Redaction drops these too, but only once the whole list is in memory."""
    if "nodeInfo" in part:
        part.pop("images", None)
    elif isinstance(part.get("fieldsV1"), dict) and "f:data" not in part["fieldsV1"]:
        del part["fieldsV1"]
    return part


def content(reply: Reply) -> Obj:
    try:
        decoded = json.loads(reply.body, object_hook=_without_bulk)
    except ValueError:
        return {}
    return decoded if isinstance(decoded, dict) else {}


def is_page(reply: Reply) -> bool:
    return reply.body[:256].lstrip().startswith(b"<") or "html" in reply.headers.get("content-type", "")


def not_found(reply: Reply) -> bool:
    """Only the API server's own word proves absence: a gateway's 404 page does not."""
    return reply.status == 404 and content(reply).get("reason") == "NotFound"


def failure(reply: Reply) -> Unavailable | TransportError:
    """A TransportError may be cured by asking again."""
    status = content(reply)
    message = "(a web page, not the API server's reply)" if is_page(reply) else status.get("message", "")
    said = f"HTTP {reply.status} {scrub(str(message))[:200]}".strip()
    # A gateway's or a kubelet's 403 names no user, and no role would cure it.
    if reply.status == 403 and (refused := re.search(r'User "([^"]{1,300})" cannot', str(message))):
        return Unavailable("forbidden", refused[1])
    # With details, it is a kubelet that turned the API server away.
    if reply.status == 401 and not status.get("details"):
        return TransportError(
            "The API server did not accept the credentials: they are wrong or have expired.",
            "Log in again (any kubectl command refreshes an OIDC token), or renew them in the kubeconfig.",
            "rejected",
        )
    if 200 <= reply.status < 300:
        return TransportError(said if message else f"{said} (not a Kubernetes object)", kind="passing")
    if reply.status not in _PASSING:
        return Unavailable("failed", said)
    wait = _retry_after(reply)
    return TransportError(f"{said} (asked to wait {wait:.0f}s)" if wait else said, "", "passing", wait)


def _retry_after(reply: Reply) -> float:
    if (given := reply.headers.get("retry-after", "").strip()).isdecimal():
        return float(given)
    until, now = reply.time("retry-after"), reply.time()
    return max(0, (until - now).total_seconds()) if until and now else 0


def decode(reply: Reply, field: str) -> Obj:
    """Without `field`, a gateway's JSON would pass for an empty list or for a denial."""
    decoded = content(reply) if 200 <= reply.status < 300 else {}
    if field not in decoded or decoded.get("kind") == "Status":
        raise failure(reply)
    return decoded


def log_text(reply: Reply) -> str | None:
    status = content(reply) if reply.status in (400, 404) else {}
    # A kubelet's 404 is about pods/log, and does not say that the pod is gone.
    if status.get("kind") == "Status" and (reply.status == 400 or dig(status, "details", "kind") == "pods"):
        return None  # The container never ran, or is gone.
    text = reply.body.decode(errors="replace")
    if 200 <= reply.status < 300:
        if not text or re.match(r"\d{4}-", text):  # Every real line has a timestamp.
            return text
        if _DELETED_LOG.match(text):
            return None
    raise failure(reply)
