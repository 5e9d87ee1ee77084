"""What attached files lack, as kubectl commands whose output a further --from reads."""

import re
from collections.abc import Iterator

from scheddoctor.evidence.queries import Get, List, Logs, Query, Review, Unavailable
from scheddoctor.fixes.shell import join, quote
from scheddoctor.kube.objects import KINDS, Obj
from scheddoctor.sources.dumps.loose import COMPLETE
from scheddoctor.text.wording import listing

_MOST = 5
_ADD = "Run this, and give --from the new file too."
_WHY = {"forbidden": "forbidden to whoever collected the files", "failed": "collecting failed"}

_Missed = dict[Query, Unavailable]


def to_collect(problems: list[Obj], missed: _Missed) -> list[Obj]:
    entries = [{"check": "files"} | problem for problem in problems[:_MOST]]
    if more := [problem["reason"] for problem in problems[_MOST:]]:
        entries.append({"check": "files", "reason": listing(more), "remedy": "Ask for them again."})
    for why in sorted({failure.why for failure in missed.values()}):
        queries = sorted((query for query in missed if missed[query].why == why), key=repr)
        for check, what, remedy, commands in _groups(queries):
            lack = "missing from the files, or partial" if check == "objects" else "not in the files"
            reason = f"{listing(dict.fromkeys(what), most=9)}: {_WHY.get(why, lack)}"
            entry = {"check": check, "reason": reason, "remedy": remedy}
            entries += [entry | {"commands": list(dict.fromkeys(commands))[:_MOST]}] if what else []
    return entries


def _groups(queries: list[Query]) -> Iterator[tuple[str, list[str], str, list[str]]]:
    reads = [each for each in queries if isinstance(each, Get | List)]
    # Other ConfigMaps are none of our business, so these are asked for by name.
    named = [each for each in reads if isinstance(each, Get) and each.kind.name == "ConfigMap"]
    lacking = {each.kind for each in reads if each.kind.name != "ConfigMap"}
    if any(isinstance(each, Review) for each in queries):
        lacking |= {KINDS[kind] for kind in ("Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding")}
    kinds = sorted(lacking, key=lambda kind: kind.plural)
    resources = [kind.resource for kind in kinds]
    everything = [_get([",".join(resources), "-A"], f"all-{kind.plural}", resources) for kind in kinds[:1]]
    yield "objects", [kind.plural for kind in kinds], _ADD, everything

    wanted = [each for each in reads if isinstance(each, List) and each.kind.name == "ConfigMap"]
    commands = [*map(_get_named, named), *map(_get_selected, wanted)]
    places = [f"{each.namespace}/{each.name}" for each in named] + [each.fields or "all" for each in wanted]
    yield "configmaps", places, _ADD, commands

    logs = [each for each in queries if isinstance(each, Logs)]
    pods = [f"{each.namespace}/{each.pod}{' (previous run)' if each.previous else ''}" for each in logs]
    yield "logs", pods, _ADD, [_logs(each) for each in logs]

    others = [each.topic for each in queries if not isinstance(each, Get | List | Logs | Review)]
    yield "probes", others and ["calls to extenders"], "Run scheddoctor against the cluster.", []


def _get(arguments: list[str], name: str, whole: list[str]) -> str:
    """kubectl's output does not say what was asked for, so the last line does, and only on success."""
    file = _file(f"{name}.yaml")
    mark = f" && {join('echo', ' '.join([COMPLETE, *whole]))} >> {file}" if whole else ""
    return f"{join('kubectl', 'get', *arguments, '-o', 'yaml')} > {file}{mark}"


def _get_named(wanted: Get) -> str:
    place = (wanted.kind.resource, wanted.namespace, wanted.name)
    arguments = ["-n", wanted.namespace, f"{wanted.kind.resource}/{wanted.name}", "--ignore-not-found"]
    return _get(arguments, "_".join(place), ["/".join(place)])


def _get_selected(wanted: List) -> str:
    where = ["-n", wanted.namespace] if wanted.namespace else ["-A"]
    arguments = [wanted.kind.resource, *where, f"--field-selector={wanted.fields}"]
    return _get(arguments, f"{wanted.kind.plural}_{wanted.fields}", [])


def _logs(wanted: Logs) -> str:
    words = ["kubectl", "logs", "-n", wanted.namespace, wanted.pod, "-c", wanted.container, "--timestamps"]
    name = f"{wanted.namespace}_{wanted.pod}_{wanted.container}{'.previous' if wanted.previous else ''}.log"
    return f"{join(*words, *(['--previous'] if wanted.previous else []))} > {_file(name)}"


def _file(name: str) -> str:
    return quote(re.sub(r"[^\w.-]", "_", name))
