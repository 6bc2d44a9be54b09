"""The search, in the subset of Python that numba compiles. Only `build` is called from outside."""
