"""A scheduler and an extender that disagree about TLS."""

import re

from scheddoctor.api import Edit, Manual
from scheddoctor_checks.extenders.call import Call, Cause
from scheddoctor_checks.extenders.extender_tls_mismatch import EXTENDER_TLS_MISMATCH

_VALID_FOR = re.compile(r"certificate is valid for (?P<name>[a-zA-Z][\w.-]*),")


def _cause(why: str, remedy: str, *edits: Edit) -> Cause:
    return Cause(why, remedy, edits, rule=EXTENDER_TLS_MISMATCH)


def _with_scheme(call: Call, scheme: str) -> Edit:
    return call.redirect(call.extender.host, call.extender.port, scheme)


def speaks_plain(call: Call) -> Cause:
    why = "The URL says https, but the extender speaks plain HTTP."
    return _cause(why, "Call it over plain HTTP.", _with_scheme(call, "http"))


def speaks_tls(call: Call) -> Cause:
    why, switch = "The URL says http, but the extender speaks TLS.", _with_scheme(call, "https")
    if call.tls_option("caFile", "caData", "insecure"):
        return _cause(why, "Call it over TLS.", switch)
    # Unverified TLS is no weaker than the plain HTTP that was asked for.
    remedy = "Call it over TLS, unverified. To verify it, give tlsConfig.caData instead of insecure."
    return _cause(why, remedy, switch, call.set("tlsConfig.insecure", True))


def certificate(call: Call) -> Cause:
    error = call.error
    if "remote error" in error:
        step = Manual(f"In {call.file}, give it a tlsConfig.certFile and keyFile that the extender trusts.")
        why = "The extender rejects the scheduler's handshake, most often for its client certificate."
        return _cause(why, "Give the scheduler a client certificate.", step)
    if "expired" in error:
        step = Manual("Issue a new certificate, and restart the extender.")
        return _cause("The extender's certificate has expired, or is not valid yet.", "Renew it.", step)
    if re.search(r"valid for|SANs|legacy Common Name", error):
        return _for_another_name(call)
    return _untrusted(call)


def _for_another_name(call: Call) -> Cause:
    why = "The extender's certificate is not for the name by which the scheduler calls it."
    if valid := _VALID_FOR.search(call.error):
        name = valid["name"]
        return _cause(why, f"Expect the name {name}.", call.set("tlsConfig.serverName", name))
    step = Manual(
        f"Issue it for {call.extender.host}, or set tlsConfig.serverName in {call.file} to one of its names."
    )
    return _cause(why, "Make the names agree.", step)


def _untrusted(call: Call) -> Cause:
    why = "The scheduler does not trust the extender's certificate."
    # A scheduler that has both a CA and `insecure` does not start.
    has_no_ca = call.extender.index is not None and not call.tls_option("caFile", "caData")
    if call.loopback and not call.on_host and has_no_ca:
        remedy = "Skip verification: the call never leaves the scheduler's pod."
        return _cause(why, remedy, call.set("tlsConfig.insecure", True))
    step = Manual(f"In {call.file}, set its tlsConfig.caData to the CA that signed it, in base64.")
    return _cause(why, "Trust its CA, and restart the scheduler.", step)
