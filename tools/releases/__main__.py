"""Writes src/scheddoctor/knowledge/releases.yaml from real kube-scheduler binaries.

Install the builds that input.yaml lists with `lab/cluster.sh install VERSION...` first.
"""

from pathlib import Path

import yaml

from .measure import measure
from .render import render

_HERE = Path(__file__).parent
_INPUT = _HERE / "input.yaml"
_OUTPUT = _HERE.parents[1] / "src/scheddoctor/knowledge/releases.yaml"


def main() -> None:
    inputs = yaml.safe_load(_INPUT.read_text())
    builds = {int(build.split(".")[1]): build for build in inputs["builds"]}
    measurements = measure(builds, inputs["candidates"])
    _OUTPUT.write_text(render(measurements, builds, inputs))


if __name__ == "__main__":
    main()
