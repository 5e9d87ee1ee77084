"""How `migrate` reads its input, and what it says about input that it cannot use."""

import io
from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from scheddoctor.cli.migrate import run
from scheddoctor.config.migrate.documents import migrate
from scheddoctor.errors import BadInput
from tests.unit.migrate.inputs import INPUTS, KEY, config, policy

IN_CONFIGMAP = "kind: ConfigMap\ndata:\n  policy.cfg: |\n    kind: Policy\n"


@pytest.mark.parametrize(
    ("text", "minor", "message"),
    [
        ("", 34, "in:1: found no scheduler Policy"),
        ("apiVersion: audit.k8s.io/v1\nkind: Policy", 34, "in:1: found no scheduler Policy"),
        ('{"kind": "Policy",\n"predicates": [\n}', 34, "in:3: not valid YAML"),
        ("kind: Policy\npredicates: []\npredicates: []", 34, "in:3: .* duplicate key predicates"),
        ("kind: Policy\n\0", 34, "in:2: .* control character"),
        ("kind: Policy\npredicates: all", 34, "in:2: predicates must be a list"),
        ("kind: Policy\npredicates:\n- name: PodFitsResource", 34, "in:3: unknown name PodFitsResource in"),
        ("kind: Policy\nextenders:\n- prioritizeVerb: p", 34, "in:3: .*weight must be positive"),
        (IN_CONFIGMAP + "    priorities:\n    - name: EqualPriority", 34, "in:6: .* needs a weight"),
        (IN_CONFIGMAP + "    a: b: c", 34, "in:5: not valid YAML"),
        (config("v1beta1", leaderElektion={}), 34, "in:3: unknown field leaderElektion"),
        (config("v1beta1", percentageOfNodesToScore=101), 34, "in:3: .* at most 100"),
        (config("v1beta1", resourceName="misplaced"), 34, "in:3: unknown field resourceName"),
        (config("v2"), 34, "in:1: unknown apiVersion"),
        (config("v1"), 24, "in:1: v1 is too new for Kubernetes 1.24"),
        (policy(), 17, "in:1: a Policy cannot be converted for Kubernetes 1.17"),
        (policy(), 9, "Cannot migrate to 1.9. Use --target-version 1.15 or later"),
        ("[" * 5000, 34, "in:1: .* levels deep"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_file_line_and_cause(text, minor, message):
    with pytest.raises(BadInput, match=message):
        migrate(text.encode(), "in", minor)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["extender", "policy in a configmap"])
def test_files_from_windows_read_as_clean_ones(name, encoding):
    text = INPUTS[name][1]
    assert migrate(text.replace("\n", "\r\n").encode(encoding), "in", 34) == migrate(text.encode(), "in", 34)


def test_other_documents_pass_through():
    output, _ = migrate(f"kind: Service\n---\n{INPUTS['v1beta2'][1]}".encode(), "in", 34)
    assert [document["kind"] for document in yaml.safe_load_all(output)] == [
        "Service",
        "KubeSchedulerConfiguration",
    ]


def containers_and_keys(value):
    """Yields each mapping or list inside `value` with each of its keys or indexes."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from containers_and_keys(value[key])


@given(st.data())
def test_a_wrong_value_anywhere_is_never_a_traceback(data):
    document = yaml.safe_load(INPUTS[data.draw(st.sampled_from(list(INPUTS)))][1].replace("\t", " "))
    container, key = data.draw(st.sampled_from(list(containers_and_keys(document))))
    container[key] = data.draw(st.sampled_from([None, 0, -1, "", "x", True, [], {}, [[]], [None], {1: 2}]))
    with suppress(BadInput):
        migrate(yaml.safe_dump(document).encode(), "in", data.draw(st.sampled_from([15, 18, 21, 34])))


def test_the_config_goes_to_stdout_and_the_notes_to_stderr(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(INPUTS["extender"][1].encode())))
    assert run("-", 34) == 0
    out, err = capsys.readouterr()
    assert yaml.safe_load(out)["extenders"][0]["tlsConfig"]["keyData"] == KEY
    assert "ignores --kubeconfig when it runs with --config" in err


def test_a_missing_file_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="No such file"):
        run(str(tmp_path / "absent"), 34)
