"""Masks secrets in free text: logs, messages and config files.

Any pod can write such text, so matching must take linear time. Each repeat in these patterns is therefore
bounded, except where no later match attempt can read the same characters again.
"""

import re
from functools import lru_cache

MASK = "<redacted>"

_KEY_KINDS = (
    "api|access|account|app|auth|client|encryption|licen[cs]e|master|private|secret|session|shared|signing"
)
_PASSWORD = r"(?:passw(?:or)?ds?|passphrase|(?<!by)(?<!com)pass|pwd)"
_SECRET_WORD = (
    rf"(?:{_PASSWORD}|(?<![a-z])auth|authorization|secret|tokens?|credentials?|cookie|signature"
    rf"|(?:{_KEY_KINDS})[-_]?key|key[-_]?data|tls\.key)"
)
# A name must end in such a word, so the values of `tokenFile` and `secretName` are kept.
_SECRET_END = rf"{_SECRET_WORD}(?:[-_]?(?:value|data|string|hash|b(?:ase)?64|\d{{1,9}}))?"
# The last part of a path does not count as a name.
_NAME = rf"(?<![\w/.-])[\w.-]{{0,80}}{_SECRET_END}"
_QUOTE = r"""(?:\\{0,8}+["'])?+"""
_IS = rf"{_QUOTE}[ \t]{{0,80}}+(?:=>|[:=])[ \t]{{0,80}}+"
_TAG = r"(?:(?:!!|&)\w{1,40} ){0,2}+"  # A YAML tag or anchor before the value.
_NO_VALUE = r"(?![|>][-+]?\s|[\[{]|#\s|(?:true|false|null|nil|Unauthorized)(?![^\s,}\]\\\"]))"
_PLAIN = r"""[^\s"'\\,&;}\]]"""
# A quote or a separator is part of the value, unless it ends a string or starts the next pair.
_BARE = rf"""{_PLAIN}(?:{_PLAIN}|["',&;](?=\w[\w.-]{{0,80}}+(?![=:])))*+"""
_QUOTED = r"""(?<=[^\\]")(?:[^"\\\n]|\\.)++|(?<=\\")(?:[^"\\\n]|\\++(?!"))++|(?<=')(?:[^'\n]|'')++"""
_VALUE = rf"(?:{_QUOTED}|{_NO_VALUE}{_BARE})"
_TOKEN_PREFIX = (
    r"A[KS]IA(?=[A-Z0-9]{16}\b)|AIza|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|hv[sb]\.|ya29\.|sha256~"
    r"|sk-(?:proj|ant)-|[sr]k_live_"
)
# Up to the value of a YAML key that is a secret's name, or a `value` under any `name`.
_YAML_KEY = (
    r"^(?P<pair>[ -]{0,200}+name: .{1,256}+\n)?(?P<indent>[ \t]{0,200}+)(?:- )?"
    rf"(?(pair)value|{_NAME})"
)
_GAP = r"(?:[\s,+-]|\\{1,8}[nt]){1,80}+"
_PAIR = rf"(?:\bname{_IS}{_QUOTE}[\w./-]{{1,256}}+|\bkey{_IS}{_QUOTE}{_NAME}){_QUOTE}{_GAP}{_QUOTE}value"
# These only look like a name and its value: an account, a taint, a host, and one of Go's chained errors.
_INNOCENT = (
    r"system:serviceaccounts?:[\w.:-]{1,320}|taints?:? \{[\w./-]{1,320}: [\w.-]{0,63}\}|tcp [\w.-]{1,253}:\d"
    r"|(?<=[a-z] )(?:auth(?:orization)?|secret|tokens?|credentials?|cookie|signature):"
    r"(?= (?-i:[A-Za-z][a-z]{0,19}):? \S)"
)


def _compile(*patterns: str) -> list[re.Pattern[str]]:
    """In a match, group 1 is kept and the rest is masked. A match without group 1 is left unchanged."""
    return [re.compile(pattern) for pattern in patterns]


