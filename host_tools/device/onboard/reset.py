"""Resets the chip, if wanted into its UF2 bootloader."""

import microcontroller


def reset(bootloader: bool) -> None:
    if bootloader:
        modes = microcontroller.RunMode
        microcontroller.on_next_reset(getattr(modes, "UF2", modes.BOOTLOADER))
    microcontroller.reset()
