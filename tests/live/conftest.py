from tests.unit.connection.conftest import pki  # noqa: F401
