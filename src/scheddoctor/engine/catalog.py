"""Loads the checks from the `scheddoctor.checks` entry points, built-in ones and plugins alike."""

import pkgutil
import sys
from collections.abc import Collection
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from importlib import import_module
from importlib.metadata import entry_points

from scheddoctor.errors import BadInput, CannotDiagnose
from scheddoctor.evidence.queries import Field
from scheddoctor.findings.check import Check
from scheddoctor.findings.finding import Rule
from scheddoctor.text.spelling import nearest

_BUILT_IN = "scheddoctor_checks"


@dataclass
class Catalog:
    checks: list[Check] = field(default_factory=list)
    broken: dict[str, Exception] = field(default_factory=dict)
    """The errors of the plugin modules and checks that failed to load, by name."""

    @property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for check in self.checks for rule in check.rules}

    @property
    def fields(self) -> frozenset[Field]:
        """The fields that the checks declare."""
        return frozenset(field for check in self.checks for field in check.fields)

    def checks_for(self, rule_ids: Collection[str]) -> list[Check]:
        """Returns the checks that can report any of these findings."""
        return [check for check in self.checks if any(rule.id in rule_ids for rule in check.rules)]

    def named(self, name: str) -> list[Rule]:
        """Returns the rule with this id, or the rules of the check with this name."""
        known = {check.name: list(check.rules) for check in self.checks}
        known |= {rule.id: [rule] for rule in self.rules.values()}
        if name not in known:
            suggestion = nearest(name, known)
            hint = f"Did you mean {suggestion}?" if suggestion else "Run `scheddoctor checks` to list them."
            raise BadInput(f"There is no check or finding {name!r}.", hint)
        return known[name]

    def select(self, only: Collection[str], skip: Collection[str]) -> set[str]:
        """Returns the ids of the findings that `--only` and `--skip` leave."""
        wanted = {rule.id for name in only for rule in self.named(name)} or set(self.rules)
        return wanted - {rule.id for name in skip for rule in self.named(name)}


def load_catalog() -> Catalog:
    catalog = Catalog()
    entries = sorted(entry_points(group="scheddoctor.checks"), key=lambda entry: (entry.name, entry.value))
    # The built-in checks load first, so that they win a clash of names.
    if any(entry.value == _BUILT_IN for entry in entries):
        _load(_BUILT_IN, catalog)
    if catalog.broken or not catalog.checks:
        why = next((f"{name}: {error!r}" for name, error in catalog.broken.items()), "none is installed")
        raise CannotDiagnose(f"The built-in checks did not load ({why}).", "Reinstall scheddoctor.")
    with redirect_stdout(sys.stderr):  # A plugin's output must not end up in the report.
        for entry in entries:
            if entry.value != _BUILT_IN:
                _load(entry.value.partition(":")[0].strip(), catalog)
    return catalog


def _load(name: str, catalog: Catalog) -> None:
    """Adds the checks of a module and its submodules. A module that fails to import loses only its own."""
    try:
        module = import_module(name)
    except SystemExit as error:
        catalog.broken[name] = RuntimeError(f"it called exit({error.code!r})")
        return
    except Exception as error:
        catalog.broken[name] = error
        return
    for check in vars(module).values():
        if isinstance(check, Check) and check not in catalog.checks:
            if clashing := _clashing_name(check, catalog):
                clash = ValueError(f"the name {clashing} belongs to another check or finding")
                catalog.broken[f"{name}:{check.name}"] = clash
            else:
                catalog.checks.append(check)
    for submodule in pkgutil.iter_modules(getattr(module, "__path__", [])):
        if submodule.name != "__main__":  # Importing it would run the plugin's own program.
            _load(f"{name}.{submodule.name}", catalog)


def _clashing_name(check: Check, catalog: Catalog) -> str | None:
    """Returns a check name or finding id of this check that is already in use.

    Several checks may declare the same rule. `--only` takes both names and ids, so they must not clash.
    """
    rules, checks = catalog.rules, {other.name: other for other in catalog.checks}
    if check.name in checks or (check.name in rules and rules[check.name] not in check.rules):
        return check.name
    clashing = (
        rule for rule in check.rules if rules.get(rule.id, rule) != rule or rule.id in checks.keys() - rules
    )
    return next((rule.id for rule in clashing), None)
