"""Replaces the private names throughout a run's evidence with pseudonyms. See docs/bundles.md."""

from scheddoctor.anonymize.evidence import anonymize
from scheddoctor.anonymize.key import Key

__all__ = ["Key", "anonymize"]
