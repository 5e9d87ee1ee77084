"""Splits a text into words, IP addresses and certificates, and skips what is known to be public."""

import re

from scheddoctor.knowledge.data import load
from scheddoctor.text.scrub import MASK

_PUBLIC_ROOT_DOMAINS = r"(?:x-)?k8s\.io|kubernetes\.io|(?:volcano|koordinator|karpenter)\.sh|run\.ai"
# In a ResourceQuota, a class's own name comes before this domain, and is not a public subdomain.
_CLASS_DOMAIN = r"(?:storageclass\.storage|deviceclass\.resource)\.k8s\.io"
_SUBDOMAINS = rf"(?:[a-z0-9-]{{1,63}}+\.(?!{_CLASS_DOMAIN})){{0,9}}"
PUBLIC_DOMAIN = rf"{_CLASS_DOMAIN}|(?<![\w.-]){_SUBDOMAINS}(?:{_PUBLIC_ROOT_DOMAINS})(?![\w.-]*\w)"

_PUBLIC_TEXT = (
    MASK,
    r"\\(?:x\w\w|u\w{4}|[a-z])",  # A backslash escape
    r"%[0-9A-F]{2}",  # A URL escape
    r"k8s\.io/[\w./@-]{1,200}\.go\b|\b\w+\.go:\d+",  # A Go source file in a log line
    PUBLIC_DOMAIN,
    r"\d{4}-\d\d-\d\dT[\d:.]+Z?",  # A timestamp
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}",  # A UID
    r"[0-9a-f]{32,}",  # A digest
    r"(?<![\w-])--[a-z][\w-]*",  # A flag's name
    *load("lookalikes"),  # The images that discovery must recognize as not being schedulers
)
_CERTIFICATE = r"-----BEGIN (?s:.*?)(?:-----END [A-Z ]*-----|\Z)"
# Host names such as ip-10-0-0-1 write the address with hyphens.
_IPV4 = r"(?<![\d.])\d{1,3}(?P<separator>[.-])\d{1,3}(?:(?P=separator)\d{1,3}){2}(?![a-z\d])"
_IPV6 = (
    r"(?<![\w:])(?i:(?=[0-9a-f:]{0,39}::|(?:[0-9a-f]{1,4}:){7})[0-9a-f]{0,4}(?::[0-9a-f]{0,4}){2,7}"
    r"(?<![0-9a-f]:))(?!\w)"
)

TOKEN = re.compile(
    "|".join(
        [
            *_PUBLIC_TEXT,
            rf"(?P<certificate>{_CERTIFICATE})",
            rf"(?P<address>{_IPV4}|{_IPV6})",
            r"(?P<word>[A-Za-z0-9]+)",
        ]
    )
)
"""Matches one token. A match with none of the groups `certificate`, `address` and `word` is public."""
