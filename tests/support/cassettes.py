"""Records and replays a scenario's HTTP traffic, which tests the code that talks to an API server."""

import json
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from urllib.parse import parse_qsl, urlencode, urlsplit

import yaml

from scheddoctor.connection import Forwarded, Reply
from scheddoctor.connection.client import Client
from scheddoctor.evidence.queries import Configz, Probe, Unavailable
from scheddoctor.sources.live import source
from tests.scenarios import PENDING_FOR
from tests.support.kubeconfigs import write_config
from tests.support.running import diagnose, read_bundle


@contextmanager
def recording_cassette(path):
    """Saves the requests that are made within the block, with their replies."""
    import vcr  # Only the live tests need it, and it is slow to import.

    recorder = vcr.VCR(
        # Access reviews differ only in their body. The host is left out, as each lab has its own port.
        match_on=["method", "path", "query", "body"],
        filter_headers=["authorization"],
        decode_compressed_response=True,
    )
    path.unlink(missing_ok=True)
    with patch.object(source, "IN_FLIGHT", 1), recorder.use_cassette(path):  # vcrpy is not thread-safe.
        yield


def request_key(url, body):
    """Returns what identifies a request in a cassette. Only a POST has a body, so the method is implied."""
    parts = urlsplit(url)
    normalized_body = json.dumps(json.loads(body), sort_keys=True) if body else ""
    return parts.path, frozenset(parse_qsl(parts.query)), normalized_body


def read_cassette(path):
    """Returns the recorded replies, by `request_key`."""
    replies = {}
    for interaction in yaml.load(path.read_text(), yaml.CSafeLoader)["interactions"]:
        request, response = interaction["request"], interaction["response"]
        headers = {name.lower(): values[0] for name, values in response["headers"].items()}
        reply = Reply(response["status"]["code"], headers, response["body"]["string"].encode())
        replies.setdefault(request_key(request["uri"], request["body"]), reply)
    return replies


def replay_cassette(scenario, *, strict=False):
    """Runs `diagnose` as if against the scenario's cluster. No connection is opened."""
    replies, outcomes = read_cassette(scenario.cassette), read_bundle(scenario.bundle).outcomes

    def request(client, method, path, *, query=None, body=None, timeout):
        key = request_key(f"{path}?{urlencode(query or {})}", body and json.dumps(body))
        if key not in replies:
            raise Unavailable("not-collected")
        return replies[key]

    def forward_get(client, namespace, pod, port, *, tls, path, timeout, identify):
        """A cassette holds no websockets, so port-forwards are answered from the scenario's bundle."""
        if identify:
            config = outcomes.get(Configz(namespace, pod, port, tls))
            return Forwarded("answered", 200 if config else 403, body=json.dumps(config).encode())
        probe = Probe(namespace, pod, port, tls, path)
        if probe not in outcomes:
            raise Unavailable("not-collected")
        return Forwarded(**outcomes[probe])

    with TemporaryDirectory() as folder, patch.multiple(Client, request=request, forward_get=forward_get):
        kubeconfig = write_config(Path(folder, "config"), {"server": "https://cassette.test"})
        return diagnose(f"--pending-for={PENDING_FOR}s", env={"KUBECONFIG": str(kubeconfig)}, strict=strict)
