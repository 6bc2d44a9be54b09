"""`make bench`: measures the solver against its targets. docs/checked.md gives the method."""
