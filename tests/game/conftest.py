import random

import pytest


@pytest.fixture(autouse=True)
def repeatable_deals(request, monkeypatch):
    """A game with no seed takes one from the system. Give each test the same ones every time."""
    monkeypatch.setattr("random.getrandbits", random.Random(request.node.name).getrandbits)
