"""Classifies the error that a scheduler reports for a failed call to an extender."""

import re
from enum import Enum, auto


class CallFailure(Enum):
    LOOKUP = auto()
    """The extender's host name does not resolve."""
    NO_CONNECTION = auto()
    """The TCP connection is refused, or is never established."""
    TIMEOUT = auto()
    """No reply arrives in time. The error does not say whether a connection was made."""
    SPEAKS_PLAIN = auto()
    """The URL says https, but the extender serves plain HTTP."""
    SPEAKS_TLS = auto()
    """The URL says http, but the extender serves TLS."""
    CERTIFICATE = auto()
    """One side rejects the other's certificate."""
    STATUS = auto()
    """The extender replies with an HTTP status other than 200."""
    DROPPED = auto()
    """The extender closes the connection without a valid HTTP reply."""


# Go's errors nest, so the order matters: a failed lookup may end in "connection refused".
_ERROR_PATTERNS = {
    CallFailure.STATUS: r"^code \d+",
    CallFailure.LOOKUP: r"\blookup |no such host",
    CallFailure.NO_CONNECTION: r"dial tcp|connection refused",
    CallFailure.SPEAKS_PLAIN: r"HTTP response to HTTPS client|not look like a TLS handshake|oversized record",
    CallFailure.SPEAKS_TLS: r'malformed HTTP response "\\x1[56]\\x03',
    CallFailure.CERTIFICATE: r"x509: |remote error: tls: ",
    CallFailure.TIMEOUT: r"Client\.Timeout|deadline exceeded|timeout",
    CallFailure.DROPPED: r"EOF|connection reset|broken pipe|server closed|malformed HTTP|stream error",
}


def classify_error(error: str) -> CallFailure | None:
    """Return the kind of failure that the scheduler's error describes, or None if it is not recognised."""
    for failure, pattern in _ERROR_PATTERNS.items():
        if re.search(pattern, error):
            return failure
    return None
