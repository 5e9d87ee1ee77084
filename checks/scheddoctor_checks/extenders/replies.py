"""An extender whose reply is late, missing or an error."""

from scheddoctor.api import Edit, Inspect, Manual
from scheddoctor_checks.extenders.call import Call, Cause
from scheddoctor_checks.extenders.extender_error import EXTENDER_ERROR
from scheddoctor_checks.extenders.extender_timeout import EXTENDER_TIMEOUT
from scheddoctor_checks.extenders.listener import Listener

_AMPLE_SECONDS = 30
_NO_SUCH_PATH = (404, 405, 501)


def _read_log(call: Call, listener: Listener | None) -> Edit:
    if listener is None or (call.loopback and len(listener.pod["spec"]["containers"]) == 1):
        return Manual(f"It is on whatever serves {call.extender.host}:{call.extender.port}.")
    ref = listener.ref
    return Inspect(["kubectl", "-n", ref.namespace, "logs", ref.name, "--all-containers", "--tail=50"])


def too_slow(call: Call, listener: Listener | None) -> Cause:
    seconds = call.extender.timeout
    why = f"No reply comes within {seconds:g}s." if seconds else "No reply comes within its httpTimeout."
    outcome = listener.probe() if listener else None
    look = _read_log(call, listener)
    if listener and outcome == "timeout":
        why += " It does not answer a GET either, so it hangs."
        return Cause(why, "Read its log.", [look], [listener.cite("does not answer")], rule=EXTENDER_TIMEOUT)
    why += (
        " The extender is slow." if call.loopback else " The extender is slow, or the network drops the call."
    )
    evidence = [listener.cite("takes connections")] if listener and outcome else []
    if seconds and seconds >= _AMPLE_SECONDS:
        remedy, edit = "Read its log, to see whether the call arrives.", look
    else:
        remedy = f"Wait up to {_AMPLE_SECONDS}s. Other pods queue behind each slow call."
        edit = call.set("httpTimeout", _ample_timeout(call))
    return Cause(why, remedy, [edit], evidence, rule=EXTENDER_TIMEOUT, inferred=not call.loopback)


def _ample_timeout(call: Call) -> int | str:
    scheduler = call.scheduler
    in_policy = scheduler.policy is not None and call.extender.file == scheduler.policy
    in_nanoseconds = in_policy or scheduler.config.schema_version == "v1alpha2"
    return _AMPLE_SECONDS * 10**9 if in_nanoseconds else f"{_AMPLE_SECONDS}s"


def bad_status(call: Call, listener: Listener | None) -> Cause:
    status = int(call.error.removeprefix("code "))
    if status in _NO_SUCH_PATH:
        why = (
            f"It replies with HTTP {status}: it takes no POST at that path, which is urlPrefix and the verb."
        )
        step = Manual(f"In {call.file}, set urlPrefix and the verbs as the extender's manual gives them.")
        return Cause(why, "Correct the path, and restart the scheduler.", [step], rule=EXTENDER_ERROR)
    why = f"It replies with HTTP {status}, and the scheduler discards the reason."
    if status == 500:
        why += " Some extenders refuse a pod in this way."
    return Cause(why, "Read the reason in its log.", [_read_log(call, listener)], rule=EXTENDER_ERROR)


def dropped(call: Call, listener: Listener | None) -> Cause:
    why = "It closes the connection with no HTTP reply, as a handler that panics does."
    return Cause(why, "Read its log.", [_read_log(call, listener)], rule=EXTENDER_ERROR)
