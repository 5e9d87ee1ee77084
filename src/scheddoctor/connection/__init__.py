"""Connects to a Kubernetes API server as kubectl does, through the official `kubernetes` client."""

from scheddoctor.connection.interface import Connection, ConnectOptions, Forwarded, Reply, TransportError

__all__ = ["ConnectOptions", "Connection", "Forwarded", "Reply", "TransportError", "connect"]


def connect(options: ConnectOptions, *, timeout: float) -> Connection:
    """Loads the kubeconfig and its credentials, and gives a credential plugin `timeout` seconds.

    No API request is made. Raises BadInput or CannotDiagnose.
    """
    # The official client takes half a second to import, and most commands need no cluster.
    from scheddoctor.connection.client import Client

    return Client(options, timeout)
