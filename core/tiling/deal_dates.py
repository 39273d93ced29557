"""The calendar: twelve months beside five weeks. A deal is the date whose two cells stay bare."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.tiling.deal_table import Reader
    from core.tiling.puzzle import Puzzle

TABLE = "dates.deals"
MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"
DAYS = b"\37\35\37\36\37\36\37\37\36\37\36\37"
_ROWS = (0x3FF, 0x3FF, 0x3FF, 0x3FF, 0x38)
_ADVICE = "A date is its month and day, as in 1226 or dec26"


def month_cell(month: int) -> tuple[int, int]:
    return (month - 1) % 3, (month - 1) // 3


def day_cell(day: int) -> tuple[int, int]:
    return 3 + (day - 1) % 7, (day - 1) // 7


def date_of(deal: str) -> tuple[int, int]:
    """The month and the day. No deal, or the code 0000, is the first of January."""
    name = deal.strip("0123456789-").lower()
    digits = deal.lower().replace(name, "").replace("-", "") if name else deal
    if digits.strip("0123456789") or len(digits) not in ((1, 2) if name else (0, 4)):
        raise ValueError(_ADVICE)
    month, day = divmod(int(digits or 0) or 101 * (not name), 100)
    if name:
        at = MONTHS.lower().find(name[:3])
        month = at // 3 + 1 if len(name) > 2 and at % 3 == 0 else 0
    if not (0 < month <= 12 and 0 < day <= DAYS[month - 1]):
        raise ValueError("There is no such date. " + _ADVICE)
    return month, day


def next_day(deal: str) -> str:
    month, day = date_of(deal)
    return "%02d%02d" % ((month % 12 + 1, 1) if day == DAYS[month - 1] else (month, day + 1))


def deal_date(puzzle: Puzzle, deal: str, read: Reader) -> None:
    """With no deal, the whole calendar. `TABLE` has a move of two bytes for each piece and date."""
    puzzle.rows[:] = list(_ROWS)
    if deal:
        month, day = date_of(deal)
        puzzle.title = "%d %s" % (day, MONTHS[month * 3 - 3 : month * 3])
        for x, y in (month_cell(month), day_cell(day)):
            puzzle.rows[y] ^= 1 << x
        size = 2 * len(puzzle.kinds)
        record = read(TABLE, (sum(DAYS[: month - 1]) + day - 1) * size, size)
        puzzle.solution = [record[n] << 8 | record[n + 1] for n in range(0, len(record) - 1, 2)]
