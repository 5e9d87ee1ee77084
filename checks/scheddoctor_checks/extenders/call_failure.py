"""How a call fails, by the scheduler's error."""

import re
from enum import Enum, auto


class CallFailure(Enum):
    LOOKUP = auto()
    NO_CONNECTION = auto()
    TIMEOUT = auto()
    SPEAKS_PLAIN = auto()
    SPEAKS_TLS = auto()
    CERTIFICATE = auto()
    STATUS = auto()
    DROPPED = auto()


# Go's errors nest, so the first match counts: a failed lookup may end in "connection refused".
_WORDING = {
    CallFailure.STATUS: r"^code \d+",
    CallFailure.LOOKUP: r"\blookup |no such host",
    CallFailure.NO_CONNECTION: r"dial tcp|connection refused",
    CallFailure.SPEAKS_PLAIN: r"HTTP response to HTTPS client|not look like a TLS handshake|oversized record",
    CallFailure.SPEAKS_TLS: r'malformed HTTP response "\\x1[56]\\x03',
    CallFailure.CERTIFICATE: r"x509: |remote error: tls: ",
    CallFailure.TIMEOUT: r"Client\.Timeout|deadline exceeded|timeout",
    CallFailure.DROPPED: r"EOF|connection reset|broken pipe|server closed|malformed HTTP|stream error",
}


def failure_in(error: str) -> CallFailure | None:
    return next((fault for fault, words in _WORDING.items() if re.search(words, error)), None)
