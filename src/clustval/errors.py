"""Errors whose message is one line for the user: the cause, then the cure."""


class ClustvalError(Exception):
    """Anything that the user can put right."""


class InputError(ClustvalError, ValueError):
    """A file, array or setting that cannot be used."""


class MissingRError(ClustvalError):
    """R, rpy2 or mclust is needed and absent."""
