"""Kubernetes objects, selectors, quantities and RBAC evaluation."""
