"""Follows a call from the scheduler to the extender, and stops at the first fault."""

from dataclasses import replace

from scheddoctor_checks.extenders import addresses, policies, replies, services, tls
from scheddoctor_checks.extenders.backends import listener_behind
from scheddoctor_checks.extenders.call import Call, Cause, if_readable
from scheddoctor_checks.extenders.call_failure import CallFailure
from scheddoctor_checks.extenders.listener import Listener

_PROBED = {
    CallFailure.NO_CONNECTION: "refuses connections",
    CallFailure.SPEAKS_PLAIN: "speaks plain HTTP",
    CallFailure.SPEAKS_TLS: "speaks TLS",
}


def cause_of(call: Call) -> Cause | None:
    """None when nothing shows that the call fails."""
    if call.loopback:
        listener = Listener(call.cluster, call.caller.pod, call.extender.port) if call.caller else None
        return _at_listener(call, listener)
    cause = _on_the_way(call)
    if cause or not call.failures:
        return cause
    return _at_listener(call, _listener(call))


@if_readable
def _on_the_way(call: Call) -> Cause | None:
    if service := services.addressed(call):
        cause = services.at_service(call, service)
    else:
        cause = services.missing(call) or (addresses.at_bare_address(call) if call.may_not_arrive else None)
    if cause or call.reported not in (CallFailure.NO_CONNECTION, CallFailure.TIMEOUT):
        return cause
    listener = _listener(call)
    return policies.denied(call, listener) if listener else None


@if_readable
def _listener(call: Call) -> Listener | None:
    service = services.addressed(call)
    port = services.port_with(service, call.extender.port, "port") if service else None
    return listener_behind(service, port, call) if service and port else None


def _at_listener(call: Call, listener: Listener | None) -> Cause | None:
    """What a probe finds now outranks what a pod remembers."""
    if listener and (seen := listener.fault(tls=call.extender.tls)):
        cause = _explain(call, seen, listener)
        return replace(cause, evidence=[listener.cite(_PROBED[seen]), *cause.evidence])
    if call.reported is None or (listener and _is_mended(call, listener)):
        return None
    return _explain(call, call.reported, listener)


def _is_mended(call: Call, listener: Listener) -> bool:
    if call.reported in (CallFailure.SPEAKS_PLAIN, CallFailure.SPEAKS_TLS):
        return listener.probe(tls=call.extender.tls) == "answered"
    # Only on loopback does a probe take the same way as the call.
    refused_before = call.loopback and call.reported is CallFailure.NO_CONNECTION
    return refused_before and listener.probe() is not None


def _explain(call: Call, fault: CallFailure, listener: Listener | None) -> Cause:
    match fault:
        case CallFailure.LOOKUP | CallFailure.NO_CONNECTION:
            return _unconnected(call, listener)
        case CallFailure.TIMEOUT:
            return _unserved_node_port(call, listener) or replies.too_slow(call, listener)
        case CallFailure.SPEAKS_PLAIN:
            return tls.speaks_plain(call)
        case CallFailure.SPEAKS_TLS:
            return tls.speaks_tls(call)
        case CallFailure.CERTIFICATE:
            return tls.certificate(call)
        case CallFailure.STATUS:
            return replies.bad_status(call, listener)
        case CallFailure.DROPPED:
            return replies.dropped(call, listener)


def _unserved_node_port(call: Call, listener: Listener | None) -> Cause | None:
    """In IPVS mode a call to a NodePort on loopback is not refused: it hangs."""
    if not (call.loopback and listener and listener.port in services.NODE_PORTS):
        return None
    hangs = listener.probe() == "timeout"
    cause = services.at_node_port(call) if hangs else None
    return replace(cause, inferred=True) if cause else None


def _unconnected(call: Call, listener: Listener | None) -> Cause:
    if call.loopback:
        return addresses.on_loopback(call)
    why, remedy = "Nothing takes the call at that address.", "Start it, or correct the URL."
    if call.reported is CallFailure.LOOKUP:
        why, remedy = f"The name {call.extender.host} does not resolve.", "Correct the URL, or the DNS."
    elif listener and listener.probe() == "answered":
        why = f"{listener.ref} answers, so the extender has just come back or the call is lost on the way."
        remedy = (
            "If this lasts, check kube-proxy, the network plugin and the address that the extender binds."
        )
    return Cause(why, remedy, [call.correct_by_hand()], inferred=True)
