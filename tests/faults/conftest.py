from tests.connection.conftest import pki  # noqa: F401
