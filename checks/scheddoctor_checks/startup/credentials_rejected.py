"""The API server turns down the scheduler's identity."""

from scheddoctor.api import Rule

CREDENTIALS_REJECTED = Rule(
    "credentials-rejected",
    """The API server turns down the scheduler's identity.

    Its client certificate has expired, or its token or CA is no longer the
    cluster's. kubeadm's certificates last a year. The scheduler reads its kubeconfig
    once, so it fails even after a renewal until it is restarted, and deleting a
    static pod's mirror restarts nothing.
    """,
)
