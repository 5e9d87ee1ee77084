"""Fits a pod to nodes as kube-scheduler does, keeping every reason. Objects in, reasons out."""

from scheddoctor.evidence.objects import Obj
from scheddoctor.model.fit.answer import Fit, Wants
from scheddoctor.model.fit.world import World


def wants(pod: Obj, world: World) -> Wants:
    """Ask again with what it named, until it names nothing new: a claim leads to a volume and a class."""
    raise NotImplementedError


def worth_examining(pod: Obj, world: World) -> list[str]:
    """The nodes whose pods could decide the answer, the most promising first."""
    raise NotImplementedError


def fit(pod: Obj, world: World) -> Fit:
    raise NotImplementedError
