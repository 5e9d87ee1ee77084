"""Resource requests: how they add up, where they come from, and how to change them."""
