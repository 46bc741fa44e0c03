"""Random streams named by what they are for, so that order and sharding change nothing."""

import hashlib

import numpy as np


def seed_for(*names: object) -> int:
    """Hash names to a 63-bit seed."""
    digest = hashlib.sha256("/".join(map(str, names)).encode()).digest()
    return int.from_bytes(digest[:8]) >> 1


def rng_for(*names: object) -> np.random.Generator:
    """Start the random stream with these names."""
    return np.random.default_rng(seed_for(*names))
