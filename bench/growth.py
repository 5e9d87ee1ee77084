"""Usage: python -m bench.growth [PODS...]. Prints how CPU time and the report grow with the Pending pods.

It needs no cluster: the pods of a recording are multiplied, and the resulting bundle is diagnosed.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from scheddoctor.sources.bundle import archive
from tests.support.many_pods import GROWTH_CASES, with_many_pods
from tests.support.paths import BUNDLES

_SCHEDDOCTOR = Path(sys.executable).with_name("scheddoctor")


def measure(bundle: archive.Bundle) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bundle.tar.gz")
        path.write_bytes(archive.pack(bundle))
        before = _cpu_seconds_of_children()
        result = subprocess.run([_SCHEDDOCTOR, "diagnose", "--from", path], capture_output=True, text=True)
    assert result.returncode in (0, 1), result.stderr
    return f"{_cpu_seconds_of_children() - before:.1f} s, {len(result.stdout.splitlines())} lines"


def _cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main(numbers: list[int]) -> None:
    print(" | ".join(["Case", *(f"{number} pods" for number in numbers)]))
    for case, (scenario, layout) in GROWTH_CASES.items():
        bundle = archive.read(BUNDLES / f"{scenario}.tar.gz")
        figures = (measure(with_many_pods(bundle, layout, number)) for number in numbers)
        print(" | ".join([case, *figures]), flush=True)


if __name__ == "__main__":
    main([int(word) for word in sys.argv[1:]] or [500, 5000])
