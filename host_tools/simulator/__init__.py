"""The firmware, run in this process on a virtual clock."""

from host_tools.simulator.handheld import SimulatedHandheld

__all__ = ["SimulatedHandheld"]
