"""A flag is misspelt, or too new for this release."""

from scheddoctor.api import Rule

FLAG_UNKNOWN = Rule(
    "flag-unknown",
    """A flag is misspelt, or too new for this release.

    kube-scheduler exits on the first flag that it does not know. For upstream's
    images every flag is compared with what the release accepts. A fork may have
    flags of its own, so there only a flag that its log refuses is reported.
    """,
)
