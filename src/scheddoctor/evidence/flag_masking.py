"""Masks the values in a command line that diagnosis does not need, there and in a text that quotes it.

A mask always stands for one run of characters, and nothing around it changes. A fix relies on that to edit
the real command, whose values it does not know.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from scheddoctor.config import command_line
from scheddoctor.knowledge import releases
from scheddoctor.knowledge.products import product_flags
from scheddoctor.knowledge.vocabulary import message_words, public_words
from scheddoctor.text.scrub import MASK, names_a_secret, scrub
from scheddoctor.text.spelling import nearest

_Span = tuple[int, int]

_HARMLESS_VALUE = re.compile(
    r"(?i:true|false)?|\d{1,3}(?:ms|[smh])?"
    r"|\$(?:[A-Z_]+|[@*\d]|\(\w+\)|\{\w+\})"  # A variable's name
    r"|[\w./-]{1,200}\.(?:ya?ml|json|conf|config|cfg)|(?:/[\w.-]+){0,9}/(?:kube)?config"
)
_LONGEST_SHORT_WORD = 4
_DASHES = "[-\u2013\u2014]"
_FLAG = re.compile(
    rf"""["']?(?P<dashes>{_DASHES}{{1,3}})(?P<name>[A-Za-z][\w.-]{{0,63}})(?P<end>=|["']?\Z)"""
)
_ASSIGNMENT = re.compile(r"""["']?(?P<name>[A-Za-z_][\w.-]{0,63})=(?!=*["']?\Z)""")
_OPERATOR = re.compile(rf"\#[ \t]*|[\d&]?(?:(?!{MASK})[<>])+[&|]?[ \t]*")
_PROGRAM = re.compile(r"(?:[\w./-]*/)?(?:(?:ba|da|a)?sh|hyperkube|kube-scheduler)")

_FLAG_IN_TEXT = re.compile(
    r"""(?: (?<![\w-]) | (?<=\\[nt]) ) (?P<dashes>--?) (?P<name>[A-Za-z][\w.-]{0,63}+)
    (?: (?P<equals> = | \\?"[ ]value= | ","value": )  # Also klog's flag="--name" value="...", and its JSON
      | [ ]
      | \\?",?[ ]?(?=\\?")                            # The next item of a list
    )
    (?: "(?!,"|[}\]]) (?P<quoted> (?:[^"\\\n] | \\.)*+ ) (?!":)
      | \\" (?P<escaped> (?:[^"\\\n] | \\\\\\["\\] | \\[^"\n])*+ )
      | ' (?P<single> [^'\n]*+ )
      | (?P<bare> (?:[^\s"'\\] | '(?=\w))++ )
    )""",
    re.VERBOSE,
)


def mask_command(argv: Sequence[str]) -> tuple[list[str], list[str]]:
    """Returns the masked command, in which each item keeps its index, and the values that were masked."""
    masked, values = [], []
    for element, spans in zip(argv, _spans_to_mask(argv), strict=True):
        values += [element[start:end] for start, end in spans]
        for start, end in reversed(spans):
            element = element[:start] + MASK + element[end:]
        masked.append(scrub(element))
    return masked, values


def mask_flags_in_text(text: str) -> str:
    """Masks the same flags' values in a log or a message."""
    pieces, copied, position = [], 0, 0
    while match := _FLAG_IN_TEXT.search(text, position):
        # What follows a space may be the next flag, and not a value.
        position = match.end() if match["equals"] else match.end("name")
        if length := _length_to_mask(match):
            start = match.start(str(match.lastgroup))
            pieces += [text[copied:start], MASK]
            copied = position = start + length
    return "".join([*pieces, text[copied:]])


def _is_harmless_word(word: str) -> bool:
    """Returns whether a word is too short to be a secret, or is made only of public words."""
    if len(word) <= _LONGEST_SHORT_WORD or _HARMLESS_VALUE.fullmatch(word):
        return True
    return all(part in public_words() for part in re.split(r"[ ./_-]+", word.lower()) if part)


def is_ordinary_word(word: str) -> bool:
    """Like `_is_harmless_word`, but for a word in a log or a message, which may be part of a sentence."""
    return _is_harmless_word(word) or word.lower() in message_words()


def _length_to_mask(match: re.Match[str]) -> int:
    value = match["bare"].rstrip(",.:;)]") if match["bare"] else match[str(match.lastgroup)]
    # Without an equals sign, the next word may be another flag, or the rest of a sentence.
    if not match["equals"] and (match["dashes"] == "-" or value.startswith("-") or is_ordinary_word(value)):
        return 0
    return 0 if _keeps_value(match["name"], value) else len(value)


def _keeps_value(flag_name: str, value: str) -> bool:
    if value.lower() in ("true", "false", ""):
        return True
    if names_a_secret(flag_name):
        return False
    return bool(_HARMLESS_VALUE.fullmatch(value)) or _is_known_flag(flag_name)


