import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import shapes
from core.falling.pieces import TETROMINOES, form_of
from core.falling.well import HIDDEN, MAX_WIDTH, Well

PICTURES = [picture for _, picture in TETROMINOES] + ["#", "#####", "########", "#.#|###"]


class NaiveWell:
    def __init__(self, width, height):
        self.width, self.floor, self.blocks = width, HIDDEN + height, {}

    def collides(self, cells, x, y):
        spots = [(x + dx, y + dy) for dx, dy in cells]
        inside = all(0 <= a < self.width and 0 <= b < self.floor for a, b in spots)
        return not inside or any(spot in self.blocks for spot in spots)

    def clear(self):
        rows = range(self.floor)
        full = [y for y in rows if all((x, y) in self.blocks for x in range(self.width))]
        kept = {spot: color for spot, color in self.blocks.items() if spot[1] not in full}
        self.blocks = {(x, y + sum(f > y for f in full)): c for (x, y), c in kept.items()}
        return len(full)


moves = st.tuples(st.sampled_from(PICTURES), st.integers(0, 3), st.integers(-2, 20))


@given(st.sampled_from([4, 4, 5, 10, MAX_WIDTH]), st.lists(moves, min_size=20, max_size=60))
def test_the_bitmask_well_agrees_with_a_naive_one(width, plan):
    well, naive = Well(width, 8), NaiveWell(width, 8)
    for color, (picture, turns, column) in enumerate(plan, 1):
        cells = shapes.parse(picture)
        for _ in range(turns):
            cells = shapes.turned(cells)
        form, x = form_of(bytes(y << 4 | x for x, y in cells)), column % (width + 3) - 1
        for y in range(-2, well.floor + 1):
            assert bool(well.collides(form.masks, x, y)) == naive.collides(cells, x, y)
        if naive.collides(cells, x, 0):
            continue
        y = next(y for y in range(well.floor) if naive.collides(cells, x, y + 1))
        assert well.landing(form, x, 0) == y
        well.place(form, x, y, color)
        naive.blocks |= {(x + dx, y + dy): color for dx, dy in cells}
        assert well.remove_rows(y, well.full_rows(y, form.height)) == naive.clear()
        spots = [(x, y) for x in range(width) for y in range(well.floor)]
        assert {(x, y): well.colors[y][x] for x, y in spots if well.colors[y][x]} == naive.blocks
        assert {spot for spot in spots if well.is_filled(*spot)} == set(naive.blocks)
        assert well.top == min((y for _, y in naive.blocks), default=well.floor)


def test_the_widest_well_still_fits_small_integers():
    assert max(Well(MAX_WIDTH, 4).rows) < 1 << 30
    with pytest.raises(ValueError, match="columns"):
        Well(MAX_WIDTH + 1, 4)
