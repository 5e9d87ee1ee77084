"""Builds the `kubectl describe` step of a fix."""

from scheddoctor.api import Inspect, Ref


def describe(ref: Ref, resource: str = "") -> Inspect:
    """Returns the step that describes an object. Give `resource` where several API groups have its kind."""
    namespace_flag = ["-n", ref.namespace] if ref.namespace else []
    return Inspect(["kubectl", *namespace_flag, "describe", resource or ref.kind.lower(), ref.name])
