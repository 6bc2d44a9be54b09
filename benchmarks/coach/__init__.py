"""How fast the coach answers on the emulated chip: `make bench-coach`."""
