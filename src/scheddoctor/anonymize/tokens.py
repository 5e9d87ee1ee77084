"""Splits a text into words, IP addresses and certificates, and skips what is known to be public."""

import re

from scheddoctor.knowledge.data import load
from scheddoctor.knowledge.vocabulary import PUBLIC_ROOT_DOMAINS
from scheddoctor.text.scrub import MASK

# In a ResourceQuota, a class's own name comes before this domain, and is not a public subdomain.
_CLASS_DOMAIN = r"(?:storageclass\.storage|deviceclass\.resource)\.k8s\.io"
_SUBDOMAINS = rf"(?:[a-z0-9-]{{1,63}}+\.(?!{_CLASS_DOMAIN})){{0,9}}"
_KUBERNETES_DOMAIN = rf"{_CLASS_DOMAIN}|(?<![\w.-]){_SUBDOMAINS}(?:{PUBLIC_ROOT_DOMAINS})(?![\w.-]*\w)"

_PUBLIC_TEXT = (
    MASK,
    r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|[a-z])",  # A backslash escape
    r"%[0-9A-F]{2}",  # A URL escape
    r"k8s\.io/[\w./@-]{1,200}\.go\b",  # A source file of Kubernetes in a log line
    r"\b[IWEF]\d{4}(?= \d\d:)",  # The level and the date in klog's header
    r"\d{4}-\d\d-\d\dT[\d:.]+Z?",  # A timestamp
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}",  # A UID
    r"[0-9a-f]{32,}",  # A digest
    *load("lookalikes"),  # The images that discovery must recognize as not being schedulers
)
# A term is not a name, even if it shares a word with one: a domain, a Go source file, or a flag.
_TERM = rf"{_KUBERNETES_DOMAIN}|\b\w{{1,80}}+\.go:\d+|(?<![\w-])--[a-z][\w-]*"
# JSON, Go and URLs write the letters of other alphabets as escapes.
_ESCAPED_LETTERS = r"(?:\\u(?!00[0-7]|202[89])[0-9a-fA-F]{4}|\\x[89a-f][0-9a-f]|%[89A-F][0-9A-F])+"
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
            rf"(?P<escaped>{_ESCAPED_LETTERS})",
            *_PUBLIC_TEXT,
            rf"(?P<term>{_TERM})",
            rf"(?P<certificate>{_CERTIFICATE})",
            rf"(?P<address>{_IPV4}|{_IPV6})",
            r"(?P<word>[^\W_]+)",
        ]
    )
)
"""Matches one token. A match without any of the named groups is public."""
WORD = re.compile(r"[^\W_]+")
