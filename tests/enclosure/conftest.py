import pytest

from enclosure.assembly import Assembly
from enclosure.dimensions import Parameters


@pytest.fixture(scope="session")
def case():
    """The case as shipped, built once."""
    return Assembly.build(Parameters())
