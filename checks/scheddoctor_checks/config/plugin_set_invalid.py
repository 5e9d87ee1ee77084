"""A profile enables a plugin twice, or lacks a vital one."""

from scheddoctor.api import Rule

PLUGIN_SET_INVALID = Rule(
    "plugin-set-invalid",
    """A profile enables a plugin twice, or lacks a vital one.

    Each profile needs one queue sort plugin and a bind plugin, which
    `disabled: [{name: "*"}]` takes away with the rest. Up to v1beta1, a default
    plugin must be disabled before it is enabled again with another weight.
    """,
)
