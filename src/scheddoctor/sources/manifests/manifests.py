"""Sorts what the files hold into the units that are judged."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from scheddoctor.errors import BadInput
from scheddoctor.kube.objects import Obj, Ref, dig
from scheddoctor.parsing.documents import Document, parse
from scheddoctor.parsing.text import Location, Origin
from scheddoctor.parsing.values import without_nulls
from scheddoctor.sources.manifests import servers, static, synthetic
from scheddoctor.sources.manifests.inputs import Input
from scheddoctor.sources.manifests.shapes import KINDS_READ, require_shape
from scheddoctor.sources.manifests.unit import Entry, Unit

_BUILT_IN = re.compile(r"((apps|extensions)/)?v1\w*|")


def load_units(inputs: Sequence[Input], target: int | None, *, all_static: bool) -> list[Unit]:
    """With `all_static`, a Pod is a static pod wherever its file lies."""
    objects: list[tuple[Document, Input]] = []
    alone: list[Unit] = []
    for source in inputs:
        arguments: list[tuple[str, Location]] = []
        if servers.is_unit_file(source.text) and "kind:" not in source.text:
            arguments = servers.in_unit_file(source.name, source.text)
        else:
            for document in _documents(source):
                if synthetic.is_config(document):
                    alone.append(synthetic.around_config(document, target))
                elif servers.is_server_config(document):
                    arguments += servers.in_config(document)
                elif _is_needed(document.data):
                    objects.append((document, source))
        if arguments:
            server = servers.server_of(source.name, source.text)
            alone.append(synthetic.around_arguments(arguments, server, target))
    return [*_variants(objects, all_static=all_static), *alone]


def _documents(source: Input) -> list[Document]:
    items = (item for document in parse(source.text, Origin(source.name)) for item in document.unwrapped())
    documents = [replace(item, data=without_nulls(source.name, item.data)) for item in items]
    known = (dig(d.data, "kind") or synthetic.is_config(d) or servers.is_server_config(d) for d in documents)
    if source.named and not any(known):
        where = documents[0].at() if documents else Location(source.name, 1)
        cause = "nothing here has a kind" if documents else "it is empty"
        hint = "lint reads manifests, scheduler configs and Policies, and the settings of k3s and RKE2."
        raise BadInput(f"{where}: not a manifest: {cause}.", hint)
    return documents


def _is_needed(data: Obj) -> bool:
    """A mistake in a workload that has nothing to do with scheduling is for another tool to find."""
    kind = str(dig(data, "kind"))
    if kind not in KINDS_READ or not _BUILT_IN.fullmatch(str(data.get("apiVersion", ""))):
        return False
    if not dig(data, "metadata", "name") or (kind == "Pod" and _has_controller(data)):
        return False
    return kind in ("ConfigMap", "Service") or bool(re.search("sched|yunikorn", json.dumps(data), re.I))


def _has_controller(pod: Obj) -> bool:
    return bool(dig(pod, "metadata", "labels", "pod-template-hash"))


def _is_patch(data: Obj) -> bool:
    """A kustomize patch has a workload's kind and name, but no image."""
    containers = dig(data, "spec", "containers") or dig(data, "spec", "template", "spec", "containers")
    whole = containers and all("image" in container for container in containers)
    return data["kind"] not in ("ConfigMap", "Service") and not whole


def _variants(found: list[tuple[Document, Input]], *, all_static: bool) -> Iterator[Unit]:
    """An object that is defined twice, as in a backup or an overlay, is judged once in each form."""
    for document, _ in found:
        require_shape(document)
    home = _home_namespace([document for document, _ in found])
    versions: dict[Ref, list[Entry]] = {}
    manifests = []
    for document, source in found:
        if _is_patch(document.data):
            continue
        in_folder = source.static or all_static
        is_static = document.data["kind"] == "Pod" and (
            in_folder or static.is_control_plane_pod(document.data)
        )
        obj = _as_created(document.data, "default" if is_static else home)
        if is_static:
            obj = static.as_static(obj)
            manifests.append(static.describe(document, obj, in_folder=in_folder))
        versions.setdefault(Ref.of(obj), []).append(Entry(obj, document.at("kind"), document))
    for index in range(max(map(len, versions.values()), default=0)):
        entries = {ref: each[min(index, len(each) - 1)] for ref, each in versions.items()}
        yield Unit(entries, static_manifests=manifests)


def _home_namespace(documents: list[Document]) -> str:
    """For objects that leave theirs to `-n`: the one that the others name."""
    named = {dig(document.data, "metadata", "namespace") for document in documents} - {None, ""}
    return str(named.pop()) if len(named) == 1 else "default"


def _as_created(data: Obj, home: str) -> Obj:
    """The status in an exported object tells of some other day."""
    metadata = data["metadata"] | {"namespace": data["metadata"].get("namespace") or home}
    return {key: value for key, value in data.items() if key != "status"} | {"metadata": metadata}
