"""A profile enables a plugin that the image lacks."""

from scheddoctor.api import Rule

PLUGIN_UNKNOWN = Rule(
    "plugin-unknown",
    """A profile enables a plugin that the image lacks.

    Plugins are compiled in. The name is misspelt, was removed from this release,
    belongs to another image (Coscheduling is in scheduler-plugins), or stands under
    an extension point that the plugin does not have. A name under `disabled` is
    never looked up.

    Correct the name, run the image that has the plugin, or stop enabling it.
    """,
)
