"""The report's list of what was not checked, each with what would allow it."""

from collections.abc import Sequence

from scheddoctor.engine.asking import to_ask_for
from scheddoctor.engine.collecting import to_collect
from scheddoctor.evidence.ledger import Ledger
from scheddoctor.evidence.objects import Obj
from scheddoctor.evidence.questions import Question, Server, Unavailable
from scheddoctor.evidence.scrub import scrub
from scheddoctor.findings.wording import listing

_WHY = {
    "not-collected": ("not in the bundle", "Run against the cluster, or save a new bundle there."),
    "skipped": ("--no-probe was given", "Run without that option."),
    "rejected": ("the credentials were rejected", "Log in again, or renew them in the kubeconfig."),
    "timeout": ("time ran out", "Give a longer --timeout."),
    "failed": ("the request failed", "Check the API server and the kubelet, and try again."),
}


def gaps(ledger: Ledger, kubectl_flags: Sequence[str], crashed: dict[str, Exception]) -> list[Obj]:
    attached, missed = ledger.ask(Server()).get("attached"), ledger.missed()
    if attached:
        entries = to_collect(attached["problems"], missed)
    else:
        refused = {
            question: missed.pop(question) for question in list(missed) if missed[question].why == "forbidden"
        }
        entries = [*([to_ask_for(refused, kubectl_flags)] if refused else []), *_missed(missed)]
    return [*entries, *(crash_entry(name, error) for name, error in sorted(crashed.items()))]


def _missed(missed: dict[Question, Unavailable]) -> list[Obj]:
    groups: dict[tuple[str, str], list[Question]] = {}
    for question in sorted(missed, key=repr):
        topic = "credentials" if missed[question].why == "rejected" else question.topic
        groups.setdefault((topic, missed[question].why), []).append(question)
    entries = []
    for (topic, why), questions in sorted(groups.items()):
        needs = listing(dict.fromkeys(str(question.needs) for question in questions), most=3)
        cause, remedy = _WHY[why]
        reason = f"{needs}: {missed[questions[0]].detail or cause}"
        entries.append({"check": topic, "reason": reason, "remedy": remedy})
    return entries


def crash_entry(name: str, error: Exception) -> Obj:
    reason = scrub(f"it failed with {type(error).__name__}: {error}")
    return {
        "check": name,
        "reason": reason,
        "remedy": "Report this to its authors, with a bundle from --save.",
    }
