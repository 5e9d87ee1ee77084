"""Connects to a Kubernetes API server as kubectl does."""

from scheddoctor.connection.interface import Connection, ConnectOptions, Forwarded, Reply, TransportError

__all__ = ["ConnectOptions", "Connection", "Forwarded", "Reply", "TransportError", "connect"]


def connect(options: ConnectOptions, *, timeout: float) -> Connection:
    """Loads the kubeconfig and its credentials, and gives a credential plugin `timeout` seconds.

    No API request is made. Raises BadInput or CannotDiagnose.
    """
    # These are imported late, so that a command that needs no cluster does not load an HTTP client.
    from scheddoctor.connection import client, credentials, kubeconfig

    settings = kubeconfig.resolve(options)
    return client.Client(settings, credentials.load(settings, timeout), forwards=not options.no_port_forward)
