"""A typed view of `knowledge/migration.yaml`, which explains each table."""

from dataclasses import dataclass

from scheddoctor.knowledge.data import load


@dataclass(frozen=True)
class Tables:
    predicates: dict[str, list[str]]
    mandatory_predicates: list[str]
    priorities: dict[str, dict[int, str]]
    label_arguments: dict[str, tuple[str, dict[bool, str]]]
    defaults: dict[str, list[str]]
    partners: dict[str, dict[str, dict[str, int]]]
    off_with_filter: dict[str, list[str]]
    renamed_plugins: dict[str, str]
    absorbed_plugins: dict[str, str]
    strategies: dict[str, str]
    label_operators: dict[str, str]
    renamed_election_keys: dict[str, str]
    moved_to_profile: list[str]
    moved_to_arguments: dict[str, tuple[str, str]]
    advice: dict[str, str]
    policy_fields: list[str]
    types: dict[str, list[str]]
    maximum: dict[str, int]


TABLES = Tables(**load("migration"))
