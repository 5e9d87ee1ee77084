"""Turns raw API objects into the model that checks work on: schedulers, and the pods that wait for them."""
