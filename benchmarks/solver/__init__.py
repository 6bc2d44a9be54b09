"""`make bench`: measures the solver against its targets. docs/solver.md gives the method."""
