"""Connects to a Kubernetes API server as kubectl does."""

from scheddoctor.connection.interface import Connection, ConnectOptions, Forwarded, Reply, TransportError

__all__ = ["ConnectOptions", "Connection", "Forwarded", "Reply", "TransportError", "connect"]


def connect(options: ConnectOptions, *, timeout: float) -> Connection:
    """Load the kubeconfig and its credentials, giving a plugin `timeout` seconds. Makes no API request.

    Raises BadInput or CannotDiagnose.
    """
    # Imported late, so that commands with no cluster do not pay for an HTTP client.
    from scheddoctor.connection import client, credentials, kubeconfig

    target = kubeconfig.resolve(options)
    return client.Client(target, credentials.load(target, timeout), forwards=not options.no_port_forward)
