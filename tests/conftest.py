import pytest
from hypothesis import settings

from tests.support.lab import NEWEST, Lab

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="save what the live scenarios see as recordings")


@pytest.fixture(scope="session")
def lab_at():
    """Gives a clean cluster of a release. One runs at a time, and serves until another is asked for."""
    running = []

    def clean_cluster(release):
        if running and running[0].release == release:
            running[0].reset()
            return running[0]
        if running:
            running.pop().down()
        running.append(Lab(release))
        running[0].up()
        return running[0]

    yield clean_cluster
    for cluster in running:
        cluster.down()


@pytest.fixture
def lab(lab_at):
    return lab_at(NEWEST)
