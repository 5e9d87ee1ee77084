"""Functions that build the objects of several scenario modules. `parts.py` has the most common ones."""
