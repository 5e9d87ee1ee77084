import shutil

import pytest

from tests.scenarios.parts import named
from tests.scenarios.pending import all_cases
from tests.support.lab import NEWEST, wait_for
from tests.support.running import diagnose

pytestmark = pytest.mark.live

_CLUSTER_WIDE = (
    "nodes,persistentvolumes,storageclasses,csinodes,csidrivers,volumeattachments,priorityclasses,runtimeclasses,"
    "deviceclasses,validatingwebhookconfigurations,clusterrolebindings,customresourcedefinitions"
)
_IN_NAMESPACE = "deployments,statefulsets,daemonsets,jobs,replicasets,pods"


@pytest.fixture(scope="module")
def shared_lab(lab_at):
    return lab_at(NEWEST)


def _names(lab):
    return set(lab.kubectl("get", _CLUSTER_WIDE, "-o", "name").split())


@pytest.fixture
def lab(shared_lab, case):
    """Afterwards the case's workloads go, and whatever it made outside its namespace."""
    before = _names(shared_lab)
    shared_lab.apply(named("Namespace", None, case.namespace))
    wait_for("its ServiceAccount", lambda: shared_lab.get("serviceaccounts", "-n", case.namespace))
    yield shared_lab
    gone = ("--wait=false", "--ignore-not-found")
    shared_lab.kubectl("-n", case.namespace, "delete", _IN_NAMESPACE, "--all", "--force", *gone)
    shared_lab.kubectl("patch", "node", "node1", "-p", '{"spec": {"taints": null}}')
    shared_lab.kubectl("delete", f"namespace/{case.namespace}", *(_names(shared_lab) - before), *gone)


@pytest.mark.parametrize(
    "case", [pytest.param(each, id=each.name, marks=[pytest.mark.ci] * each.ci) for each in all_cases()]
)
def test_case(case, lab, tmp_path, request):
    case.build(lab, case.namespace)
    saved = tmp_path / "bundle.tar.gz"
    run = diagnose("-n", case.namespace, "--pending-for=0s", "--save", saved, *case.arguments, env=lab.env)
    if request.config.getoption("--record"):
        shutil.copy(saved, case.bundle)
    assert diagnose("--from", saved).stdout == run.stdout
    if case.mended:
        before = _placed(lab, case)
        for finding in run.report["findings"]:
            lab.bash("\n".join(next(fix["commands"] for fix in finding["fixes"] if fix["commands"])))
        # Not all of them: a rollout goes on only as pods become ready, which takes a kubelet.
        wait_for("a pod to be placed", lambda: _placed(lab, case) - before, 20)
    case.verify(run)


def _placed(lab, case):
    pods = lab.get("pods", "-n", case.namespace, "--field-selector=spec.nodeName!=")
    return {pod["metadata"]["uid"] for pod in pods}
