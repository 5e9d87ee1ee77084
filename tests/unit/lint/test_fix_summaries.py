"""What the fixes for a scheduler's flags and config say that they change, and what they leave alone."""

import pytest

from tests.unit.lint.samples import CONFIG, DEPLOYMENT, STATIC_POD, configmap, lint, manifests, write

IN_CONFIG = "In ConfigMap scheduling/batch (config.yaml), "
EXTENDERS = "extenders:\n  - {urlPrefix: 'http://gpu.test', filterVerb: filter}\n"
POLICY_FLAG = "--policy-config-file=/etc/policy.json"


def finding(tmp_path, text, finding_id):
    findings = lint(write(tmp_path / "batch.yaml", text)).report["findings"]
    (match,) = [finding for finding in findings if finding["id"] == finding_id]
    return match


@pytest.mark.parametrize(
    ("addition", "summary"),
    [
        ("percentageOfNodesToScore: 300", "set percentageOfNodesToScore to 100."),
        ("  resourceNamespace: 7", 'set leaderElection.resourceNamespace to "7".'),
        ("parallelism: 2\nparallelism: 4", "remove the duplicate parallelism."),
        ("parallelism: many", "remove parallelism."),
        ("extenders: {urlPrefix: 'http://gpu.test'}", "rewrite extenders as a list."),
        ("a: b: c", "correct the syntax error at line 7."),
        (
            "parallelism: '2'\nenableProfiling: 'no'\npodMaxBackoffSeconds: '20'\ndelayCacheUntilActive: 1",
            "set parallelism to 2, set enableProfiling to false, set podMaxBackoffSeconds to 20, "
            "and make 1 more change.",
        ),
    ],
)
def test_the_summary_names_the_file_and_the_change(tmp_path, addition, summary):
    invalid = finding(tmp_path, manifests(f"{CONFIG}{addition}\n"), "config-invalid")
    assert invalid["fixes"][0]["summary"] == IN_CONFIG + summary


def test_an_ignored_value_keeps_its_case(tmp_path):
    config = "apiVersion: kubescheduler.config.k8s.io/v1beta1\nkind: KubeSchedulerConfiguration\n"
    flags = "--scheduler-name=GpuScheduler\n            - --leader-elect=false"
    deployment = DEPLOYMENT.replace("v1.30.2", "v1.21.2").replace("--v=2", flags)
    summary = finding(tmp_path, manifests(config, deployment), "settings-ignored")["fixes"][0]["summary"]
    assert "schedulerName to GpuScheduler and leaderElection.leaderElect to false in" in summary


def policy_fix(tmp_path, text):
    """Returns everything that the fix for a Policy which is not among the files says."""
    fix = finding(tmp_path, text, "flag-removed")["fixes"][0]
    assert "Copy the extenders from /etc/policy.json" in " ".join(fix["steps"])
    return "\n".join([*fix["steps"], fix["diff"] or ""])


@pytest.mark.parametrize("config", [configmap(CONFIG + EXTENDERS) + "---\n", ""], ids=["read", "not read"])
def test_an_unreadable_policy_leaves_the_extenders_of_the_config_alone(tmp_path, config):
    assert "[]" not in policy_fix(tmp_path, config + DEPLOYMENT.replace("--v=2", POLICY_FLAG))


def test_the_extenders_of_a_policy_do_not_overwrite_those_of_an_unread_config(tmp_path):
    policy = configmap(f"kind: Policy\napiVersion: v1\n{EXTENDERS}").replace("config.yaml", "policy.cfg")
    flags = "--policy-configmap=policy\n            - --policy-configmap-namespace=scheduling"
    text = f"{policy.replace('name: batch', 'name: policy')}---\n{DEPLOYMENT.replace('--v=2', flags)}"
    assert "gpu.test" not in str(finding(tmp_path, text, "flag-removed")["fixes"])
    assert "gpu.test" in str(finding(tmp_path, f"{configmap()}---\n{text}", "flag-removed")["fixes"])


def test_an_unreadable_policy_gets_a_config_file_if_there_is_none(tmp_path):
    pod = STATIC_POD.replace("--config=/etc/scheduler/config.yaml", POLICY_FLAG)
    assert "extenders: []" in policy_fix(tmp_path, pod)
