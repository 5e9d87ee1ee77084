"""Kubeconfig files, credential plugins, and the environment in which the connection looks for them."""

import base64
import json
import os
import sys

import yaml

from scheddoctor.connection import kubeconfig


def isolate_environment(monkeypatch, tmp_path):
    """Hides the $KUBECONFIG, proxies and ServiceAccount of the machine that runs the tests."""
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name.startswith(("KUBE", "POD_NAMESPACE")):
            monkeypatch.delenv(name)
    monkeypatch.setattr(kubeconfig, "SERVICE_ACCOUNT", tmp_path / "serviceaccount")


def write_config(path, cluster, user=None, name="dev", **context):
    """Writes a kubeconfig with one context, and returns its path."""
    document = {
        "current-context": name,
        "contexts": [{"name": name, "context": {"cluster": name, "user": name, **context}}],
        "clusters": [{"name": name, "cluster": cluster}],
        "users": [{"name": name, "user": user}],
    }
    path.parent.mkdir(exist_ok=True)
    path.write_text(yaml.safe_dump(document))
    return path


def inline(path):
    """Returns a file's content as the value of a `-data` key."""
    return base64.b64encode(path.read_bytes()).decode()


def inline_certificate(pki):
    """Returns a user entry that holds the client certificate and its key."""
    return {
        "client-certificate-data": inline(pki / "client.crt"),
        "client-key-data": inline(pki / "client.key"),
    }


def plugin(code="", status=None, **settings):
    """Returns a user entry with a credential plugin that runs Python `code`, or else prints `status`."""
    api_version = "client.authentication.k8s.io/v1"
    if status:
        code = (
            f"print({json.dumps({'apiVersion': api_version, 'kind': 'ExecCredential', 'status': status})!r})"
        )
    return {"exec": {"apiVersion": api_version, "command": sys.executable, "args": ["-Sc", code], **settings}}


def enter_pod(monkeypatch, port, token, authority):
    """Makes this process look as if it ran in a pod. Call `isolate_environment` first."""
    kubeconfig.SERVICE_ACCOUNT.mkdir()
    for name, text in {"token": token, "ca.crt": authority, "namespace": "shop"}.items():
        (kubeconfig.SERVICE_ACCOUNT / name).write_text(text)
    monkeypatch.setenv("HOME", str(kubeconfig.SERVICE_ACCOUNT))
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", str(port))
