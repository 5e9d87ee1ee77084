import gc
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.scenarios", "tests.support")

from tests.support import check_monitor  # noqa: E402
from tests.support.servers import create_certificates  # noqa: E402

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="save what the live scenarios see as recordings")
    parser.addoption("--fired-rules", type=Path, help="write the ids of the rules that fired to this file")


def pytest_configure():
    check_monitor.install()
    # The command line sets the same threshold. Recordings make many objects, and no cycles to collect.
    gc.set_threshold(100_000)


def pytest_sessionfinish(session):
    if path := session.config.getoption("--fired-rules"):
        path.write_text("\n".join(check_monitor.fired_rules))


@pytest.fixture(scope="session")
def pki(tmp_path_factory):
    """A folder with a CA, and the certificates that `create_certificates` lists."""
    return create_certificates(tmp_path_factory.mktemp("pki"))
