"""VolumeZone rejects nodes outside the zones and regions that the labels of the pod's volumes name."""

from collections.abc import Iterable, Iterator

from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import FilterFailure, pre_filter_failure
from scheddoctor.fit.plugin import FilterPlugin
from scheddoctor.fit.reads import Read
from scheddoctor.fit.storage.bound_volumes import BoundVolumes
from scheddoctor.fit.storage.unusable_claims import LostVolume, claim_reads


class VolumeZone(FilterPlugin):
    name = "VolumeZone"

    def required_reads(self, context: FitContext) -> Iterable[Read]:
        return claim_reads(context)

    def filter(self, context: FitContext) -> Iterator[FilterFailure]:
        volumes = BoundVolumes(context)
        for claim in volumes.claims:
            if volumes.has_missing_volume(claim) and volumes.fails_in_pre_filter(claim):
                message = context.message("volume_not_found", name=claim.volume_name)
                yield pre_filter_failure(self.name, message, LostVolume(claim))
        for topology in volumes.by_zone_label:
            unmet = volumes.unmet_constraint(topology)
            yield FilterFailure(self.name, context.message("volume_zone"), ~topology.nodes, unmet)
