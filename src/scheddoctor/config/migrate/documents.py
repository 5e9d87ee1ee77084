"""Finds the configs and Policies in a file, bare or in ConfigMaps, and writes the file back."""

import re
from typing import Any

import yaml

from scheddoctor.config.migrate.config import KIND, upgrade
from scheddoctor.config.migrate.target import GROUP, TargetRelease
from scheddoctor.errors import BadInput
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.parsing.documents import Document, parse
from scheddoctor.parsing.text import Malformed, Origin, decode

_OURS = re.compile(rf"\b({KIND}|kind\W+Policy|(predicates|priorities|extenders)\"?\s*:)", re.IGNORECASE)
# They describe the stored object. A stale resourceVersion makes `kubectl apply` fail.
_STORED = ("creationTimestamp", "managedFields", "resourceVersion", "selfLink", "uid")
_LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
# PyYAML would leave these bare, and Go would read a boolean or a number.
_NO_STRING_TO_GO = re.compile(r"[yn]|[-+]?[\d._]+(e[-+]?\d+)?|0o\d+", re.IGNORECASE)


def migrate(content: bytes, file: str, minor: int) -> tuple[str, list[str]]:
    """The file as release 1.`minor` reads it, and the notes for its owner."""
    target, origin = TargetRelease(minor), Origin(file)
    try:
        documents = [item for each in parse(decode(file, content), origin) for item in each.unwrapped()]
        results = [_rewrite(document, target) for document in documents]
        if not any(results):
            raise Malformed(origin.at(0), f"found no scheduler Policy or {KIND}, bare or in a ConfigMap")
        return _dump(*(new or old.data for new, old in zip(results, documents, strict=True))), target.notes
    except RecursionError:
        raise Malformed(origin.at(0), "nested too deeply") from None


def _is_config(document: Document) -> bool:
    return bool(dig(document.data, "kind") == KIND)


def _is_policy(document: Document) -> bool:
    """A Policy may leave out its kind, and an audit Policy is not one."""
    if not isinstance(document.data, dict):
        return False
    data = {str(key).lower(): value for key, value in document.data.items()}
    implied = "Policy" if data.keys() & {"predicates", "priorities", "extenders"} else None
    return data.get("kind", implied) == "Policy" and data.get("apiversion", "v1") in ("v1", f"{GROUP}/v1")


def _rewrite(document: Document, target: TargetRelease) -> Obj | None:
    if _is_config(document):
        return upgrade(document, None, target)
    if _is_policy(document):
        return upgrade(None, document, target)
    if dig(document.data, "kind") == "ConfigMap" and isinstance(document.data.get("data"), dict):
        return _rewrite_configmap(document, target)
    return None


def _files(configmap: Document) -> dict[str, Document]:
    found = {}
    for key, text in configmap.data["data"].items():
        try:
            inside = list(parse(text, configmap.origin_of(("data", key)))) if isinstance(text, str) else []
        except BadInput:
            if _OURS.search(text):
                raise
            continue  # Some other file, which need not be YAML.
        if inside and (_is_config(inside[0]) or _is_policy(inside[0])):
            if inside[1:]:
                raise inside[1].error((), f"{key} holds a second document, which the scheduler ignores")
            found[key] = inside[0]
    return found


def _leaves_plugins_to_a_policy(config: Obj) -> bool:
    """Whether it names one in algorithmSource, or could run beside --policy-config-file."""
    own = dig(config, "profiles", 1) or dig(config, "profiles", 0, "plugins")
    return not own and not dig(config, "algorithmSource", "provider")


def _rewrite_configmap(configmap: Document, target: TargetRelease) -> Obj | None:
    files, data = _files(configmap), dict(configmap.data["data"])
    if not files:
        return None
    configs = [key for key in files if _is_config(files[key])]
    policies = [key for key in files if key not in configs]
    if len(configs) == len(policies) == 1 and _leaves_plugins_to_a_policy(files[configs[0]].data):
        data[configs[0]] = _dump(upgrade(files[configs[0]], files[policies[0]], target))
        del data[policies[0]]
        target.note(f"Merged the Policy in {policies[0]} into {configs[0]}, and removed its key.")
    else:
        data |= {key: _dump(_rewrite(file, target)) for key, file in files.items()}
        for key in policies:
            target.note(f"The key {key} now holds a {KIND}: mount it, and name it in --config.")
    result: Obj = configmap.data | {"data": data}
    if isinstance(metadata := result.get("metadata"), dict):
        result["metadata"] = {key: value for key, value in metadata.items() if key not in _STORED}
        if dig(metadata, "annotations", _LAST_APPLIED):
            del metadata["annotations"][_LAST_APPLIED]
    return result


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if tag.endswith(":str") and _NO_STRING_TO_GO.fullmatch(value):
            style = "'"
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _dump(*documents: Any) -> str:
    return yaml.dump_all(documents, Dumper=_Dumper, sort_keys=False, width=1_000_000)
