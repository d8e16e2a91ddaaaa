import random

import pytest

from tests.fuzz.parsers import PARSERS, mutated


@pytest.mark.parametrize("name", PARSERS)
def test_only_a_game_error_comes_of_a_damaged_file(name, tmp_path):
    parser, rng = PARSERS[name](tmp_path), random.Random(0)
    examples = parser.examples()
    assert examples
    for _ in range(parser.quick_share):
        parser.feed(mutated(rng.choice(examples), rng))
