"""Answers questions from a running API server. Only GETs, access reviews and port-forwards leave here."""

import json
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from ipaddress import ip_address
from typing import Any, assert_never
from urllib.parse import quote

from scheddoctor.connection import Connection, Reply, TransportError
from scheddoctor.errors import CannotDiagnose
from scheddoctor.evidence.objects import KINDS, Kind, Obj, dig
from scheddoctor.evidence.questions import (
    TAIL_LINES,
    Apis,
    Configz,
    Direct,
    Get,
    List,
    Logs,
    NodeFile,
    OwnReview,
    Probe,
    Question,
    Review,
    Server,
    StaticManifests,
    Unavailable,
)
from scheddoctor.evidence.scrub import scrub

IN_FLIGHT = 8
_HEAD_BYTES = 64 << 10
_TAIL_BYTES = 1 << 20
_PROBE_SECONDS = 5.0
_DIRECT_SECONDS = 3.0
_METADATA = ("100.100.100.200", "fd00:ec2::254", "fd20:ce::254")  # Those that are not link-local.
_AUTHORIZATION = "authorization.k8s.io/v1"


class Live:
    def __init__(self, connection: Connection, deadline: float, *, probes: bool) -> None:
        self._connection = connection
        self._deadline = deadline
        self._probes = probes
        self._slots = threading.Semaphore(IN_FLIGHT)

    def answer(self, question: Question) -> Any:
        try:
            match question:
                case Server():
                    return self._server()
                case Apis():
                    return self._apis()
                case Get():
                    return self._get(question)
                case List():
                    return self._list(question)
                case Logs():
                    return self._logs(question)
                case Review() | OwnReview():
                    return self._review(question)
                case Probe():
                    return self._probe(question)
                case Direct():
                    return self._direct(question)
                case NodeFile() | StaticManifests():
                    raise Unavailable("not-collected", "the API does not show a node's files")
                case _:
                    assert_never(question)
        except TransportError as error:
            if isinstance(question, Server):
                raise CannotDiagnose(str(error), error.hint) from error
            if time.monotonic() >= self._deadline:
                raise Unavailable("timeout") from error
            raise Unavailable("failed", scrub(str(error))) from error

    def _server(self) -> Obj:
        reply = self._request("GET", "/version")
        if reply.status == 401:
            raise CannotDiagnose(
                f"{self._connection.server} did not accept the credentials: they are wrong or have expired.",
                "Log in again, or renew the token or certificate in the kubeconfig.",
            )
        # Some gateways hide /version. Their clock still serves.
        version = "" if reply.status in (403, 404) else dig(_decode(reply), "gitVersion", default="")
        try:
            now = parsedate_to_datetime(reply.headers["date"]).astimezone(UTC)
        except (KeyError, ValueError):
            now = datetime.now(UTC)
        inside = {"inside": True} if self._connection.in_cluster else {}
        return {"version": version, "time": now.strftime("%Y-%m-%dT%H:%M:%SZ")} | inside

    def _apis(self) -> dict[str, str]:
        # The plain list of groups, which a broken aggregated API does not hold up.
        groups = _decode(self._request("GET", "/apis")).get("groups") or []
        return {group["name"]: dig(group, "preferredVersion", "version", default="") for group in groups}

    def _get(self, question: Get) -> Obj | None:
        reply = self._request("GET", _path(question.kind, question.namespace, question.name))
        return None if _not_found(reply) else _decode(reply)

    def _list(self, question: List) -> list[Obj]:
        # The watch cache answers many times faster than etcd, but ignores a limit.
        query = {"limit": str(question.limit)} if question.limit else {"resourceVersion": "0"}
        query |= {"fieldSelector": question.fields, "labelSelector": question.labels}
        reply = self._request("GET", _path(question.kind, question.namespace), query)
        is_custom = question.kind.name not in KINDS
        return [] if reply.status == 404 and is_custom else _decode(reply).get("items") or []

    def _logs(self, question: Logs) -> str | None:
        query = {"container": question.container, "timestamps": "true"}
        query |= {"previous": "true"} if question.previous else {}
        query |= {"limitBytes": str(_HEAD_BYTES if question.head else _TAIL_BYTES)}
        query |= {} if question.head else {"tailLines": str(TAIL_LINES)}
        reply = self._request("GET", f"{_path(KINDS['Pod'], question.namespace, question.pod)}/log", query)
        if reply.status == 400 or _not_found(reply):  # The container never ran, or is gone.
            return None
        _raise_for_status(reply)
        text = reply.body.decode(errors="replace")
        # Every real line has a timestamp. The kubelet reports a deleted log with status 200.
        return text if not text or text[0].isdigit() else None

    def _review(self, question: Review | OwnReview) -> bool:
        access = question.access
        qualified, _, subresource = access.resource.partition("/")
        resource, _, group = qualified.partition(".")
        attributes = {"verb": access.verb, "group": group, "resource": resource, "subresource": subresource}
        attributes |= {"namespace": access.namespace, "name": access.name}
        who = {"user": question.user, "groups": question.groups} if isinstance(question, Review) else {}
        kind = "SubjectAccessReview" if who else "SelfSubjectAccessReview"
        body = {"apiVersion": _AUTHORIZATION, "kind": kind, "spec": who | {"resourceAttributes": attributes}}
        reply = self._request("POST", f"/apis/{_AUTHORIZATION}/{kind.lower()}s", body=body)
        return bool(dig(_decode(reply), "status", "allowed"))

    def _probe(self, question: Probe) -> Obj | None:
        if not self._probes:
            raise Unavailable("skipped")
        if not self._connection.forwards:
            raise Unavailable("skipped", "--no-port-forward was given")
        with self._slot() as seconds:
            result = self._connection.forward_get(
                question.namespace,
                question.pod,
                question.port,
                tls=question.tls,
                path=question.path,
                timeout=min(seconds, _PROBE_SECONDS),
                identify=isinstance(question, Configz),
            )
        if isinstance(result, Reply):
            raise _failure(result)
        if isinstance(question, Configz):
            return _status(Reply(200, {}, result.body)) if result.status == 200 else None
        return {"outcome": result.outcome, "status": result.status}

    def _direct(self, question: Direct) -> Obj:
        if not (self._probes and self._connection.in_cluster and _may_be_in_cluster(question.address)):
            raise Unavailable("skipped")
        with self._slot() as seconds:
            result = self._connection.direct_get(
                question.address, question.port, tls=question.tls, timeout=min(seconds, _DIRECT_SECONDS)
            )
        return {"outcome": result.outcome, "status": result.status}

    def _request(
        self, method: str, path: str, query: dict[str, str] | None = None, body: object = None
    ) -> Reply:
        given = {key: value for key, value in (query or {}).items() if value}
        with self._slot() as seconds:
            return self._connection.request(method, path, query=given, body=body, timeout=seconds)

    @contextmanager
    def _slot(self) -> Iterator[float]:
        """Waits for a turn, and gives the seconds that are then left."""
        with self._slots:
            seconds = self._deadline - time.monotonic()
            if seconds <= 0:
                raise Unavailable("timeout")
            yield seconds


