"""The PC side of the handheld: everything behind the `pyramid` command."""
