"""MOKGA."""
def mokga(geometry, ks, seed): raise NotImplementedError
