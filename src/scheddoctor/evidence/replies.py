"""Tells the API server's answer from its refusal, from its bad moment, and from a gateway's page."""

import json
import re

from scheddoctor.connection import Reply, TransportError
from scheddoctor.evidence.objects import Obj
from scheddoctor.evidence.questions import Unavailable
from scheddoctor.evidence.scrub import scrub

_PASSING = (408, 429, 500, 502, 503, 504)


def content(reply: Reply) -> Obj:
    try:
        decoded = json.loads(reply.body)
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
    if reply.status == 403 and not is_page(reply):
        refused = re.search(r'User "([^"]+)" cannot', scrub(str(message)))
        return Unavailable("forbidden", refused[1] if refused else "")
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
    if not_found(reply) or (reply.status == 400 and content(reply).get("kind") == "Status"):
        return None  # The container never ran, or is gone.
    if not 200 <= reply.status < 300 or is_page(reply) or reply.body.startswith(b"{"):
        raise failure(reply)
    text = reply.body.decode(errors="replace")
    # Every real line has a timestamp. The kubelet reports a deleted log with status 200.
    return text if not text or text[0].isdigit() else None
