"""Pods whose schedulerName no running scheduler serves."""

from tests.scenarios import scenario
from tests.scenarios.parts import (
    BATCH,
    BUSYBOX,
    NAMESPACE,
    config,
    config_on_node,
    install,
    named,
    pod_spec,
    profile,
    remove_default_scheduler,
    submit,
    wait_until_running,
    workload,
)
from tests.support.lab import DEFAULT_SCHEDULER_MANIFEST, wait_for


@scenario("scheduler-name-typo", says=('"bacth-scheduler", a typo for "batch-scheduler"',), ci=True)
def name_typo(lab):
    install(lab, profile())
    wait_until_running(lab, BATCH)
    submit(lab, "bacth-scheduler")


@scenario(
    "scheduler-name-typo",
    says=("Create copies of Pod shop/lone and Job shop/report", "lone-fixed", "report-fixed"),
    stay_pending=("lone", "report"),
)
def name_typo_in_bare_pod_job_and_statefulset(lab):
    spec = pod_spec(schedulerName="default-schedular")
    job = {"template": {"spec": spec | {"restartPolicy": "Never"}}}
    lab.apply(
        named("Pod", "shop", "lone", spec=spec),
        named("Job", "shop", "report", "batch/v1", spec=job),
        workload("shop", "db", spec, "StatefulSet", serviceName="db"),
    )
    wait_for("their pods", lambda: lab.pods("db-") and lab.pods("report-"))


@scenario(
    "scheduler-not-found",
    says=('schedulerName "volcano", but no scheduler with that name was found', "does not apply any gang"),
    never_says=("typo",),
    fix_index=1,
)
def name_never_installed(lab):
    submit(lab, "volcano")


@scenario("scheduler-not-found", never_says=("typo",), fix_index=1)
def name_differs_by_one_letter_and_is_no_typo(lab):
    install(lab, profile("cpu-scheduler"), name="cpu-scheduler")
    wait_until_running(lab, "cpu-scheduler")
    submit(lab, "gpu-scheduler")


@scenario("scheduler-scaled-to-zero", says=("spec.replicas is 0",))
def name_installed_but_scaled_to_zero(lab):
    install(lab, profile(), replicas=0)
    submit(lab, BATCH)


@scenario(
    "scheduler-serves-another-name",
    says=('handles schedulerName "default-scheduler", but pods have "batch-scheduler"',),
)
def name_left_out_of_config(lab):
    install(lab, config(leaderElection={"leaderElect": False}))
    wait_until_running(lab, BATCH)
    submit(lab, BATCH)


@scenario(
    "scheduler-serves-another-name",
    says=('handles schedulerName "bin-packing", but pods have "batch-scheduler"',),
)
def name_of_deployment_instead_of_profile(lab):
    install(lab, profile("bin-packing"))
    wait_until_running(lab, BATCH)
    submit(lab, BATCH)


@scenario(
    "hidden-scheduler-down",
    says=("no pod was found for this scheduler",),
    manual_fix=lambda lab, fix: lab.write(DEFAULT_SCHEDULER_MANIFEST, lab.original_scheduler_manifest()),
)
def name_default_scheduler_gone(lab):
    remove_default_scheduler(lab)
    lab.wait_for_lease_expiry("kube-scheduler")
    submit(lab)


@scenario(
    "image-unavailable",
    says=("ErrImageNeverPull",),
    manual_fix=lambda lab, fix: lab.kubectl(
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


def _delete_workloads(lab, fix):
    lab.kubectl("-n", "shop", "delete", "deployment", "--all")


@scenario(
    "no-node-fits",
    "pod-gated",
    says=("Insufficient cpu", "example.com/quota"),
    manual_fix=_delete_workloads,
)
def pods_refused_or_gated(lab):
    submit(lab, schedulingGates=[{"name": "example.com/quota"}], name="queued")
    submit(lab, containers=[{"name": "main", "image": BUSYBOX, "resources": {"requests": {"cpu": "64"}}}])
    lab.wait_for_status("web-", "Insufficient cpu")


@scenario(
    "scheduler-not-found",
    says=('schedulerName "volcano", but no scheduler with that name was found',),
    fix_index=1,
)
def name_never_installed_beside_unreadable_config(lab):
    install(lab, **config_on_node(lab, profile("analytics"), "second"))
    wait_until_running(lab, "second")
    submit(lab, "volcano")


@scenario("scheduler-name-typo", says=('a typo for "analytics"', "confirmed"))
def configz_shows_a_file_on_the_node(lab):
    install(lab, **config_on_node(lab, profile("analytics"), "second"))
    lab.wait_for_log("second", "Serving securely")
    submit(lab, "analitycs")
