"""Runs scheddoctor in this process: through its command line, or through the engine on a recording."""

import json
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cache, cached_property

from click.testing import CliRunner

from scheddoctor.cli import cli
from scheddoctor.engine import diagnosis
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import List, Unavailable
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.pending import UNBOUND
from scheddoctor.render import render
from scheddoctor.sources.bundle import archive
from scheddoctor.sources.recorded import RecordedSource
from tests.support.paths import BUNDLES
from tests.support.unrecorded import tolerate_unrecorded

catalog = cache(load_catalog)
read_bundle = cache(archive.read)
"""Returns a bundle that all tests share, so copy any part before changing it."""


@dataclass
class Run:
    """The result of one command."""

    status: int
    stdout: str
    stderr: str

    @property
    def report(self):
        """The report of a command that was run with `-o json`."""
        assert self.stdout, self.stderr
        return json.loads(self.stdout)

    @cached_property
    def text(self):
        """The report as `-o text --full` would print it to a pipe."""
        return render(self.report, "text", full=True)

    @property
    def finding_ids(self):
        return [finding["id"] for finding in self.report["findings"]]


def recording(scenario_name):
    """Returns the path of a scenario's bundle."""
    return BUNDLES / f"{scenario_name}.tar.gz"


def scheddoctor(*arguments, env=None, strict=False):
    """Runs a command. With `strict`, the report lists what a bundle lacks, as it does for users."""
    with nullcontext() if strict else tolerate_unrecorded():
        result = CliRunner().invoke(cli, list(map(str, arguments)), env=env, catch_exceptions=False)
    return Run(result.exit_code, result.stdout, result.stderr)


def diagnose(*arguments, env=None, strict=False):
    return scheddoctor("diagnose", "-o", "json", *arguments, env=env, strict=strict)


def query_cache_of(bundle):
    return QueryCache(RecordedSource(bundle.outcomes), fields=bundle.fields)


def request_of(bundle):
    return diagnosis.Request.from_saved(bundle.options)


def diagnose_bundle(bundle):
    """Returns the report for a bundle in memory."""
    with tolerate_unrecorded():
        return diagnosis.diagnose(query_cache_of(bundle), catalog(), request_of(bundle))


def altered(bundle, alter):
    """Returns a bundle in which each outcome is replaced by `alter(query, outcome)`."""
    outcomes = {query: alter(query, outcome) for query, outcome in bundle.outcomes.items()}
    return replace(bundle, outcomes=outcomes)


def replay(path, alter=lambda query, outcome: outcome):
    """Returns the report for a bundle, with each outcome replaced by `alter(query, outcome)`."""
    return diagnose_bundle(altered(read_bundle(path), alter))


def replay_without(path, *topics, why="forbidden"):
    """Returns the report for a bundle in which these topics are unreadable.

    The list of unscheduled pods stays readable, because no diagnosis is possible without it.
    """

    def fail_topics(query, outcome):
        is_essential = isinstance(query, List) and query.fields == UNBOUND
        return Unavailable(why, "ann") if query.topic in topics and not is_essential else outcome

    return replay(path, fail_topics)


def load_cluster(path):
    """Returns the model of a bundle, as a check is given it."""
    bundle = read_bundle(path)
    return Cluster(query_cache_of(bundle), request_of(bundle).scope)
