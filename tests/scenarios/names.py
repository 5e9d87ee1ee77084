"""Pods whose schedulerName nobody serves."""

from tests.scenarios import scenario
from tests.scenarios.parts import (
    BATCH,
    BUSYBOX,
    NAMESPACE,
    config,
    hidden_config,
    install,
    named,
    pod_spec,
    profile,
    remove_stock,
    submit,
    wait_until_running,
    workload,
)
from tests.support.lab import STOCK_MANIFEST, wait_for


@scenario("scheduler-name-typo", says=('"bacth-scheduler", a typo for "batch-scheduler"',), ci=True)
def name_typo(lab):
    install(lab, profile())
    wait_until_running(lab, BATCH)
    submit(lab, "bacth-scheduler")


def _other_owners(lab):
    spec = pod_spec(schedulerName="default-schedular")
    job = {"template": {"spec": spec | {"restartPolicy": "Never"}}}
    lab.apply(
        named("Pod", "shop", "lone", spec=spec),
        named("Job", "shop", "report", "batch/v1", spec=job),
        workload("shop", "db", spec, "StatefulSet", serviceName="db"),
    )
    wait_for("their pods", lambda: lab.pods("db-") and lab.pods("report-"))


@scenario(
    "scheduler-name-typo", says=("Creates lone-fixed", "Creates report-fixed"), leaves=("lone", "report")
)
def name_typo_in_bare_pod_job_and_statefulset(lab):
    _other_owners(lab)


@scenario(
    "scheduler-not-found", says=('Nobody serves "volcano"', "skips any gang"), never_says=("typo",), fix=1
)
def name_never_installed(lab):
    submit(lab, "volcano")


@scenario("scheduler-not-found", never_says=("typo",), fix=1)
def name_differs_by_one_letter_and_is_no_typo(lab):
    install(lab, profile("cpu-scheduler"), name="cpu-scheduler")
    wait_until_running(lab, "cpu-scheduler")
    submit(lab, "gpu-scheduler")


@scenario("scheduler-scaled-to-zero", says=("spec.replicas is 0",))
def name_installed_but_scaled_to_zero(lab):
    install(lab, profile(), replicas=0)
    submit(lab, BATCH)


@scenario(
    "scheduler-serves-another-name", says=('serves "default-scheduler", but pods ask for "batch-scheduler"',)
)
def name_left_out_of_config(lab):
    install(lab, config(leaderElection={"leaderElect": False}))
    wait_until_running(lab, BATCH)
    submit(lab, BATCH)


@scenario("scheduler-serves-another-name", says=('serves "bin-packing", but pods ask for "batch-scheduler"',))
def name_of_deployment_instead_of_profile(lab):
    install(lab, profile("bin-packing"))
    wait_until_running(lab, BATCH)
    submit(lab, BATCH)


@scenario(
    "hidden-scheduler-down",
    says=("no pod of it is in view",),
    by_hand=lambda lab, fix: lab.write(STOCK_MANIFEST, lab.stock_manifest()),
)
def name_default_scheduler_gone(lab):
    remove_stock(lab)
    lab.wait_for_expiry("kube-scheduler")
    submit(lab)


@scenario(
    "image-unavailable",
    says=("ErrImageNeverPull",),
    by_hand=lambda lab, fix: lab.kubectl(
        "-n",
        NAMESPACE,
        "set",
        "image",
        f"deployment/{BATCH}",
        f"scheduler={lab.scheduler_image(lab.release)}",
    ),
)
def name_installed_but_image_missing(lab):
    install(
        lab, profile(), container={"image": "lab.test/kube-scheduler:v1.34.99", "imagePullPolicy": "Never"}
    )
    lab.wait_for_status(BATCH, "ErrImageNeverPull")
    submit(lab, BATCH)


def _drop_what_holds_them(lab, fix):
    lab.kubectl("-n", "shop", "delete", "deployment", "--all")


@scenario(
    "no-node-fits",
    "pod-gated",
    says=("Insufficient cpu", "example.com/quota"),
    by_hand=_drop_what_holds_them,
)
def pods_refused_or_gated(lab):
    submit(lab, schedulingGates=[{"name": "example.com/quota"}], name="queued")
    submit(lab, containers=[{"name": "main", "image": BUSYBOX, "resources": {"requests": {"cpu": "64"}}}])
    lab.wait_for_status("web-", "Insufficient cpu")


@scenario("scheduler-not-found", says=('Nobody serves "volcano"',), fix=1)
def name_never_installed_beside_unreadable_config(lab):
    install(lab, **hidden_config(lab, profile("analytics"), "second"))
    wait_until_running(lab, "second")
    submit(lab, "volcano")
