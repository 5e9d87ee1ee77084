"""The report: its types, and the builder that turns the result of `diagnose` or `lint` into one.

Every output format renders this one structure. docs/report.md describes it.
"""