@cache
def _known_flags() -> frozenset[str]:
    return frozenset(name for name in (*releases.flags(), *product_flags()) if not names_a_secret(name))


@lru_cache(maxsize=1024)
def _is_known_flag(written: str) -> bool:
    """A known flag may be misspelt, or lack a word. One with a word added, as `--master-key`, is another."""
    name = written.replace("_", "-")
    if name in _known_flags() or nearest(name, _known_flags()):
        return True
    return name in _flags_without_a_word()


@cache
def _flags_without_a_word() -> frozenset[str]:
    """Only a word in the middle may be missing: `--tls-cert` may hold what `--tls-cert-file` only names."""
    return frozenset(
        "-".join(words[:index] + words[index + 1 :])
        for words in (flag.split("-") for flag in _known_flags())
        for index in range(1, len(words) - 1)
    )


def _spans_to_mask(argv: Sequence[str]) -> Iterator[list[_Span]]:
    """Yields, for each item of argv, the parts of it to mask."""
    command = command_line.parse(argv)
    flag_words = {flag.words[0].text for flag in command.flags}
    binary = command.binary.text if command.binary else ""
    script_index = command_line.script_index(argv)
    waiting_flag = ""  # The flag whose value the next word is.
    for index, element in enumerate(argv):
        is_script = index == script_index
        if is_script:
            waiting_flag = ""
        spans = []
        for start, end in _word_spans(element, is_script=is_script, waiting_flag=waiting_flag):
            word = element[start:end]
            if word in ("", "--"):
                waiting_flag = ""
            elif flag := _flag_in(word, flag_words):
                has_value = flag["end"] == "="
                waiting_flag = flag["name"] if _takes_next_word(flag, flag_words) else ""
                if has_value and not _keeps_value(flag["name"], _unquoted(word[flag.end() :])):
                    spans.append(_value_span(word, start, flag.end()))
            else:
                is_binary = _unquoted(word) == binary or (index, start) == (0, 0)
                spans += _other_word_spans(word, start, waiting_flag, is_binary=is_binary)
                waiting_flag = ""
        yield spans


def _word_spans(element: str, *, is_script: bool, waiting_flag: str) -> Iterator[_Span]:
    """Yields the words of one item of argv. An empty span marks the end of a shell command."""
    if not is_script and command_line.has_several_words(element):
        yield from (word.span() for word in re.finditer(r"""(?:"[^"]*"|'[^']*'|\S)+""", element))
    elif not is_script and (waiting_flag or _FLAG.match(element) or not re.search(r"\s", element)):
        yield 0, len(element)
    else:
        for token in command_line.SHELL_TOKEN.finditer(element):
            if token["word"]:
                yield token.span()
            elif token[0] != "\\\n":
                operator = _OPERATOR.match(token[0])
                yield token.end(), token.end()
                yield token.start() + operator.end() if operator else token.end(), token.end()


def _flag_in(word: str, flag_words: set[str]) -> re.Match[str] | None:
    """In another program's command, one dash may be followed by a value, as in `mysql -pSECRET`."""
    flag = _FLAG.match(word)
    is_doubtful = flag and flag["dashes"] == "-" and flag["end"] != "=" and len(flag["name"]) > 1
    return None if is_doubtful and word not in flag_words else flag


def _takes_next_word(flag: re.Match[str], flag_words: set[str]) -> bool:
    """The word after another program's short option, as in `tee -a FILE`, counts as an argument."""
    is_short_option = flag["dashes"] == "-" and flag.string not in flag_words
    return not (flag["end"] == "=" or is_short_option or flag["name"] in releases.boolean_flags())


def _other_word_spans(word: str, start: int, waiting_flag: str, *, is_binary: bool) -> list[_Span]:
    """Handles a word that is not a flag: a flag's value, an assignment, a program or an argument."""
    text = _unquoted(word)
    if waiting_flag:
        is_kept = is_binary or _keeps_value(waiting_flag, text)
    elif assignment := _ASSIGNMENT.match(word):
        is_kept = _keeps_value(assignment["name"], _unquoted(word[assignment.end() :]))
        return [] if is_kept else [_value_span(word, start, assignment.end())]
    else:
        is_kept = is_binary or bool(_PROGRAM.fullmatch(text)) or _is_harmless_word(text)
    return [] if is_kept else [(start, start + len(word))]


def _value_span(word: str, start: int, value_offset: int) -> _Span:
    """If a quote opens before the name, the one that closes it stays, or else the whole word is masked."""
    if word[0] not in "\"'":
        return start + value_offset, start + len(word)
    if len(word) > value_offset and word[-1] == word[0]:
        return start + value_offset, start + len(word) - 1
    return start, start + len(word)


def _unquoted(word: str) -> str:
    return word.strip("\"'")