_BY_FORM = _compile(
    r"()-----BEGIN [A-Z ]{0,40}PRIVATE KEY-----(?s:.*?)(?:-----END [A-Z ]{0,40}PRIVATE KEY-----|\Z)",
    r"()LS0tLS1CRUdJTi[\w+/=]{20,}",  # PEM, in base64
    r"()\beyJ(?:(?!-eyJ)[\w-]){8,}+\.[\w-]{8,}+\.[\w-]*",
    rf"()\b(?:{_TOKEN_PREFIX})[\w.-]{{16,}}",
    r"(hooks\.slack\.com/services/)[\w/]+",
    r"(://)(?:[^\s/\"]+|[^\s/\":]++:(?!\d{1,5}/)[^\s\"@]{1,256}+)(?=@)",
    r"((?<![\w/.:-])[\w.-]++:)[^\s\"'@/]{1,256}+(?=@(?!sha\d{1,3}:)\w)",  # A DSN with no scheme
    rf"(?i)([?&](?:key|sig|code)=){_BARE}",
    r"(\b(?:Bearer|Basic|bearer(?= [a-zA-Z]{0,80}\d)"
    r"|(?i:authorization: {0,8}(?:bearer|basic|token|apikey|negotiate|ntlm))) )[\w.~+/=-]{8,}",
    # curl's user:password options.
    rf"((?<!\S)(?:-[uU] ?|--(?:proxy-)?user[ =]){_QUOTE}(?!system:)[\w.@-]{{1,80}}+:)(?!//)[^\s\"'\\]+",
)
_BY_NAME = _compile(
    # YAML: a list below its key, a text below its key, and the rest of the key's line.
    rf"(?im)({_YAML_KEY}:[ \t]{{0,80}}+\r?\n(?P<inner>(?P=indent) {{0,80}}+)- )(?![\w-]{{1,80}}:\s)"
    r"[^\r\n]+(?:\r?\n(?P=inner)[- ] [^\r\n]*)*",
    rf"(?im)({_YAML_KEY}:[ \t]{{0,80}}+{_TAG}(?P<block>[|>][-+]?)?\r?\n(?P<inner>(?P=indent) {{1,80}}+))"
    r"(?(block)|(?![\w\"'./-]{1,80}:\s|- |[#\[{]))\S[^\r\n]*(?:[\r\n]{1,80}+(?P=inner)[^\r\n]+)*",
    rf"""(?im)({_YAML_KEY}(?::[ \t]{{1,80}}+{_TAG}|=))(?!["'|>\s]|{MASK}){_NO_VALUE}[^\r\n]*[^\s,}}\]]""",
    # An environment variable's value is masked whatever its name.
    rf"(?i)((?:{_PAIR}|\benv\[\d{{1,4}}\]\.value: Invalid value){_IS}{_QUOTE})"
    rf"""(?:{_QUOTED}|(?<!["']){_NO_VALUE}(?!["'\\])(?:(?!, ?ValueFrom)[^\r\n"}}\]])+)""",
    rf"""(?i)(\bvalue{_IS}\\{{0,8}}")(?:{_QUOTED})(?={_QUOTE},\s{{0,80}}{_QUOTE}name{_IS})""",
    rf"(?i)({_NAME}{_IS}(?:\[\]\w{{1,20}}\{{|\[|\{{(?=\d)))(?!\s{{0,200}}[\[\]{{}}])"
    r'(?:"(?:[^"\\\n]|\\.){0,4096}+"|[^\[\]{}])++',  # A list, or Go's bytes
    rf"(?i)(<{_NAME}>)[^<]++(?=</)",
    rf"(?i){_INNOCENT}|((?:{_NAME}|(?<=/){_PASSWORD}(?==)){_IS}{_TAG}{_QUOTE}){_VALUE}",
    rf"(?i)((?<!\S)--[\w.-]{{0,80}}{_SECRET_END}[ \t]{{1,80}}+{_QUOTE})(?!-){_VALUE}",
    r"(?i)(\b(?:password|token) (?:is )?"
    rf"""(?:\\{{0,8}}["']|(?=[a-z-]{{0,80}}\d\S{{3}}|[a-z-]{{4,80}}\d))){_VALUE}""",
)
# Most texts hold no secret. These two patterns rule that out quickly.
_MAY_HAVE_FORM = re.compile(
    rf"PRIVATE KEY|eyJ|LS0tLS1|[@?]|-[uU]|[Bb]earer|Basic|slack|(?i:authorization)|{_TOKEN_PREFIX}"
)
_MAY_HAVE_NAME = re.compile(r"pass|pwd|auth|secret|token|credential|cookie|signature|key|value")
_JSON_KEY = re.compile(r'(\\*")\s*:\s*\[?$')
_BASE64 = re.compile(r"[A-Za-z0-9+/]{40,}={0,2}")


@lru_cache(maxsize=256)  # Many pods get the same message, and a bundle is scrubbed as it is read and asked.
def scrub(text: str) -> str:
    for pattern in _BY_FORM if _MAY_HAVE_FORM.search(text) else ():
        text = pattern.sub(_masked, text)
    for pattern in _BY_NAME if _MAY_HAVE_NAME.search(text.lower()) else ():
        text = pattern.sub(_masked, text)
    return _BASE64.sub(lambda match: MASK if _is_random(match[0]) else match[0], text)


def names_a_secret(key: str) -> bool:
    return MASK in scrub(f"{key}=x")


def _masked(match: re.Match[str]) -> str:
    if match[1] is None:
        return match[0]
    quote = key[1] if (key := _JSON_KEY.search(match[1])) else ""  # JSON must still parse.
    return f"{match[1]}{quote}{MASK}{quote}"


def may_quote_a_command(message: str) -> bool:
    """Returns whether a kubelet message may contain a container's command or its output."""
    return bool(re.search(r"\b[Ee]xec\b|probe (failed|errored)|[Hh]ook\b", message))


def _is_random(run: str) -> bool:
    """Returns whether base64 text looks like a key. A path has more slashes, and a digest has one case."""
    mixed = not (run.islower() or run.isupper()) and sum(map(str.isdigit, run)) > 1
    return mixed and run.count("/") * 10 < len(run) and not run.isdigit()
