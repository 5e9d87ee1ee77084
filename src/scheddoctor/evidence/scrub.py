"""Masks secrets in free text: logs, messages, flags and config files."""

import re

MASK = "<redacted>"

_KEY_KINDS = (
    "api|access|account|app|auth|client|encryption|licen[cs]e|master|private|secret|session|shared|signing"
)
_SECRET_WORD = (
    r"(?:passw(?:or)?d|passphrase|(?<![a-z])(?:pass|pwd|auth)|secret|token|credentials?|cookie|signature"
    rf"|(?:{_KEY_KINDS})[-_]?key|key[-_]?data)"
)
# The name must end in the word, so `tokenFile` and `secretName` stay.
_SECRET_END = rf"{_SECRET_WORD}(?:[-_]?(?:value|data|string|hash|b(?:ase)?64|\d+))?"
# A path that ends in it is no name.
_NAME = rf"(?<![\w/.-])[\w.-]{{0,80}}{_SECRET_END}"
_BARE = r"""[^\s"'\\,&;}\]]+"""
_VALUE = rf"""(?:(?<=")[^"\\\n]+(?:\\[^"\n][^"\\\n]*)*|(?<=')[^'\n]+|{_BARE})"""
_QUOTE = r"""(?:\\*["'])?"""
_TOKEN_PREFIX = (
    r"A[KS]IA(?=[A-Z0-9]{16}\b)|AIza|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|hv[sb]\.|ya29\.|sha256~"
)

_ANY_SECRET = re.compile(rf"(?i:{_SECRET_WORD}|bearer|basic)|PRIVATE KEY|eyJ|LS0tLS1|[@?]|{_TOKEN_PREFIX}")
_SECRET_FLAG = re.compile(rf"(?i)--?[\w.-]*{_SECRET_END}")
# Each keeps its first group and masks the rest of the match.
_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        r"()-----BEGIN [A-Z ]*PRIVATE KEY-----(?s:.*?)(?:-----END [A-Z ]*PRIVATE KEY-----|\Z)",
        r"()LS0tLS1CRUdJTi[\w+/=]{20,}",  # PEM, in base64
        r"()\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*",
        rf"()\b(?:{_TOKEN_PREFIX})[\w.-]{{16,}}",
        r"(://)(?:[^\s/\"]+|[^\s/\":]+:(?!\d+/)[^\s\"@]+)(?=@)",
        r"((?<![\w/.:-])[\w.-]+:)[^\s\"'@/]+(?=@(?!sha\d+:)\w)",  # A DSN with no scheme
        rf"(?i)([?&](?:key|sig|code)=){_BARE}",
        r"(\b(?:Bearer|Basic|(?i:authorization: *(?:bearer|basic|token|apikey))) )[\w.~+/=-]{8,}",
        # A YAML value on the indented lines below its key, and one that is the rest of its line.
        rf"(?im)(^( *)(?:- )?{_NAME}:[ \t]*(?:[|>][-+]?)?\r?\n\2 +)(?![\w-]+:\s)"
        r"\S[^\r\n]*(?:\r?\n\2 +\S[^\r\n]*)*",
        rf"""(?im)(^[ \t]*(?:- )?{_NAME}(?::[ \t]+|=))(?!["'|>\[{{\s]|{MASK})[^\r\n]*[^\s,}}\]]""",
        rf"(?i)({_NAME}{_QUOTE}[:=] ?(?:\[\]\w+)?[\[{{])(?:0x)?\d[\da-fx, ]*",  # Go's bytes
        rf"(?i)({_NAME}{_QUOTE}[ \t]*[:=][ \t]*{_QUOTE})(?![|>][-+]?\s|[\[{{]){_VALUE}",
        rf"(?i)((?<!\S)--[\w.-]*{_SECRET_END}[ \t]+{_QUOTE})(?!-){_VALUE}",
        rf"""(?i)(\b(?:password|token) (?:is )?(?:\\*["']|(?=[a-z-]*\d\S{{3}}|[a-z-]{{4,}}\d))){_VALUE}""",
    )
]
_BASE64 = re.compile(r"[A-Za-z0-9+/]{40,}={0,2}")


def scrub(text: str) -> str:
    for pattern in _PATTERNS if _ANY_SECRET.search(text) else ():
        text = pattern.sub(rf"\1{MASK}", text)
    return _BASE64.sub(lambda match: MASK if _is_random(match[0]) else match[0], text)


def may_quote_a_command(message: str) -> bool:
    """For the kubelet's words on a container, which have its command or that command's output."""
    return bool(re.search(r"\b[Ee]xec\b|probe (failed|errored)|[Hh]ook\b", message))


def _is_random(run: str) -> bool:
    """A piece of a key has no name beside it. A path has more slashes, and a digest has one case."""
    mixed = not (run.islower() or run.isupper()) and sum(map(str.isdigit, run)) > 1
    return mixed and run.count("/") * 10 < len(run) and not run.isdigit()


def scrub_argv(argv: list[str]) -> list[str]:
    """Keeps every position, so that a patch can address an element by its index."""
    scrubbed = []
    for before, word in zip(["", *argv], argv, strict=False):
        flag, equals, _ = word.partition("=")
        if _SECRET_FLAG.fullmatch(before) and not word.startswith("-"):
            scrubbed.append(MASK)
        elif equals and _SECRET_FLAG.fullmatch(flag):
            scrubbed.append(f"{flag}={MASK}")
        else:
            scrubbed.append(scrub(word))
    return scrubbed
