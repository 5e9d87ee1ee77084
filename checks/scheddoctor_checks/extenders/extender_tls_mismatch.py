"""The scheduler and an extender disagree about TLS."""

from scheddoctor.api import Rule

EXTENDER_TLS_MISMATCH = Rule(
    "extender-tls-mismatch",
    """The scheduler and an extender disagree about TLS.

    One speaks TLS and the other plain HTTP, or one rejects the other's certificate.
    The scheme of `urlPrefix` decides whether the scheduler uses TLS, and `tlsConfig`
    whom it trusts. `enableHTTPS` does not change the scheme: with no CA, it turns
    verification off.
    """,
)
