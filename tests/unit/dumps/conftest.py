from functools import cache

import pytest

from tests.support.paths import DUMPS
from tests.support.unrecorded import tolerate_unrecorded
from tests.support.verify_dumps import unpack


@pytest.fixture(scope="session")
def ticket(tmp_path_factory):
    """A function that unpacks the dumps of the scenario with this prefix.

    Tests share the folder, so copy a file before changing it.
    """

    @cache
    def unpacked(prefix):
        archive = min(DUMPS.glob(f"{prefix}*"))
        return unpack(archive, tmp_path_factory.mktemp("ticket"))

    return unpacked


@pytest.fixture(autouse=True)
def tolerate_unrecorded_queries():
    """Some tests here give a bundle on stdin, through click's runner instead of `support.running`."""
    with tolerate_unrecorded():
        yield
