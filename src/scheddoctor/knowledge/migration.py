"""A typed view of `migration.yaml`, which says what replaces each Policy rule, plugin and field."""

from dataclasses import dataclass
from functools import cache

from scheddoctor.knowledge.data import load


@dataclass(frozen=True)
class Migration:
    """The tables of `migration.yaml`, whose comments explain each one."""

    predicates: dict[str, list[str]]
    mandatory_predicates: list[str]
    priorities: dict[str, dict[int, str]]
    label_arguments: dict[str, tuple[str, dict[bool, str]]]
    default_plugins: dict[str, list[str]]
    required_points: dict[str, dict[str, dict[str, int]]]
    disabled_with_filter: dict[str, list[str]]
    renamed_plugins: dict[str, str]
    absorbed_plugins: dict[str, str]
    label_operators: dict[str, str]
    moved_to_profile: list[str]
    moved_to_arguments: dict[str, tuple[str, str]]
    advice: dict[str, str]
    policy_fields: list[str]


@cache
def migration() -> Migration:
    return Migration(**load("migration"))
