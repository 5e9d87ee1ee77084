"""Collects from a lab cluster, with kubectl alone, the files that a customer would attach to a ticket."""

import subprocess
import tarfile

_KINDS = "pods,deployments,daemonsets,statefulsets,configmaps,leases,endpoints,services,events,nodes"


def collect(lab, archive):
    folder = archive.parent / "attached"
    (folder / "logs").mkdir(parents=True)
    lab.kubectl("cluster-info", "dump", "-A", f"--output-directory={folder / 'dump'}")
    outputs = {
        "dump.txt": ("cluster-info", "dump", "-A"),
        "dump-yaml.txt": ("cluster-info", "dump", "-A", "-o", "yaml"),
        "dump-default.txt": ("cluster-info", "dump"),
        "get.yaml": ("get", _KINDS, "-A", "-o", "yaml"),
        "pods.json": ("get", "pods", "-A", "-o", "json"),
        "describe.txt": ("describe", "pods", "-A"),
    }
    for name, arguments in outputs.items():
        (folder / name).write_text(lab.kubectl(*arguments))
    for pod in lab.get("pods", "-A"):
        name = pod["metadata"]["name"]
        command = ["kubectl", "logs", "-n", pod["metadata"]["namespace"], name]
        if log := subprocess.run(command, env=lab.env, capture_output=True).stdout:
            (folder / "logs" / f"{name}.log").write_bytes(log)
    with tarfile.open(archive, "w:xz") as packed:
        for path in sorted(folder.iterdir()):
            packed.add(path, path.name)
