"""More pods of the same shapes must not mean more requests."""

import copy

import pytest

from scheddoctor.engine.diagnosis import Request, diagnose
from scheddoctor.evidence.ledger import Ledger
from scheddoctor.evidence.questions import List
from scheddoctor.evidence.snapshot import Snapshot
from scheddoctor.model.pending import BOUND_AND_NOT_RUNNING, UNBOUND
from tests.pending import all_cases
from tests.running import catalog, saved
from tests.scenarios import all_scenarios

COPIES = 12
MOST = 150
# A few pods of a shape may be looked at, for an example.
SAMPLED = 3
BROKEN = {each.finds: each for each in (*all_scenarios(), *all_cases()) if each.finds}


def _crowd(pods):
    copies = [copy.deepcopy(pod) for pod in pods for _ in range(COPIES)]
    for number, pod in enumerate(copies):
        pod["metadata"]["name"] += f"-{number}"
    return [*pods, *copies]


def _requests(outcomes, options):
    ledger = Ledger(Snapshot(outcomes))
    diagnose(ledger, catalog(), Request.from_saved(options))
    return set(ledger.asked())


@pytest.mark.parametrize("recorded", BROKEN.values(), ids=lambda each: each.name)
def test_nothing_is_read_once_for_each_pod(recorded):
    bundle = saved(recorded.bundle)
    waiting = [
        each
        for each in bundle.outcomes
        if isinstance(each, List) and each.fields in (UNBOUND, BOUND_AND_NOT_RUNNING)
    ]
    crowded = bundle.outcomes | {question: _crowd(bundle.outcomes[question]) for question in waiting}
    few, many = _requests(bundle.outcomes, bundle.options), _requests(crowded, bundle.options)
    assert len(many - few) <= SAMPLED and len(many) <= MOST, many - few
