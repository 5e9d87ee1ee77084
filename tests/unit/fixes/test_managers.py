"""A fix names everything that manages the object that it edits. These objects were built by hand."""

import pytest

from scheddoctor.fixes.kubectl import Kubectl
from scheddoctor.fixes.script.builder import Script

HELM = {
    "annotations": {"meta.helm.sh/release-name": "sched"},
    "labels": {"app.kubernetes.io/managed-by": "Helm"},
}


def notes_for(metadata):
    script = Script(Kubectl([]))
    script.note_if_managed({"kind": "ConfigMap", "metadata": {"namespace": "a", "name": "b"} | metadata})
    return script.notes


@pytest.mark.parametrize(
    ("metadata", "names"),
    [
        (HELM, "the Helm release sched"),
        (
            {"annotations": {"argocd.argoproj.io/tracking-id": "shop:/ConfigMap:a/b"}},
            "the Argo CD application shop",
        ),
        ({"labels": {"argocd.argoproj.io/instance": "shop"}}, "the Argo CD application shop"),
        ({"labels": {"kustomize.toolkit.fluxcd.io/name": "apps"}}, "the Flux Kustomization apps"),
        (
            HELM | {"labels": {"helm.toolkit.fluxcd.io/name": "batch"}},
            "the Flux HelmRelease batch and the Helm release sched",
        ),
        ({"ownerReferences": [{"kind": "Shard", "name": "x", "controller": True}]}, "Shard x"),
        ({"labels": {"addonmanager.kubernetes.io/mode": "Reconcile"}}, "the cluster's addon manager"),
        ({"labels": {"app.kubernetes.io/managed-by": "pulumi"}}, "pulumi"),
    ],
)
def test_each_manager_is_named(metadata, names):
    (note,) = notes_for(metadata)
    assert note.startswith(f"ConfigMap a/b is managed by {names}. ")
    assert ("--force-conflicts" in note) == (metadata == HELM)


@pytest.mark.parametrize("labels", [{}, {"addonmanager.kubernetes.io/mode": "EnsureExists"}])
def test_an_object_that_nothing_overwrites_gets_no_note(labels):
    assert notes_for({"labels": labels}) == []
