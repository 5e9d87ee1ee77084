"""python -m bench NODES PENDING FOLDER: prints the figures, and leaves the reports in the folder."""

import os
import statistics
import sys
import time
from pathlib import Path

from bench.fill import Filler
from bench.relay import relayed
from tests.scenarios.leases import lease_of_default_scheduler
from tests.scenarios.parts import edit_stock
from tests.support.lab import NEWEST, STOCK_MANIFEST, STOCK_POD, Lab, run, wait_for

DIAGNOSE = (Path(sys.executable).with_name("scheddoctor"), "diagnose", "--pending-for=0s")
_TIMER = Path(__file__).with_name("timer.py")
PENDING = ("kubectl", "get", "pods", "-A", "--field-selector=status.phase=Pending")


def measure(lab, *command, runs=3, output=os.devnull):
    """The median of the seconds, and the most memory in MB."""
    seconds, memory = [], []
    for _ in range(runs):
        taken, peak, status = run(sys.executable, "-S", _TIMER, output, *command, env=lab.env).split()
        assert status in ("0", "1"), command
        seconds.append(float(taken))
        memory.append(int(peak) * 1024 / 1e6)
    return statistics.median(seconds), max(memory)


def small(lab, folder):
    lease_of_default_scheduler(lab)
    print(f"--help: {measure(lab, DIAGNOSE[0], '--help', runs=5)[0]:.2f} s")
    print(f"One node, one fault: {measure(lab, *DIAGNOSE, runs=5)[0]:.2f} s")
    copy, times = folder / "kubeconfig", []
    for delay in (0, 0.1):
        with relayed(lab.kubeconfig, copy, delay):
            times.append(measure(lab, *DIAGNOSE, f"--kubeconfig={copy}")[0])
    print(f"100 ms of latency: {times[1] - times[0]:.2f} s more")


def large(lab, folder, name, kubectl, all_pods):
    seconds, memory = measure(lab, *DIAGNOSE, output=folder / f"{name}.txt")
    theirs = measure(lab, *kubectl, runs=1)[0]
    copy, saved = folder / "kubeconfig", folder / f"{name}.tar.gz"
    with relayed(lab.kubeconfig, copy) as sizes:
        measure(lab, *DIAGNOSE, f"--kubeconfig={copy}", runs=1)
    measure(lab, *DIAGNOSE, "--save", saved, runs=1)
    print(
        f"{name}: {seconds:.2f} s, {seconds / theirs:.2f} of kubectl's {theirs:.1f} s; "
        f"{memory:.0f} MB of memory; read {sum(sizes) / 1e6:.1f} MB, "
        f"{sum(sizes) / all_pods:.1%} of a full pod list; "
        f"bundle {saved.stat().st_size / 1e6:.2f} MB"
    )


def main(nodes, pending, folder):
    folder.mkdir(parents=True, exist_ok=True)
    lab = Lab(NEWEST)
    lab.up()
    try:
        small(lab, folder)
        lab.reset()
        edit_stock(lab, "--frobnicate")
        lab.wait_for_crash(STOCK_POD)
        filler = Filler(lab.kubeconfig, nodes)
        filler.fill(pending)
        all_pods = filler.bytes_of_all_pods()
        print(f"{nodes} nodes and {pending} Pending pods; a full pod list is {all_pods / 1e6:.0f} MB")
        large(lab, folder, "dead", PENDING, all_pods)

        def all_refused():
            time.sleep(10)
            waiting = lab.kubectl(
                "get", "--raw", "/api/v1/pods?resourceVersion=0&fieldSelector=spec.nodeName="
            )
            return waiting.count('"reason":"Unschedulable"') == pending

        lab.on_node(f"cp /run/pristine/manifests/kube-scheduler.yaml {STOCK_MANIFEST}")
        wait_for("the scheduler to refuse every pod", all_refused, 3600)
        large(lab, folder, "no-fit", PENDING[:4], all_pods)
    finally:
        (folder / "kubeconfig").unlink(missing_ok=True)
        lab.down()


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
