"""Reports for the tests to render: recorded ones, and ones whose strings are all hostile."""

from functools import cache

from tests.support.paths import TESTS
from tests.support.running import recording, replay

BUSY_CLUSTER = TESTS / "recordings" / "busy_cluster"
OUTAGE = BUSY_CLUSTER / "outage.tar.gz"
"""A cluster of 20 nodes with more than ten faults at once."""
HOSTILE_TEXTS = [
    "\x1b]0;title\x07\x1b[2J\x9b2J\u202e [bold red]rich[/]",
    "[link=https://a.invalid]l[/link] [/] :warning: https://a.invalid 'quoted' 10.0.0.1 True /etc/a",
    "**b** _i_ ~~s~~ [l](x) ![i](x.png) [^1] <https://a.invalid> www.a.invalid a@a.invalid \\* &amp;",
    "@team #123 GH-1 a/b#1 OPS-12 deadbeef :smile: $x$ $`y`$ $$z$$",
    "{code} {{m}} [~user] [l|x] !x.png! h1. -d- +u+ ^s^ ??c?? (y) :) ||a||",
    "a\n\n# h\n- l\n> q\n---\n|a|\n|-|\n    c\n[r]: x\n===",
    "` `` x\n```\n````\n~~~\n<b>out</b>\n```mermaid",
    "</code></pre></title></style><script>window.ran=1</script><img src=x.png onerror='window.ran=1'><!--",
    '" onmouseover="window.ran=1" x="{{ 7 * 7 }}',
    "$(touch x); `id` | tee 'a  b' \"$HOME\" \\\n\té \U0001f600",
    "1. list",
    "/close",
    "W" * 300,
]
# The renderers choose a layout by the values of these fields.
LAYOUT_FIELDS = {"severity", "stage", "health", "runOn"}
# A copy of these works only if it is exact: a tab, a trailing space, a long line and a here-document.
FIX_WITH_EVERY_PART = {
    "summary": "Set the key.",
    "steps": ["Save this file:\nkey: saved"],
    "diff": f"--- a\n+++ b\n@@ -1,2 +1,2 @@\n kept: {'long ' * 40}line\n-key: old\n+key: new",
    "commands": ["one-line-command"],
    "script": f"kubectl apply \\\n  -f - <<'EOF' &&\nkey:\tnew \n\n[b]: {'long ' * 40}\nEOF\necho done",
    "runOn": "workstation",
    "runOnNodes": [],
    "risk": "restarts",
    "notes": ["The pod restarts."],
    "undo": "Delete the file.",
    "undoCommands": ["one-line-undo"],
    "undoScript": "kubectl delete \\\n  -f old.yaml",
    "needsAdmin": False,
}


@cache
def recorded_report(scenario):
    return replay(recording(scenario))


def full_report():
    """Returns a report in which every part is filled in."""
    report = recorded_report("case_4c_extender_node_port_refused")
    others = recorded_report("name_never_installed")["findings"]
    direct = {"via": "direct", "pod": None, "address": "10.96.0.12", "port": 80}
    not_checked = {
        "check": "logs",
        "reason": "not in the dump",
        "remedy": "Run:",
        "commands": ["kubectl logs a"],
    }
    return report | {
        "demo": True,
        "anonymized": True,
        "complete": False,
        "cluster": report["cluster"] | {"name": "prod-east", "context": "oncall"},
        "findings": [
            finding
            | {"location": {"file": "a.yaml", "line": 3}, "fixes": [*finding["fixes"], FIX_WITH_EVERY_PART]}
            for finding in report["findings"] + others
        ],
        "schedulers": report["schedulers"] + recorded_report("name_never_installed")["schedulers"],
        "probes": [*report["probes"], direct],
        "notChecked": [not_checked],
    }


def with_all_strings(value, text, keep=LAYOUT_FIELDS):
    """Returns a copy in which every string is `text`, except in the fields that `keep` names."""
    if isinstance(value, dict):
        return {
            key: item if key in keep else with_all_strings(item, text, keep) for key, item in value.items()
        }
    if isinstance(value, list):
        return [with_all_strings(item, text, keep) for item in value]
    return text if isinstance(value, str) else value


def command_blocks(report):
    """Returns each block of commands, in the order in which a page shows them."""
    fixes = [fix for finding in report["findings"] for fix in finding["fixes"]]
    scripts = [script for fix in fixes for script in (fix["script"], fix["undoScript"])]
    scripts += [entry.get("script") or "\n".join(entry.get("commands", [])) for entry in report["notChecked"]]
    return [script for script in scripts if script]
