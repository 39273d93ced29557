from collections import Counter

import pytest

from core.rng import Generator


def draws(seed, count, limit=1000):
    generator = Generator(seed)
    return [generator.below(limit) for _ in range(count)]


def chi_square(values, kinds):
    counts = Counter(values)
    assert len(counts) == kinds
    return sum((n - len(values) / kinds) ** 2 for n in counts.values()) / (len(values) / kinds)


def test_a_seed_keeps_its_sequence_from_release_to_release():
    assert draws(1, 6) == [477, 139, 398, 171, 778, 867]


def test_any_whole_number_is_a_seed():
    assert len({tuple(draws(seed, 8)) for seed in (0, 1, -1, 2**30, 10**40)}) == 5


def test_pairs_of_draws_are_uniform():
    values = draws(3, 20000, 7)
    assert chi_square(list(zip(values[::2], values[1::2], strict=True)), 49) < 84  # p = 0.001


def test_neighbouring_seeds_are_unrelated():
    firsts = [draws(seed, 1, 7)[0] for seed in range(8000)]
    assert chi_square(list(zip(firsts[::2], firsts[1::2], strict=True)), 49) < 84


def test_a_large_limit_does_not_favour_low_numbers():
    values = draws(1, 4000, 21000)
    assert 0.46 < sum(value < 10500 for value in values) / len(values) < 0.54


@pytest.mark.parametrize("limit", [0, 40000])
def test_a_limit_out_of_range_is_refused(limit):
    with pytest.raises(ValueError, match="limit"):
        Generator(1).below(limit)
