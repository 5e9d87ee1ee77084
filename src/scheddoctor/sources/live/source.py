"""Answers questions from a running API server. Only GETs, access reviews and port-forwards leave here."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from ipaddress import ip_address
from typing import Any, TypeVar, assert_never
from urllib.parse import quote

from scheddoctor.connection import Connection, Forwarded, Reply, TransportError
from scheddoctor.errors import CannotDiagnose
from scheddoctor.evidence.queries import (
    TAIL_LINES,
    Apis,
    Configz,
    Direct,
    Field,
    Get,
    List,
    Logs,
    NodeFile,
    OwnReview,
    Probe,
    Query,
    Review,
    Server,
    StaticManifests,
    Unavailable,
    Why,
)
from scheddoctor.kube.objects import KINDS, Kind, Obj, dig, parse_time
from scheddoctor.sources.live.replies import content, decode, failure, is_page, log_text, not_found
from scheddoctor.sources.live.retrying import Retrier
from scheddoctor.text.scrub import scrub

T = TypeVar("T")

IN_FLIGHT = 8
_MOST_PAGES = 200
_HEAD_BYTES = 64 << 10
_TAIL_BYTES = 1 << 20
_PROBE_SECONDS = 5.0
_DIRECT_SECONDS = 3.0
_METADATA = ("100.100.100.200", "fd00:ec2::254", "fd20:ce::254")  # Those that are not link-local.
_AUTHORIZATION = "authorization.k8s.io/v1"


class LiveSource:
    def __init__(self, connection: Connection, deadline: float, *, probes: bool) -> None:
        self._connection = connection
        self._deadline = deadline
        self._probes = probes
        self._retrier = Retrier(connection, deadline, IN_FLIGHT)

    def answer(self, query: Query) -> Any:
        try:
            match query:
                case Server():
                    return self._server()
                case Apis():
                    return self._apis()
                case Get():
                    return self._get(query)
                case List():
                    return self._list(query)
                case Logs():
                    return self._logs(query)
                case Review() | OwnReview():
                    return self._review(query)
                case Probe():
                    return self._probe(query)
                case Direct():
                    return self._direct(query)
                case NodeFile() | StaticManifests() | Field():
                    raise Unavailable("not-collected", "the API does not show a node's files")
                case _:
                    assert_never(query)
        except TransportError as error:
            if time.monotonic() >= self._deadline:
                raise Unavailable("timeout") from error
            if isinstance(query, Server) and error.hint:
                raise CannotDiagnose(error.message, error.hint) from error
            too_late = error.kind == "stalled" or time.monotonic() + error.retry_after >= self._deadline
            why: Why = "rejected" if error.kind == "rejected" else "timeout" if too_late else "failed"
            raise Unavailable(why, scrub(error.message)) from error

    def _server(self) -> Obj:
        def read(reply: Reply) -> tuple[str, datetime | None]:
            # Some gateways hide /version. Their clock still serves.
            hidden = reply.status in (403, 404)
            return "" if hidden else decode(reply, "gitVersion")["gitVersion"], reply.time()

        version, date = self._request("/version", read)
        now = date or self._last_heartbeat()
        inside = {"inside": True} if self._connection.in_cluster else {}
        return {"version": version, "time": now.strftime("%Y-%m-%dT%H:%M:%SZ")} | inside

    def _last_heartbeat(self) -> datetime:
        """The cluster's time, behind a gateway that drops the Date header. Ours may be hours off."""
        leases = []
        for namespace, limit in (("kube-system", 0), ("kube-node-lease", 5)):
            with suppress(Unavailable):
                leases += self._list(List(KINDS["Lease"], namespace, limit=limit))
        if times := [at for lease in leases if (at := parse_time(dig(lease, "spec", "renewTime")))]:
            return max(times)
        raise CannotDiagnose(
            f"Cannot tell the cluster's time: {self._connection.server} sends no Date, and shows no Lease.",
            "Let the gateway pass the Date header, or ask for `list` on leases in kube-system.",
        )

    def _apis(self) -> dict[str, str]:
        # The plain list of groups, which a broken aggregated API does not hold up.
        groups = self._request("/apis", lambda reply: decode(reply, "groups"))["groups"] or []
        return {group["name"]: dig(group, "preferredVersion", "version", default="") for group in groups}

    def _get(self, query: Get) -> Obj | None:
        path = _path(query.kind, query.namespace, query.name)
        return self._request(path, lambda reply: None if not_found(reply) else decode(reply, "metadata"))

    def _list(self, query: List) -> list[Obj]:
        for _ in range(2):
            if (items := self._pages(query)) is not None:
                return items
        raise Unavailable("failed", "HTTP 410 the list expired twice before its last page")

    def _pages(self, query: List) -> list[Obj] | None:
        """None if the list expired midway. We ask for no pages, but may be given them."""

        def read(reply: Reply) -> Obj | None:
            is_custom = query.kind.name not in KINDS
            if reply.status == 404 and is_custom and not (token or is_page(reply)):
                return {"items": []}
            return None if reply.status == 410 and token else decode(reply, "items")

        items: list[Obj] = []
        token = ""
        for _ in range(_MOST_PAGES):
            # The watch cache answers many times faster than etcd, but ignores a limit.
            parameters = {"resourceVersion": "" if token or query.limit else "0", "continue": token}
            parameters |= {"limit": str(query.limit - len(items))} if query.limit else {}
            parameters |= {"fieldSelector": query.fields, "labelSelector": query.labels}
            page = self._request(_path(query.kind, query.namespace), read, parameters)
            if page is None:
                return None
            items += page["items"] or []
            previous, token = token, dig(page, "metadata", "continue", default="")
            if not token or 0 < query.limit <= len(items):
                return items
            if token == previous:
                break
        raise Unavailable("failed", "the list's pages do not end")

    def _logs(self, query: Logs) -> str | None:
        parameters = {"container": query.container, "timestamps": "true"}
        parameters |= {"previous": "true"} if query.previous else {}
        parameters |= {"limitBytes": str(_HEAD_BYTES if query.head else _TAIL_BYTES)}
        parameters |= {} if query.head else {"tailLines": str(TAIL_LINES)}
        return self._request(f"{_path(KINDS['Pod'], query.namespace, query.pod)}/log", log_text, parameters)

    def _review(self, query: Review | OwnReview) -> bool:
        access = query.access
        group, resource, subresource = access.parts
        attributes = {"verb": access.verb, "group": group, "resource": resource, "subresource": subresource}
        attributes |= {"namespace": access.namespace, "name": access.name}
        who = {"user": query.user, "groups": query.groups} if isinstance(query, Review) else {}
        kind = "SubjectAccessReview" if who else "SelfSubjectAccessReview"
        body = {"apiVersion": _AUTHORIZATION, "kind": kind, "spec": who | {"resourceAttributes": attributes}}
        path = f"/apis/{_AUTHORIZATION}/{kind.lower()}s"
        status = self._request(path, lambda reply: decode(reply, "spec"), body=body).get("status") or {}
        if status.get("evaluationError") and not (status.get("allowed") or status.get("denied")):
            raise Unavailable("failed", scrub(str(status["evaluationError"]))[:200])
        return bool(status.get("allowed"))

    def _probe(self, query: Probe) -> Obj | None:
        if not self._probes:
            raise Unavailable("skipped")
        if not self._connection.forwards:
            raise Unavailable("skipped", "--no-port-forward was given")

        def attempt(_patience: float) -> Forwarded:
            result = self._connection.forward_get(
                query.namespace,
                query.pod,
                query.port,
                tls=query.tls,
                path=query.path,
                timeout=_PROBE_SECONDS,  # Never less, or a slow port would pass for a silent one.
                identify=isinstance(query, Configz),
            )
            if isinstance(result, Reply):
                raise failure(result)
            return result

        pod = _path(KINDS["Pod"], query.namespace, query.pod)
        result = self._retrier.run(f"{pod}/portforward", attempt)
        if isinstance(query, Configz):
            return content(Reply(200, {}, result.body)) if result.status == 200 else None
        return {"outcome": result.outcome, "status": result.status}

    def _direct(self, query: Direct) -> Obj:
        if not (self._probes and self._connection.in_cluster and _may_be_in_cluster(query.address)):
            raise Unavailable("skipped")
        address, port, tls = query.address, query.port, query.tls
        result = self._retrier.run(
            "direct", lambda _: self._connection.direct_get(address, port, tls=tls, timeout=_DIRECT_SECONDS)
        )
        return {"outcome": result.outcome, "status": result.status}

    def _request(
        self,
        path: str,
        read: Callable[[Reply], T],
        parameters: dict[str, str] | None = None,
        body: object = None,
    ) -> T:
        """`read` is part of each attempt, since a garbled reply is worth another."""
        method = "GET" if body is None else "POST"
        given = {key: value for key, value in (parameters or {}).items() if value}

        def attempt(patience: float) -> T:
            return read(self._connection.request(method, path, query=given, body=body, timeout=patience))

        return self._retrier.run(path, attempt)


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
