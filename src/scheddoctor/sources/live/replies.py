"""Interprets an HTTP reply: an answer, a refusal, a transient error, or a page from a gateway."""

import json
import re

from scheddoctor.connection import Reply, TransportError
from scheddoctor.evidence.queries import Unavailable
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.text.scrub import scrub

_TRANSIENT_STATUSES = (408, 429, 500, 502, 503, 504)
_FORBIDDEN_USER = re.compile(r'User "([^"]{1,300})" cannot')
_DELETED_LOG = re.compile(r"(?i)(unable to retrieve container logs|failed to .*no such file)")


def json_body(reply: Reply) -> Obj:
    """Returns the body as a JSON object, or an empty one if the body is anything else."""
    try:
        body = json.loads(reply.body, object_hook=_drop_large_fields)
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def _drop_large_fields(mapping: Obj) -> Obj:
    """Drops a node's images and most managedFields while parsing.

    Redaction drops them too, but only after the whole list is in memory.
    """
    if "nodeInfo" in mapping:
        mapping.pop("images", None)
    elif isinstance(mapping.get("fieldsV1"), dict) and "f:data" not in mapping["fieldsV1"]:
        del mapping["fieldsV1"]
    return mapping


def is_web_page(reply: Reply) -> bool:
    return reply.body[:256].lstrip().startswith(b"<") or "html" in reply.headers.get("content-type", "")


def is_not_found(reply: Reply) -> bool:
    """Whether the API server says that the object does not exist. A gateway's 404 page does not count."""
    return reply.status == 404 and json_body(reply).get("reason") == "NotFound"


def require_object(reply: Reply, required_field: str) -> Obj:
    """Returns the object in a successful reply, or raises the reply's error.

    Without the required field, a gateway's JSON could be mistaken for an empty list or for a denial.
    """
    body = json_body(reply) if _is_success(reply) else {}
    if required_field not in body or body.get("kind") == "Status":
        raise to_error(reply)
    return body


def log_text(reply: Reply) -> str | None:
    """Returns a container's log, or None if the container never ran or its log is gone."""
    status = json_body(reply) if reply.status in (400, 404) else {}
    # A kubelet's 404 is about pods/log, and does not say that the pod is gone.
    if status.get("kind") == "Status" and (reply.status == 400 or dig(status, "details", "kind") == "pods"):
        return None
    if _is_success(reply):
        text = reply.body.decode(errors="replace")
        if not text or re.match(r"\d{4}-", text):  # Every line of a real log starts with a timestamp.
            return text
        if _DELETED_LOG.match(text):
            return None
    raise to_error(reply)


def to_error(reply: Reply) -> Unavailable | TransportError:
    """Returns the error for an unusable reply. It is a TransportError if another attempt may succeed."""
    status = json_body(reply)
    message = "(a web page, not the API server's reply)" if is_web_page(reply) else status.get("message", "")
    summary = f"HTTP {reply.status} {scrub(str(message))[:200]}".strip()
    # A 403 from a gateway or a kubelet names no user, and no RBAC permission would fix it.
    if reply.status == 403 and (match := _FORBIDDEN_USER.search(str(message))):
        return Unavailable("forbidden", match[1])
    # A 401 with details comes from a kubelet that rejected the API server's credentials, not ours.
    if reply.status == 401 and not status.get("details"):
        return TransportError(
            "The API server rejected the credentials: they are wrong or have expired.",
            "Log in again, or get a new kubeconfig. To refresh an OIDC token, run any kubectl command.",
            "rejected",
        )
    if _is_success(reply):
        return TransportError(
            summary if message else f"{summary} (not a Kubernetes object)", kind="transient"
        )
    if reply.status not in _TRANSIENT_STATUSES:
        return Unavailable("failed", summary)
    if retry_after := _retry_after_seconds(reply):
        summary += f" (the server said to retry in {retry_after:.0f}s)"
    return TransportError(summary, kind="transient", retry_after=retry_after)


def _is_success(reply: Reply) -> bool:
    return 200 <= reply.status < 300


def _retry_after_seconds(reply: Reply) -> float:
    """Reads the Retry-After header, which is a number of seconds or a date."""
    header = reply.headers.get("retry-after", "").strip()
    if header.isdecimal():
        return float(header)
    retry_at, now = reply.time("retry-after"), reply.time()
    return max(0, (retry_at - now).total_seconds()) if retry_at and now else 0
