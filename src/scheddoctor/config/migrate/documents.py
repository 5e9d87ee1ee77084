"""Finds the configs and Policies in a file, on their own or in ConfigMaps, and writes the migrated file."""

import re
from typing import Any

import yaml

from scheddoctor.config.kinds import CONFIG_KIND, is_policy
from scheddoctor.config.migrate.config import migrate_config, migrate_policy
from scheddoctor.config.migrate.target import TargetRelease
from scheddoctor.errors import BadInput
from scheddoctor.knowledge import releases
from scheddoctor.kube.objects import LAST_APPLIED_ANNOTATION, Obj, dig
from scheddoctor.parsing.documents import Document, parse
from scheddoctor.parsing.text import Malformed, Origin, decode

_LOOKS_LIKE_CONFIG_OR_POLICY = re.compile(
    rf"\b({CONFIG_KIND}|kind\W+Policy|(predicates|priorities|extenders)\"?\s*:)", re.IGNORECASE
)
# The API server sets these, and a stale resourceVersion makes `kubectl apply` fail.
_SERVER_SET_METADATA = ("creationTimestamp", "managedFields", "resourceVersion", "selfLink", "uid")
# PyYAML would write these strings without quotes, and Go would read them as a boolean or a number.
_NEEDS_QUOTES_FOR_GO = re.compile(r"[yn]|[-+]?[\d._]+(e[-+]?\d+)?|0o\d+", re.IGNORECASE)


def migrate(content: bytes, file: str, minor: int) -> tuple[str, list[str]]:
    """Returns the file rewritten for release 1.`minor`, and the notes for the user."""
    target, origin = TargetRelease(minor), Origin(file)
    if minor > releases.NEWEST:
        target.note(
            f"scheddoctor has data only up to Kubernetes 1.{releases.NEWEST}, so it cannot confirm that "
            f"1.{minor} accepts the new config."
        )
    try:
        documents = [item for parsed in parse(decode(file, content), origin) for item in parsed.list_items()]
        results = [_migrate_document(document, target) for document in documents]
        if not any(results):
            raise Malformed(
                origin.at(0),
                f"found no scheduler Policy or {CONFIG_KIND}, either as a document or in a ConfigMap",
            )
        outputs = [result or document.data for result, document in zip(results, documents, strict=True)]
        return _dump(*outputs), target.notes
    except RecursionError:
        raise Malformed(origin.at(0), "the file is nested too deeply to read") from None


def _has_config_kind(document: Document) -> bool:
    """A config with a missing or wrong kind is not migrated. `lint` says how to correct it."""
    return bool(dig(document.data, "kind") == CONFIG_KIND)


def _migrate_document(document: Document, target: TargetRelease) -> Obj | None:
    """Returns the migrated document, or None if it holds nothing to migrate."""
    if _has_config_kind(document):
        return migrate_config(document, target)
    if is_policy(document.data):
        return migrate_policy(document, target)
    if dig(document.data, "kind") == "ConfigMap" and isinstance(document.data.get("data"), dict):
        return _migrate_configmap(document, target)
    return None


def _migrate_configmap(configmap: Document, target: TargetRelease) -> Obj | None:
    files = _scheduler_files(configmap)
    if not files:
        return None
    data = dict(configmap.data["data"])
    config_keys = [key for key, file in files.items() if _has_config_kind(file)]
    policy_keys = [key for key in files if key not in config_keys]
    if len(config_keys) == len(policy_keys) == 1 and _can_run_with_policy(files[config_keys[0]].data):
        [config_key], [policy_key] = config_keys, policy_keys
        data[config_key] = _dump(migrate_config(files[config_key], target, files[policy_key]))
        del data[policy_key]
        target.note(
            f"Merged the Policy into the ConfigMap key {config_key}, and removed the key {policy_key}."
        )
    else:
        data |= {key: _dump(_migrate_document(file, target)) for key, file in files.items()}
        for key in policy_keys:
            target.note(
                f"The ConfigMap key {key} now contains a {CONFIG_KIND}. Mount the ConfigMap in the "
                "scheduler's pod, and set --config to the path of that file."
            )
    return _without_server_set_metadata(configmap.data | {"data": data})


def _scheduler_files(configmap: Document) -> dict[str, Document]:
    """Returns the configs and Policies in a ConfigMap, by key."""
    files = {}
    for key in configmap.data["data"]:
        documents = _parse_value(configmap, key)
        if not documents or not (_has_config_kind(documents[0]) or is_policy(documents[0].data)):
            continue
        if len(documents) > 1:
            cause = f"the ConfigMap key {key} contains a second YAML document, which the scheduler ignores"
            raise documents[1].error((), cause, "Remove that document, or move it to another key.")
        files[key] = documents[0]
    return files


def _parse_value(configmap: Document, key: str) -> list[Document]:
    text = configmap.data["data"][key]
    if not isinstance(text, str):
        return []
    try:
        return list(parse(text, configmap.origin_of(("data", key))))
    except BadInput:
        if _LOOKS_LIKE_CONFIG_OR_POLICY.search(text):
            raise
        return []  # The key holds some other file, which need not be YAML.


def _can_run_with_policy(config: Obj) -> bool:
    """Returns whether the config leaves plugins to a Policy, named in algorithmSource or by a flag."""
    chooses_plugins = dig(config, "profiles", 1) or dig(config, "profiles", 0, "plugins")
    return not chooses_plugins and not dig(config, "algorithmSource", "provider")


def _without_server_set_metadata(obj: Obj) -> Obj:
    if not isinstance(obj.get("metadata"), dict):
        return obj
    metadata = {key: value for key, value in obj["metadata"].items() if key not in _SERVER_SET_METADATA}
    if dig(metadata, "annotations", LAST_APPLIED_ANNOTATION):
        del metadata["annotations"][LAST_APPLIED_ANNOTATION]
    return obj | {"metadata": metadata}


class _Dumper(yaml.SafeDumper):
    """Expands aliases, writes multi-line strings as blocks, and quotes strings that Go would misread."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if tag.endswith(":str") and _NEEDS_QUOTES_FOR_GO.fullmatch(value):
            style = "'"
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _dump(*documents: Any) -> str:
    return yaml.dump_all(documents, Dumper=_Dumper, sort_keys=False, width=1_000_000)
