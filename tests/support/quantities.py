"""Examples of quantities, for both our parser and kubectl."""

from fractions import Fraction

# The keys are as written, and the values are as Kubernetes prints them.
PRINTED = {
    "0.0Gi": "0",
    "0.1": "100m",
    "+.5": "500m",
    "-1.5": "-1500m",
    "007": "7",
    "1.G": "1G",
    "1000": "1k",
    "1024": "1024",
    "1000000u": "1",
    "0.1n": "1n",
    "-0.1n": "-1n",
    "1.0000000001": "1000000001n",
    "1000P": "1E",
    "10E": "10E",
    "1.5Gi": "1536Mi",
    "1024Ti": "1Pi",
    "0.5Ki": "512",
    "0.9765625Ki": "1k",
    "1.1Ki": "1126400m",
    "1.953125Ki": "2000",
    "8Ei": "9223372036854775807",
    "-9Ei": "-9223372036854775807",
    "Mi": "0",
    ".": "0",
}
EXPONENTS = {"1e3": 1000, "12E+2": 1200, "5e-1": Fraction(1, 2), "1e-30": Fraction(1, 10**9)}
INVALID = [
    "1K",
    "1ki",
    "1mi",
    "1GB",
    "1 Gi",
    "1e",
    "1e1.5",
    "1e3Ki",
    "1.2.3",
    "--1",
    "1_0",
    "0x10",
    "Pi",
    "\u0661",
]
