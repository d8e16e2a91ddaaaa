"""A program written against release 1.1.0 still runs."""

import pytest

from tests.released.commands import fresh_home
from tests.released.released_program_1_1 import PARTS


@pytest.mark.parametrize("name", PARTS)
def test_what_the_release_added_still_works(name):
    with fresh_home():
        PARTS[name]()
