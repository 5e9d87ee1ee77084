import pytest

from tests.support.lab import NEWEST, Lab


@pytest.fixture(scope="session")
def lab_at():
    """A function that returns a clean cluster of a release. Only one cluster runs at a time."""
    current = None

    def clean_cluster(release):
        nonlocal current
        if current and current.release == release:
            current.reset()
            return current
        if current:
            current.down()
        current = Lab(release)
        current.up()
        return current

    yield clean_cluster
    if current:
        current.down()


@pytest.fixture
def lab(lab_at):
    return lab_at(NEWEST)


@pytest.fixture
def record(request):
    """Whether to save what the scenarios see as their recordings."""
    return request.config.getoption("--record")
