"""The interface of the filter plugins in `filters/`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import FilterFailure
from scheddoctor.fit.reads import Read


class FilterPlugin(ABC):
    """The model of one kube-scheduler plugin's PreFilter and Filter. A plugin keeps no state."""

    name: str
    """The plugin's name in a KubeSchedulerConfiguration."""

    def required_reads(self, context: FitContext) -> Iterable[Read]:
        """Returns what `filter` needs in the snapshot, besides the nodes and the pods on them."""
        return ()

    @abstractmethod
    def filter(self, context: FitContext) -> Iterable[FilterFailure]:
        """Evaluates all the nodes at once, and returns failures in the order that the plugin checks them.

        A failure that holds no node is ignored, so a filter need not test for that.
        """
