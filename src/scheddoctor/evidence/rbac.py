"""Evaluates RBAC objects as the API server would, for when it cannot be asked."""

from collections.abc import Callable

from scheddoctor.evidence.objects import Obj, Ref
from scheddoctor.evidence.questions import Review

Lister = Callable[[str, str], list[Obj] | None]
"""All of a kind in a namespace, or None if that cannot be read."""


def evaluate(review: Review, listed: Lister) -> bool | None:
    """None when it cannot tell. False is no proof: another authorizer may allow what RBAC does not."""
    namespace = review.access.namespace
    places = [("ClusterRoleBinding", ""), ("ClusterRole", "")]
    places += [("RoleBinding", namespace), ("Role", namespace)] if namespace else []
    lists = [listed(*place) for place in places]
    objects = {Ref.of(obj): obj for found in lists for obj in found or []}
    for binding in objects.values():
        if any(_is_subject(subject, binding, review) for subject in binding.get("subjects", [])):
            kind, name = (binding.get("roleRef", {}).get(key, "") for key in ("kind", "name"))
            role = objects.get(Ref(kind, namespace if kind == "Role" else "", name), {})
            if any(_covers(rule, review) for rule in role.get("rules", [])):
                return True
    # An API server makes this binding only if it uses RBAC at all.
    in_use = Ref("ClusterRoleBinding", "", "system:kube-scheduler") in objects
    return False if in_use and None not in lists else None


def _is_subject(subject: Obj, binding: Obj, review: Review) -> bool:
    kind, name = subject.get("kind"), subject.get("name")
    if kind == "ServiceAccount":
        namespace = subject.get("namespace") or Ref.of(binding).namespace
        return review.user == f"system:serviceaccount:{namespace}:{name}"
    return name in (review.groups if kind == "Group" else (review.user,))


def _covers(rule: Obj, review: Review) -> bool:
    access = review.access
    group, resource, subresource = access.parts
    spellings = (f"{resource}/{subresource}", f"*/{subresource}") if subresource else (resource,)
    wanted = {"verbs": (access.verb,), "apiGroups": (group,), "resources": spellings}
    named = not rule.get("resourceNames") or access.name in rule["resourceNames"]
    return named and all({"*", *values} & set(rule.get(field, [])) for field, values in wanted.items())
