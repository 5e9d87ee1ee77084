"""Schedulers of another release than the API server's."""

from tests.scenarios import scenario
from tests.scenarios.parts import BATCH, CONFIG_GROUP, install, profile, submit, wait_until_running


@scenario("version-skew", says=("Kubernetes 1.23, too old", "csistoragecapacities (storage.k8s.io/v1beta1)"))
def skew_scheduler_too_old(lab):
    install(lab, profile(apiVersion=f"{CONFIG_GROUP}/v1beta3"), "--logtostderr=true", release="1.23.6")
    lab.wait_for_log(BATCH, "could not find the requested resource")
    submit(lab, BATCH)


@scenario("version-skew", release="1.23.6", says=("Kubernetes 1.34, too new",))
def skew_scheduler_too_new(lab):
    install(lab, profile(), release="1.34.3")
    lab.wait_for_log(BATCH, "could not find the requested resource")
    submit(lab, BATCH)


@scenario(says=(BATCH,))
def skew_healthy_older_scheduler(lab):
    install(lab, profile(), release="1.31.4")
    submit(lab, BATCH)
    wait_until_running(lab, "web-", 2)
