"""Speed and memory of the game on the emulated chip: `make bench-device`."""
