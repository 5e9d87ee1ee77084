"""Finds the pod that a loose log is of."""

import re

from scheddoctor.evidence.queries import Logs
from scheddoctor.kube.objects import KINDS, Obj, dig
from scheddoctor.sources.dumps.store import Store
from scheddoctor.sources.dumps.text import Excerpt

_KLOG = re.compile(r"(?m)^(\d{4}-\S+ )?([IWEF]\d{4} \d\d:|\{.*\"msg\":)")
_FATAL = re.compile(r'(?m)^(\d{4}-\S+ )?(F\d{4} |panic: )|"command failed"')
_TIMESTAMP = re.compile(r"(?m)^\d{4}-\d\d-\d\dT\S+ ")


def place_logs(store: Store) -> None:
    """Gives a loose log to the pod in its file's name, or to the only scheduler that it can be of."""
    pods = store.of(KINDS["Pod"])
    schedulers = [key for key in pods if store.scheduler_containers(*key)]
    for name, log in list(store.unplaced.items()):
        whose = [key for key in pods if key[1] in name and re.search(_as_word(key[1]), name)]
        whose = [key for key in whose if len(key[1]) == max(len(pod) for _, pod in whose)]
        whose = [key for key in whose if re.search(_as_word(key[0]), name)] or whose
        # "kube-scheduler.log" is evidently of kube-scheduler-node1.
        stem = name.rpartition("/")[2].partition(".")[0]
        whose = whose or [key for key in schedulers if key[1].startswith(f"{stem}-")]
        if not whose and len(schedulers) == 1 and _fits(log, pods[schedulers[0]]):
            whose = schedulers
        if len(whose) != 1:
            continue
        del store.unplaced[name]
        containers = store.scheduler_containers(*whose[0])
        for container in [each for each in containers if f"_{each}." in name] or containers[:1]:
            _place(store, Logs(*whose[0], container, "previous" in name.rpartition("/")[2]), name, log)


def _as_word(word: str) -> str:
    return rf"(?<![a-z0-9]){re.escape(word)}(?![a-z0-9])"


def _fits(log: Excerpt, pod: Obj) -> bool:
    """A log of a failed start is not that of a pod which has never failed, nor is an application's."""
    statuses = dig(pod, "status", "containerStatuses", default=[])
    has_failed = any(each.get("restartCount") or dig(each, "state", "terminated") for each in statuses)
    is_foreign = log.tail.count("\n") > 1 and not (_KLOG.search(log.head) or "[flags]" in log.head)
    return (has_failed and not is_foreign) or "acquired lease" in log.head + log.tail


def _place(store: Store, query: Logs, name: str, log: Excerpt) -> None:
    """Of two logs of one run, the longer. Of two runs, the loose one, unless only the other fits the pod."""
    held = store.logs.get(query)
    if isinstance(held, Excerpt) and held.tail:
        old, new = (_TIMESTAMP.sub("", each.head) for each in (held, log))
        if old.startswith(new) or new.startswith(old) or _last_line(held) == _last_line(log):
            log = held if len(old) > len(new) else log
        else:
            pod = store.of(KINDS["Pod"])[query.namespace, query.pod]
            statuses = dig(pod, "status", "containerStatuses", default=[])
            runs = not query.previous and any(
                each["name"] == query.container and "running" in each.get("state", {}) for each in statuses
            )
            unfit = _ends(log) == runs and _ends(held) != runs
            which = "was left out: it does not fit the pod's status" if unfit else "was read in its place"
            reason = f"differs from another log of {query.namespace}/{query.pod}, and {which}"
            store.note(name, reason, "To diagnose one of them, give --from that one alone.")
            log = held if unfit else log
    store.logs[query] = log


def _last_line(log: Excerpt) -> str:
    return _TIMESTAMP.sub("", log.tail.rstrip().rpartition("\n")[2])


def _ends(log: Excerpt) -> bool:
    """Whether its process ended. Last words are often printed bare."""
    return bool(_FATAL.search(log.tail)) or not _KLOG.match(_last_line(log))
