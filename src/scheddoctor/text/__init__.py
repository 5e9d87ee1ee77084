"""Helpers for text: sentences, spelling suggestions, masking secrets and escaping."""
