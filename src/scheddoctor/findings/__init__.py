"""The types that checks work with: `@check`, rules, findings, evidence, and the edits that make up a fix."""
