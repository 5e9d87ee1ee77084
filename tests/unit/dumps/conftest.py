from functools import cache

import pytest

from tests.scenarios import TESTS
from tests.support.verify_dumps import unpack


@pytest.fixture(scope="session")
def ticket(tmp_path_factory):
    """A recording's folder, by the start of its name. It is shared, so copy what you change."""

    @cache
    def unpacked(prefix):
        archive = min((TESTS / "recordings" / "tickets").glob(f"{prefix}*"))
        return unpack(archive, tmp_path_factory.mktemp("ticket"))

    return unpacked
