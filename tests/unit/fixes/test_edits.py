"""The edits that the planner prints do what they say, under the real bash and sed."""

import copy
import json
import subprocess

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from scheddoctor.config.file import load_document
from scheddoctor.fixes.patch import differences, json_patch
from scheddoctor.fixes.sed import sed_program
from scheddoctor.fixes.shell import join, quote
from scheddoctor.fixes.yaml_edit import CannotEdit, remove_key, rename_key, set_key, with_value
from scheddoctor.text.scrub import scrub

DATA = {"kind": "K", "election": {"on": True}, "list": [{"name": "a"}, {"name": "b"}, {"name": "a"}], "z": 1}
WITHOUT_Z = {key: value for key, value in DATA.items() if key != "z"}
COMMENTED = """\
# top & <first>
kind: K  # why
election:
  "on": true

list:
  - name: a
  # between
  - name: b
  - name: a
z: 1"""
TEXTS = [
    COMMENTED,
    COMMENTED.replace("\n", "\r\n") + "\r\n",
    yaml.safe_dump(DATA),
    yaml.safe_dump(DATA, default_flow_style=True),
    json.dumps(DATA),
    json.dumps(DATA, indent="\t"),
]
EDITS = {
    "replace": (
        lambda text: set_key(text, ("election", "on"), False),
        with_value(DATA, ("election", "on"), False),
    ),
    "add nested": (
        lambda text: set_key(text, ("election", "id"), "a/b&"),
        with_value(DATA, ("election", "id"), "a/b&"),
    ),
    "add branch": (lambda text: set_key(text, ("p", 0, "n"), "x"), DATA | {"p": [{"n": "x"}]}),
    "append": (
        lambda text: set_key(text, ("list", 3), {"name": "c"}),
        with_value(DATA, ("list", 3), {"name": "c"}),
    ),
    "repeated value": (
        lambda text: set_key(text, ("list", 2, "name"), "c"),
        with_value(DATA, ("list", 2, "name"), "c"),
    ),
    "rename": (
        lambda text: rename_key(text, ("z",), "zz"),
        WITHOUT_Z | {"zz": 1},
    ),
    "remove first": (lambda text: remove_key(text, ("list", 0)), DATA | {"list": DATA["list"][1:]}),
    "remove last": (lambda text: remove_key(text, ("list", 2)), DATA | {"list": DATA["list"][:2]}),
    "remove key": (lambda text: remove_key(text, ("z",)), WITHOUT_Z),
    "remove only": (lambda text: remove_key(text, ("election", "on")), DATA | {"election": {}}),
}


def bash(script, stdin=""):
    return subprocess.run(
        ["bash", "-c", script], input=stdin.encode(), capture_output=True, check=True
    ).stdout.decode()


def through_sed(program, live_text):
    """Returns the text that `kubectl replace` would get. Raises ValueError if kubectl would reject it."""
    printed = json.dumps({"data": {"a.yaml": live_text, "other": live_text}}, indent=4, ensure_ascii=False)
    for character in "<>&":  # Go's JSON encoder escapes these.
        printed = printed.replace(character, f"\\u{ord(character):04x}")
    data = json.loads(bash(join("sed", program), printed))["data"]
    assert data["other"] == live_text
    return data["a.yaml"]


@pytest.mark.parametrize("text", TEXTS, ids=["comments", "crlf", "block", "flow", "json", "tabs"])
@pytest.mark.parametrize("name", EDITS)
def test_sed_makes_the_edit_only_once_and_undoes_it(text, name):
    edit, expected = EDITS[name]
    program = sed_program("a.yaml", [(text, edit(text))])
    edited = through_sed(program, text)
    assert load_document(edited) == expected
    assert edited.count("#") == text.count("#")
    with pytest.raises(ValueError, match="Expecting"):
        through_sed(program, edited)
    assert through_sed(sed_program("a.yaml", [edit(text).reversed(text)]), edited) == text


def test_an_edit_beside_a_secret_neither_shows_nor_overwrites_it():
    live = "tls:\n  keyData: hunter2\n"
    redacted = scrub(live)
    program = sed_program("a.yaml", [(redacted, set_key(redacted, ("tls", "insecure"), True))])
    assert "hunter2" not in program
    assert yaml.safe_load(through_sed(program, live)) == {"tls": {"keyData": "hunter2", "insecure": True}}


def test_an_edit_that_would_change_an_alias_too_is_refused():
    with pytest.raises(CannotEdit):
        set_key("a: &x {on: 1}\nb: *x\n", ("a", "n"), 2)


@settings(max_examples=40)
@given(
    st.lists(
        st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0")), min_size=1, max_size=5
    )
)
def test_any_word_reaches_the_command_unchanged(words):
    command = " ".join(map(quote, words))
    assert command.isprintable()
    assert bash(f"printf '%s\\0' {command}").split("\0")[:-1] == words


def apply_patch(document, operations):
    """Applies a JSON patch to a copy of the document, as RFC 6902 says."""
    document = copy.deepcopy(document)
    for operation in operations:
        *steps, last = (
            step.replace("~1", "/").replace("~0", "~") for step in operation["path"].split("/")[1:]
        )
        parent = document
        for step in steps:
            parent = parent[int(step) if isinstance(parent, list) else step]
        key = last
        if isinstance(parent, list):
            key = len(parent) if last == "-" else int(last)
        if operation["op"] == "test":
            assert (parent[key] if isinstance(parent, list) else parent.get(key)) == operation["value"]
        elif operation["op"] == "remove":
            del parent[key]
        elif operation["op"] == "add" and isinstance(parent, list):
            parent.insert(key, operation["value"])
        else:
            parent[key] = operation["value"]
    return document


keys = st.sampled_from(["a", "b/c", "~"])
trees = st.recursive(
    st.sampled_from("xyz"), lambda inner: st.lists(inner, max_size=5) | st.dictionaries(keys, inner)
)


@given(st.dictionaries(keys, trees), st.dictionaries(keys, trees))
def test_a_patch_turns_the_old_object_into_the_new(old, new):
    operations = json_patch(old, list(differences(old, new)))
    assert apply_patch(old, operations) == new
    for before, operation in zip([None, *operations], operations, strict=False):
        if operation["op"] in ("replace", "remove"):
            assert (before["op"], before["path"]) == ("test", operation["path"])
