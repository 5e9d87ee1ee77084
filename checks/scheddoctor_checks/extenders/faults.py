"""How a call fails, by the scheduler's error."""

import re
from enum import Enum, auto


class Fault(Enum):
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
    Fault.STATUS: r"^code \d+",
    Fault.LOOKUP: r"\blookup |no such host",
    Fault.NO_CONNECTION: r"dial tcp|connection refused",
    Fault.SPEAKS_PLAIN: r"HTTP response to HTTPS client|not look like a TLS handshake|oversized record",
    Fault.SPEAKS_TLS: r'malformed HTTP response "\\x1[56]\\x03',
    Fault.CERTIFICATE: r"x509: |remote error: tls: ",
    Fault.TIMEOUT: r"Client\.Timeout|deadline exceeded|timeout",
    Fault.DROPPED: r"EOF|connection reset|broken pipe|server closed|malformed HTTP|stream error",
}


def fault_in(error: str) -> Fault | None:
    return next((fault for fault, words in _WORDING.items() if re.search(words, error)), None)