def _may_be_in_cluster(address: str) -> bool:
    """Not a name, which could lead anywhere, nor this pod itself, nor a cloud's metadata service."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return False
    parsed = getattr(parsed, "ipv4_mapped", None) or parsed
    special = parsed.is_loopback or parsed.is_link_local or parsed.is_multicast or parsed.is_unspecified
    return not special and str(parsed) not in _METADATA


def _path(kind: Kind, namespace: str, name: str = "") -> str:
    root = "apis" if "/" in kind.api_version else "api"
    segments = [*(("namespaces", namespace) if namespace else ()), kind.plural, *((name,) if name else ())]
    return f"/{root}/{kind.api_version}/" + "/".join(quote(segment, safe="") for segment in segments)


def _status(reply: Reply) -> Obj:
    try:
        status = json.loads(reply.body)
    except ValueError:
        return {}
    return status if isinstance(status, dict) else {}


def _not_found(reply: Reply) -> bool:
    """Only the API server's own word proves absence: a gateway's 404 page does not."""
    return reply.status == 404 and _status(reply).get("reason") == "NotFound"


def _failure(reply: Reply) -> Unavailable:
    message = scrub(str(_status(reply).get("message", "")))
    if reply.status == 403:
        refused = re.search(r'User "([^"]+)" cannot', message)
        return Unavailable("forbidden", refused[1] if refused else "")
    return Unavailable("failed", f"HTTP {reply.status} {message[:200]}".strip())


def _raise_for_status(reply: Reply) -> None:
    if not 200 <= reply.status < 300:
        raise _failure(reply)


def _decode(reply: Reply) -> Obj:
    _raise_for_status(reply)
    if decoded := _status(reply):
        return decoded
    raise Unavailable("failed", "the reply is not a Kubernetes object")
