"""Records and replays a scenario's HTTP traffic, which tests the code that talks to an API server."""

import json
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from urllib.parse import parse_qsl, urlsplit

import vcr
import yaml
from vcr.errors import CannotOverwriteExistingCassetteException

from scheddoctor.connection import Forwarded, Reply
from scheddoctor.connection.client import Client
from scheddoctor.evidence.queries import Configz, Probe, Unavailable
from scheddoctor.sources.live import source
from tests.scenarios import PENDING_FOR
from tests.support.kubeconfigs import write_config
from tests.support.running import diagnose, read_bundle

_RECORDER = vcr.VCR(
    # Access reviews differ only in their body. The host is left out, as each lab has its own port.
    match_on=["method", "path", "query", "body"],
    filter_headers=["authorization"],
    decode_compressed_response=True,
)
_send_request = Client.request


@contextmanager
def _use_cassette(path, **options):
    with patch.object(source, "IN_FLIGHT", 1), _RECORDER.use_cassette(path, **options):  # Not thread-safe.
        yield


def recording_cassette(path):
    """Saves the requests that are made within the block, with their replies."""
    path.unlink(missing_ok=True)
    return _use_cassette(path)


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
    outcomes = read_bundle(scenario.bundle).outcomes

    def request(*arguments, **options):
        try:
            return _send_request(*arguments, **options)
        except CannotOverwriteExistingCassetteException as error:
            raise Unavailable("not-collected") from error

    def forward_get(client, namespace, pod, port, *, tls, path, timeout, identify):
        """A cassette holds no websockets, so port-forwards are answered from the scenario's bundle."""
        if identify:
            config = outcomes.get(Configz(namespace, pod, port, tls))
            return Forwarded("answered", 200 if config else 403, body=json.dumps(config).encode())
        probe = Probe(namespace, pod, port, tls, path)
        if probe not in outcomes:
            raise Unavailable("not-collected")
        return Forwarded(**outcomes[probe])

    with (
        TemporaryDirectory() as folder,
        patch.multiple(Client, request=request, forward_get=forward_get),
        _use_cassette(scenario.cassette, record_mode="none"),
    ):
        kubeconfig = write_config(Path(folder, "config"), {"server": "https://127.0.0.1:1"})
        return diagnose(f"--pending-for={PENDING_FOR}s", env={"KUBECONFIG": str(kubeconfig)}, strict=strict)
