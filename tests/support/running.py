"""Runs the command line in this process."""

import json
from dataclasses import dataclass
from functools import cache

import click
import vcr
from click.testing import CliRunner

from scheddoctor.cli import cli
from scheddoctor.engine import diagnosis
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.model.cluster import Cluster
from scheddoctor.render.text import render_text
from scheddoctor.sources.bundle import archive
from scheddoctor.sources.snapshot import Snapshot
from tests.scenarios import TESTS

catalog, saved = cache(load_catalog), cache(archive.read)
# Access reviews differ only in their body. The host is left out, as each lab cluster has its own port.
recorder = vcr.VCR(
    match_on=["method", "path", "query", "body"],
    filter_headers=["authorization"],
    decode_compressed_response=True,
)


@dataclass
class Run:
    status: int
    stdout: str
    stderr: str

    @property
    def report(self):
        assert self.stdout, self.stderr
        return json.loads(self.stdout)

    @property
    def text(self):
        return click.unstyle(render_text(self.report, 80))


def recording(scenario_name):
    return TESTS / "recordings" / "scenarios" / f"{scenario_name}.tar.gz"


def scheddoctor(*arguments, env=None):
    result = CliRunner().invoke(cli, list(map(str, arguments)), env=env, catch_exceptions=False)
    return Run(result.exit_code, result.stdout, result.stderr)


def diagnose(*arguments, env=None):
    return scheddoctor("diagnose", "-o", "json", *arguments, env=env)


def replay(path, alter=lambda query, outcome: outcome):
    """The report for a bundle, with each outcome passed through `alter`."""
    read = saved(path)
    outcomes = {query: alter(query, outcome) for query, outcome in read.outcomes.items()}
    return diagnosis.diagnose(
        QueryCache(Snapshot(outcomes)), catalog(), diagnosis.Request.from_saved(read.options)
    )


def load_cluster(path):
    """The model of a bundle, as a check is given it."""
    read = saved(path)
    return Cluster(QueryCache(Snapshot(read.outcomes)), diagnosis.Request.from_saved(read.options).scope)
