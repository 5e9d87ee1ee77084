"""`migrate`, `lint` and the fixes share one validator and one Policy converter, so they must agree."""

import json

import pytest
import yaml

from scheddoctor.config.migrate.documents import migrate
from scheddoctor.errors import BadInput
from tests.support import scheduler_mutations
from tests.support.running import scheddoctor
from tests.support.scheduler_mutations import CONFIG_PATH, Case
from tests.support.scheduler_starts import lint_objections
from tests.unit.migrate.disputed import DISPUTED
from tests.unit.migrate.inputs import INPUTS, config_in, migrated, named, policy

SEED = 1
VALUE_MUTATIONS = {
    scheduler_mutations.field_value: 7,
    scheduler_mutations.extenders: 2,
    scheduler_mutations.plugin_args: 5,
    scheduler_mutations.plugin_disabled: 1,
}


@pytest.fixture
def lint_errors(tmp_path):
    """A function that returns the reasons for which `lint` rejects a config or Policy on a release."""

    def errors(text, minor):
        (tmp_path / "input.yaml").write_text(text)
        run = scheddoctor("lint", tmp_path / "input.yaml", "--target-version", f"1.{minor}", "-o", "json")
        if run.status == 2:
            return [run.stderr]
        return [finding["explanation"] for finding in run.report["findings"] if finding["stage"] == "start"]

    return errors


def migrated_or_none(text, minor):
    try:
        return migrate(text.encode(), "in", minor)[0]
    except BadInput:
        return None


def minor_of(build):
    return int(build.split(".")[1])


@pytest.mark.parametrize("case", DISPUTED.values(), ids=DISPUTED)
def test_both_give_the_verdict_of_the_binary(case, lint_errors):
    minor = minor_of(case.build)
    assert bool(lint_errors(case.text, minor)) == bool(case.error)
    assert (migrated_or_none(case.text, minor) is None) == bool(case.error)


@pytest.mark.parametrize("minor", [18, 21, 34])
def test_every_output_passes_lint(minor, lint_errors):
    for name, (oldest, _) in INPUTS.items():
        if oldest <= minor:
            assert lint_errors(yaml.safe_dump(config_in(migrated(name, minor)[0])), minor) == [], name


@pytest.mark.parametrize("build", ["1.18.8", "1.22.4", "1.34.3"])
def test_they_agree_on_generated_values(build, lint_errors):
    minor, accepted = minor_of(build), []
    for case in scheduler_mutations.generate_configs(build, 40, SEED, VALUE_MUTATIONS):
        output = migrated_or_none(case.text, minor)
        accepted.append(output is not None)
        if output is None:
            assert lint_errors(case.text, minor), f"only migrate rejects {case}"
        else:
            assert lint_errors(output, minor) == [], f"lint rejects what migrate made of {case}"
    assert min(accepted.count(True), accepted.count(False)) >= 5


def first_fix(case, folder):
    """Returns the steps of the only finding's fix as one text."""
    [finding] = lint_objections(case, folder)
    return "\n".join(finding["fixes"][0]["steps"])


@pytest.mark.parametrize("flag", ["config", "policy-config-file"])
def test_a_fix_keeps_the_rules_of_a_policy(flag, tmp_path):
    text = policy(predicates=named("GeneralPredicates"), priorities=named(MostRequestedPriority=5))
    steps = first_fix(Case("1.34.3", "v1", None, [f"--{flag}={CONFIG_PATH}"], text), tmp_path)
    assert "type: MostAllocated" in steps
    assert "predicates do not include: VolumeRestrictions" in steps


@pytest.mark.parametrize("flag", ["config", "policy-config-file"])
def test_a_policy_that_migrate_refuses_gets_a_manual_step(flag, tmp_path):
    text = policy(predicates=named("PodFitsResource"))
    assert migrated_or_none(text, 34) is None
    steps = first_fix(Case("1.34.3", "v1", None, [f"--{flag}={CONFIG_PATH}"], text), tmp_path)
    assert "by hand" in steps
    assert "disabled" not in steps


def test_a_policy_without_kind_is_the_wrong_kind_for_config(tmp_path):
    text = json.dumps({"apiVersion": "v1", "predicates": named("GeneralPredicates")})
    findings = lint_objections(Case("1.34.3", "v1", {}, [], text), tmp_path)
    assert [finding["id"] for finding in findings] == ["config-wrong-kind"]
