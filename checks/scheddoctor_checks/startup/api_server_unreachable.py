"""The scheduler cannot connect to the API server."""

from scheddoctor.api import Rule

API_SERVER_UNREACHABLE = Rule(
    "api-server-unreachable",
    """The scheduler cannot connect to the API server.

    The address in its kubeconfig is wrong or down, or the pod network or kube-proxy
    does not carry it to the `kubernetes` Service.
    """,
)
