import pytest

from core.tiling.deal_dates import date_of, next_day
from core.tiling.puzzle import area
from tests.box import DATES, every_deal, puzzle_named
from tests.tilings import assert_solves


def test_every_date_comes_with_a_solution():
    puzzles = every_deal("calendar")
    assert len({tuple(puzzle.rows) for puzzle in puzzles}) == 366
    for puzzle in puzzles:
        assert area(puzzle.rows) == 41
        assert_solves(puzzle, puzzle.solution)


def test_each_day_leads_to_the_next():
    assert [next_day(date) for date in DATES] == DATES[1:] + DATES[:1]


@pytest.mark.parametrize("deal", ["1226", "dec26", "26Dec", "Dec-26", "26-december"])
def test_a_date_is_written_in_several_ways(deal):
    puzzle = puzzle_named("calendar", deal)
    assert (puzzle.title, puzzle.rows) == ("26 Dec", [1023, 1023, 1023, 1023 - 4 - 128, 56])


@pytest.mark.parametrize(
    "deal", ["2612", "0230", "1200", "12-26", "126", "dec", "de26", "anf1", "dec0"]
)
def test_what_is_no_date_or_could_be_two_is_refused(deal):
    with pytest.raises(ValueError, match="month and day"):
        date_of(deal)
