"""Decides whether a document is a KubeSchedulerConfiguration or a scheduler's Policy."""

from typing import Any

from scheddoctor.kube.objects import Obj, dig

CONFIG_GROUP = "kubescheduler.config.k8s.io"
CONFIG_KIND = "KubeSchedulerConfiguration"
POLICY_KIND = "Policy"


def config_header(version: str) -> Obj:
    return {"apiVersion": f"{CONFIG_GROUP}/{version}", "kind": CONFIG_KIND}


def is_config(data: Any) -> bool:
    """Returns whether a document is meant as a config. Its kind or its group may be missing or wrong."""
    if dig(data, "kind") == CONFIG_KIND:
        return True
    return str(dig(data, "apiVersion")).startswith(f"{CONFIG_GROUP}/") and not is_policy(data)


def is_policy(data: Any) -> bool:
    """Returns whether a document is a scheduler's Policy, which may leave out its kind.

    Kyverno and audit logging also have a kind named Policy, each in an API group of its own.
    """
    if not isinstance(data, dict):
        return False
    fields = {str(key).lower(): value for key, value in data.items() if value is not None}
    api_version = fields.get("apiversion") or None
    if api_version not in (None, "v1", f"{CONFIG_GROUP}/v1"):
        return False
    if "kind" in fields:
        return bool(fields["kind"] == POLICY_KIND)
    if api_version is None:
        # Without either header key, the scheduler reads only the field names of its internal Go type.
        return bool(data.keys() & {"Predicates", "Priorities", "Extenders"})
    if api_version == "v1" and "extenders" in fields:  # In the scheduler's group, a config has extenders too.
        return True
    return "predicates" in fields or "priorities" in fields
