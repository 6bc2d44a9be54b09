"""What the tests and the benchmarks share: players, scripts, and stand-ins for boards."""
