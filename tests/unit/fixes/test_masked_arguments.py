"""A fix edits a command around its masked values, under the real bash and sed."""

import json
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scheddoctor.evidence.flag_masking import mask_command
from scheddoctor.fixes import argv_edit
from scheddoctor.fixes.masked_arguments import masked_patch
from scheddoctor.fixes.shell import Command, chained, quote
from scheddoctor.text.scrub import MASK


def pod(command):
    return {"spec": {"containers": [{"command": list(command)}]}}


def edited(command, edit):
    container = {"command": list(command)}
    edit(container)
    return container["command"]


def run(patch, live):
    """Returns the command that the patch would store, or None if it stops before the patch is sent."""
    printed = json.dumps(live, separators=(",", ":"), ensure_ascii=False)
    for character in "<>&":  # Go's encoder escapes these.
        printed = printed.replace(character, f"\\u{ord(character):04x}")
    reads = patch.reads(lambda _: ["printf %s", quote(printed)])
    script = chained([*reads, Command(["printf '%.0s%s'", patch.flag()])])
    result = subprocess.run(["bash", "-c", script], capture_output=True, text=True)
    return None if result.returncode else json.loads(result.stdout)[0]["value"]


def on_flag(name, function, *arguments):
    return lambda container: function(
        container, argv_edit.parse_command_line(container).get(name), *arguments
    )


EDITS = {
    "remove": on_flag("creds", argv_edit.remove_flag),
    "remove two words": on_flag("jwt", argv_edit.remove_flag),
    "rename": on_flag("creds", argv_edit.rename_flag, "credz"),
    "replace": lambda container: argv_edit.set_flag(container, "jwt", "2"),
    "rename another": on_flag("confg", argv_edit.rename_flag, "config"),
    "add": lambda container: argv_edit.set_flag(container, "port", "0"),
}
WORDS = ["--creds='a\"&<\\1 --v'", "--jwt 'b/\u00e9 --v=2'", "--hmac=Hunter2x", "--confg /c", "--v=2"]


@settings(max_examples=60)
@given(st.permutations(WORDS), st.booleans(), st.sampled_from(sorted(EDITS)))
def test_an_edit_has_the_same_effect_as_on_the_real_command(words, in_script, name):
    live = ["sh", "-c", f"export A=Hunter2y; exec kube-scheduler {' '.join(words)} >/tmp/Hunter2z"]
    if not in_script:
        live = [word.text for word in sum((flag.words for flag in argv_edit.parse(live).flags), ())]
        live = ["kube-scheduler", *(word.replace(" --", " ") for word in live)]
    old, _ = mask_command(live)
    new = edited(old, EDITS[name])
    patch = masked_patch(pod(old), pod(new))
    assert MASK not in f"{patch.operations}{patch.programs}"
    if not patch.programs:  # No masked value is in the way.
        assert not in_script and name in ("add", "rename another")
        return
    fixed = run(patch, live)
    assert fixed == edited(live, EDITS[name])
    assert run(patch, fixed) is None
    undo = masked_patch(pod(new), pod(old))
    assert run(undo, fixed) == live if str(new).count(MASK) == str(old).count(MASK) else undo is None


def test_a_masked_value_survives_the_splitting_of_its_item():
    live = ["kube-scheduler", "--jwt Hunter2x --v=2"]
    old, _ = mask_command(live)
    patch = masked_patch(pod(old), pod(edited(old, argv_edit.normalize_flags)))
    assert run(patch, live) == ["kube-scheduler", "--jwt", "Hunter2x", "--v=2"]


@pytest.mark.parametrize("new", [["x", f"--a={MASK}", f"--b={MASK}"], ["x", "--c=1", f"--b={MASK}", MASK]])
def test_no_command_writes_a_value_that_the_live_object_lacks(new):
    assert masked_patch(pod(["x", f"--a={MASK}"]), pod(new)) is None


def test_removing_a_masked_flag_never_takes_along_one_that_was_added_since():
    patch = masked_patch(pod(["kube-scheduler", f"--jwt={MASK}"]), pod(["kube-scheduler"]))
    assert run(patch, ["kube-scheduler", '--jwt={"a":"b"}']) == ["kube-scheduler"]
    assert run(patch, ["kube-scheduler", "--jwt=a", "--v=2"]) is None
