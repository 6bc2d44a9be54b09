"""Seed packs on a PC: reading and checking here, building in `host_tools.packs.build`."""

from host_tools.packs.reader import Summary, inspect_pack, read_records, verify_pack

__all__ = ["Summary", "inspect_pack", "read_records", "verify_pack"]
