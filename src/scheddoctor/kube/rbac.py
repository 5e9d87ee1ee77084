"""Permissions, and their evaluation from RBAC objects for when no access review can be made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scheddoctor.kube.objects import Obj, Ref


@dataclass(frozen=True)
class Access:
    """One permission. `resource` is spelt as in kubectl. An empty namespace or name means all of them."""

    verb: str
    resource: str
    namespace: str = ""
    name: str = ""

    @property
    def parts(self) -> tuple[str, str, str]:
        """The API group, the resource and the subresource."""
        qualified, _, subresource = self.resource.partition("/")
        resource, _, group = qualified.partition(".")
        return group, resource, subresource

    def __str__(self) -> str:
        name = self.name and f'"{self.name}"'
        words = (self.verb, self.resource, name, self.namespace and f"in {self.namespace}")
        return " ".join(filter(None, words))


Lister = Callable[[str, str], list[Obj] | None]
"""Returns all objects of a kind in a namespace, or None if they cannot be read."""


def evaluate(user: str, groups: Sequence[str], access: Access, list_objects: Lister) -> bool | None:
    """Returns whether RBAC allows the access, or None if unknown. Another authorizer may still allow it."""
    namespace = access.namespace
    queries = [("ClusterRoleBinding", ""), ("ClusterRole", "")]
    queries += [("RoleBinding", namespace), ("Role", namespace)] if namespace else []
    lists = [list_objects(*query) for query in queries]
    objects = {Ref.of(obj): obj for found in lists for obj in found or []}
    for binding in objects.values():
        if any(_is_subject(subject, binding, user, groups) for subject in binding.get("subjects", [])):
            kind, name = (binding.get("roleRef", {}).get(key, "") for key in ("kind", "name"))
            role = objects.get(Ref(kind, namespace if kind == "Role" else "", name), {})
            if any(_rule_allows(rule, access) for rule in role.get("rules", [])):
                return True
    # An API server makes this binding only if it uses RBAC at all.
    uses_rbac = Ref("ClusterRoleBinding", "", "system:kube-scheduler") in objects
    return False if uses_rbac and None not in lists else None


def _is_subject(subject: Obj, binding: Obj, user: str, groups: Sequence[str]) -> bool:
    kind, name = subject.get("kind"), subject.get("name")
    if kind == "ServiceAccount":
        namespace = subject.get("namespace") or Ref.of(binding).namespace
        return user == f"system:serviceaccount:{namespace}:{name}"
    return name in (groups if kind == "Group" else (user,))


def _rule_allows(rule: Obj, access: Access) -> bool:
    group, resource, subresource = access.parts
    spellings = (f"{resource}/{subresource}", f"*/{subresource}") if subresource else (resource,)
    wanted = {"verbs": (access.verb,), "apiGroups": (group,), "resources": spellings}
    named = not rule.get("resourceNames") or access.name in rule["resourceNames"]
    return named and all({"*", *values} & set(rule.get(field, [])) for field, values in wanted.items())
