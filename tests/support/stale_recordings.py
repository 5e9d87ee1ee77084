"""`make stale-recordings`: names the recordings that cannot answer a query that today's code makes."""

import argparse
from dataclasses import fields
from functools import partial

from scheddoctor.kube.objects import Kind
from tests.scenarios import all_scenarios
from tests.support.cassettes import replay_cassette
from tests.support.paths import REPOSITORY
from tests.support.running import diagnose
from tests.support.unrecorded import tolerate_unrecorded


def unrecorded_queries(scenario):
    """Replays each recording of a scenario. Returns the queries that it lacks, by its path."""
    replays = {scenario.bundle: partial(diagnose, "--from", scenario.bundle)}
    if scenario.has_cassette:
        replays[scenario.cassette] = partial(replay_cassette, scenario)
    queries_by_path = {}
    for path, replay in replays.items():
        with tolerate_unrecorded() as queries_by_path[path]:
            replay(strict=True)  # Otherwise the replay would collect the queries in a context of its own.
    return queries_by_path


def describe(query):
    """Returns a query as in `List(kind=PriorityClass)`, without the arguments that are empty."""
    arguments = {field.name: getattr(query, field.name) for field in fields(query)}
    shown = [
        f"{name}={value.name if isinstance(value, Kind) else value}"
        for name, value in arguments.items()
        if value
    ]
    return f"{type(query).__name__}({', '.join(shown)})"


def print_stale_recordings(scenarios, *, with_optional=False):
    stale_count = lacks_only_optional_count = 0
    for scenario in scenarios:
        for path, queries in unrecorded_queries(scenario).items():
            lines = [f"  lacks {describe(query)}" for query in queries.required()]
            optional_lines = [f"  lacks {describe(query)}, which is optional" for query in queries.optional()]
            if with_optional:
                lines += optional_lines
            if lines:
                stale_count += 1
                command = f"  make record ONLY={scenario.live_test_id}"
                print(path.relative_to(REPOSITORY), *sorted(lines), command, sep="\n")
            elif optional_lines:
                lacks_only_optional_count += 1
    print(f"Stale recordings: {stale_count}.")
    if lacks_only_optional_count:
        print(
            f"{lacks_only_optional_count} more lack only answers that the code can do without. "
            "`make stale-recordings OPTIONAL=1` names them too."
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--optional", action="store_true", help="include queries that the code can do without"
    )
    print_stale_recordings(all_scenarios(), with_optional=parser.parse_args().optional)
