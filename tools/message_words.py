"""Writes src/scheddoctor/knowledge/message_words.yaml from the sentences in real Kubernetes binaries.

Install the builds below with `lab/cluster.sh install VERSION...` first.
"""

import re
import textwrap
from collections import defaultdict
from pathlib import Path

from tools.releases.measure import find_binaries

_BUILDS = {23: "1.23.6", 34: "1.34.3"}
_PROGRAMS = ("kube-scheduler", "kube-controller-manager", "kube-apiserver", "kubelet")
_OUTPUT = Path(__file__).parents[1] / "src/scheddoctor/knowledge/message_words.yaml"
_SENTENCE = re.compile(rb"(?: [A-Za-z][a-z]{1,19}[,:.]?){2,}(?= )")
_FEWEST_NEIGHBORS = 2
_FEWEST_NEIGHBORS_OF_A_COMPOUND = 6


def main() -> None:
    neighbors: dict[str, set[str]] = defaultdict(set)
    for scheduler in find_binaries(_BUILDS).values():
        for program in _PROGRAMS:
            for sentence in set(_SENTENCE.findall(scheduler.with_name(program).read_bytes())):
                words = re.findall("[a-z]+", sentence.decode().lower())
                for index, word in enumerate(words):
                    neighbors[word].add(" ".join(words[max(0, index - 1) : index + 2]))
    counts = {word: len(found) for word, found in neighbors.items() if len(found) >= _FEWEST_NEIGHBORS}
    text = " ".join(sorted(word for word in counts if not _is_two_strings(word, counts)))
    lines = textwrap.fill(text, 120, initial_indent="  ", subsequent_indent="  ")
    source = f"{', '.join(_PROGRAMS)} {' and '.join(_BUILDS.values())}"
    _OUTPUT.write_text(f"# Written by `make knowledge`, from the sentences in\n# {source}.\n>-\n{lines}\n")


def _is_two_strings(word: str, counts: dict[str, int]) -> bool:
    """Go stores its strings with nothing between them, which joins the words at their ends."""
    halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
    is_compound = any(first in counts and second in counts for first, second in halves)
    return is_compound and counts[word] < _FEWEST_NEIGHBORS_OF_A_COMPOUND


if __name__ == "__main__":
    main()
