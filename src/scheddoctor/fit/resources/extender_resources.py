"""Resources that a pod requests only so that the scheduler calls an extender. No node advertises them."""

from dataclasses import replace

from scheddoctor.fit.actions import EditKind
from scheddoctor.fit.answer import FieldChange, SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.resources.devices import is_advertised_by_a_device_plugin
from scheddoctor.fit.snapshot import FilterProfile
from scheddoctor.fit.wording import short_list
from scheddoctor.kube.objects import Ref

SCHEDULER_CONFIG = Ref("KubeSchedulerConfiguration", "", "")
"""In a `FieldChange`, this stands for the file that lists the extenders of the pod's scheduler."""


def is_marker_resource(context: FitContext, resource: str) -> bool:
    """Whether an extender manages the resource, and nothing suggests that nodes should advertise it."""
    nodes = context.nodes
    # When a device plugin stops, its resource stays in the node's status with an amount of 0.
    listed = nodes.memoize("listed resources", lambda: {name for node in nodes for name in node.allocatable})
    return (
        resource in context.snapshot.profile.managed_by_extenders
        and resource not in listed
        and not is_advertised_by_a_device_plugin(resource)
    )


def overridden_resources(profile: FilterProfile) -> frozenset[str]:
    """Returns the resources that the profile would stop ignoring once an extender has an ignored resource."""
    return frozenset() if profile.ignored_by_extenders else profile.ignored_resources


def leave_to_extender(context: FitContext, resource: str) -> SuggestedChange:
    """Returns the change that stops the scheduler from looking for the resource on nodes."""
    profile = context.snapshot.profile
    path = (*profile.managed_by_extenders[resource], "ignoredByScheduler")
    loss = "The scheduler then leaves it to the extender to decide which nodes can take the pod."
    if overridden := overridden_resources(profile):
        loss += (
            " The setting overrides the profile's ignoredResources, "
            f"so the scheduler starts to look for {short_list(sorted(overridden))} on nodes."
        )
    return SuggestedChange(
        actions=((EditKind.IGNORE_RESOURCE, context.spec.get("schedulerName"), resource),),
        other_steps=(f"set ignoredByScheduler: true for {resource} in the extender's managedResources",),
        field_changes=(FieldChange(SCHEDULER_CONFIG, path, True),),
        gives_up=loss,
    )


def profile_after(profile: FilterProfile, field: FieldChange) -> FilterProfile:
    """Returns the profile as it is after a change that `leave_to_extender` returned."""
    resources = {name for name, path in profile.managed_by_extenders.items() if path == field.path[:-1]}
    return replace(profile, ignored_by_extenders=profile.ignored_by_extenders | resources)
