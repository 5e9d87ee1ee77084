"""Decides from the text around a word whether that word is a name, or a part of one."""

import re

_CONTEXT_LENGTH = 80
_MAX_PORT_DIGITS = 5

_JOINED_BEFORE = re.compile(r"(?:\w[-_.:]+|[/@])$")
_JOINED_AFTER = re.compile(r"[-_./@]+\w|/")
_NAME_LABEL = re.compile(
    r"""(?i)(?:(?:pod|node|name(?:space)?|host|account|user)s?\\?["']?(?:=|: +|[ :]\\?")[\\"']*"""
    r"""|serviceaccounts?:|lookup |://|(?:assigned|bound) \S+ to )$"""
)
"""Matches the end of a text that introduces a name, such as `pod="` or `namespace: `."""
_NAME_SLOT = re.compile(
    # After a log line's key, in a URL, in a failed DNS lookup, and in the message of a binding.
    r"""(?i)(?:(?:pod|node|namespace|host|user)(?:name)?\\?"?(?:=|[ :]{1,2}\\?")[\\"]{0,2}"""
    # In quotes after its kind, and after the name of a quota.
    r"""|(?:claim|volume|class(?:es)?|map|secret|account|queue|container|image|webhook)s?"""
    r"""(?:\.[\w.]{1,80})? \\?"|quota:[ ]"""
    r"|://|lookup (?=\S{1,253} on )"
    r"|(?:assigned|bound) (?:\S{1,320} to )?(?=\S{1,320} to |(?<=to ))|wanted to match )([\w./-]{1,512})"
    # In a ServiceAccount's user name, and in a dialed address.
    r"|serviceaccounts?:([\w.:-]{1,320})|(?:tcp|udp)[46]? ([\w.-]{1,253}):\d"
    # In a taint, an e-mail address, and an Amazon Resource Name.
    r"|taints?:? \{([^{}\n]{1,400})\}|(?<![\w.+-])([\w.+-]{1,64}@[a-z][\w.-]{1,253}\.[a-z]{2,20})\b"
    r"|\barn:([\w:/.-]{1,512})"
    # In an x509 error's list of hosts.
    r"|is valid for ((?:[\w.*-]{1,253}, ){1,99}not [\w.-]{1,253})"
    # A host name with a common top-level domain.
    r"|(?<![\w.-])((?:[\w-]{1,63}+\.){1,9}(?:com|net|org|io|corp|lan|local|internal))(?![\w.(-]*[\w(])"
)
"""Matches a place where only a name can stand, in any letter case. The last matched group is the name."""
_NAMESPACE_AND_NAME = re.compile(r"(?<![\w./-])([a-z0-9-]+)/([a-z0-9-]+)(?![\w/-])")


def name_positions(text: str) -> set[int]:
    """Returns the indexes of the characters that are certainly part of a name."""
    return {
        index for match in _NAME_SLOT.finditer(text) for index in range(*match.span(match.lastindex or 0))
    }


def names_in_pairs(text: str) -> set[str]:
    """Returns both halves of each `namespace/name` in the text."""
    return {name for pair in _NAMESPACE_AND_NAME.findall(text) for name in pair}


def is_in_compound(word: re.Match[str]) -> bool:
    """Returns whether punctuation joins the word to another, as in `web-0`, `acme.com` or a path."""
    before = word.string[max(0, word.start() - 3) : word.start()]
    return bool(_JOINED_BEFORE.search(before) or _JOINED_AFTER.match(word.string, word.end()))


def follows_name_label(word: re.Match[str]) -> bool:
    return bool(_NAME_LABEL.search(word.string, max(0, word.start() - _CONTEXT_LENGTH), word.start()))


def is_key(word: re.Match[str]) -> bool:
    """Returns whether the word stands where YAML or JSON has a key."""
    return word.string.startswith((":", '":'), word.end())


def is_long_number(word: str) -> bool:
    """Returns whether the word is a number with too many digits for a port, such as an account's id."""
    return word.isdecimal() and len(word) > _MAX_PORT_DIGITS


def is_number_used_as_name(number: re.Match[str], text_is_name: bool) -> bool:
    """For a name that reads as a number, returns whether it is that name here.

    Elsewhere the same characters may be a port, a version, a time or a quantity.
    """
    before = number.string[max(0, number.start() - _CONTEXT_LENGTH) : number.start()]
    after = number.string[number.end() : number.end() + _CONTEXT_LENGTH]
    is_in_dotted_number = re.search(r"\d\.$", before) or re.match(r"\.\d+(?![\da-z])", after)
    if is_in_dotted_number:
        return False
    is_in_name_slot = len(before) in name_positions(before + number[0] + after)
    if is_long_number(number[0]) or is_in_name_slot or follows_name_label(number):
        return True
    if before.endswith(":"):  # It is a port, or a part of a time.
        return False
    return text_is_name or bool(re.search(r"[a-z][/_-]$", before) or re.match(r"[_-]\w|/[a-z]", after))
