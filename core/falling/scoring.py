"""Points, lines and levels."""

from __future__ import annotations

# By kind of spin (none, mini, full), then by lines. A longer clear scores as the last entry.
_POINTS = ((0, 100, 300, 500, 800, 1200), (100, 200, 400), (400, 800, 1200, 1600))
_EMPTY_WELL = (0, 800, 1200, 1800, 2000)
_EMPTY_WELL_BACK_TO_BACK_FOUR = 3200
_COMBO = 50


class ModernScoring:
    """After `lock`, `back_to_back` and `combo` describe that lock; combo is -1 without a clear."""

    soft_drop_points = 1  # a row
    hard_drop_points = 2
    level_lines = 10  # as in `Rules`
    level_growth = 0

    def __init__(self, start_level: int) -> None:
        self.points = 0
        self.lines = 0
        self.level = start_level
        self.combo = -1
        self.back_to_back = False
        self.streak = 0  # clears in a row that were fours or spins

    def lock(self, lines: int, spin: int, emptied: bool) -> None:
        """Score one locked piece, at the level that it was played on."""
        table = _POINTS[spin]
        points = table[min(lines, len(table) - 1)]
        self.back_to_back = False
        if lines:
            hard = lines >= 4 or spin != 0
            self.back_to_back = hard and self.streak > 0
            self.streak = self.streak + 1 if hard else 0
            if self.back_to_back:
                points = points * 3 // 2
            if emptied and self.back_to_back and lines >= 4:
                points += _EMPTY_WELL_BACK_TO_BACK_FOUR
            elif emptied:
                points += _EMPTY_WELL[min(lines, 4)]
            self.combo += 1
            points += _COMBO * self.combo
        else:
            self.combo = -1
        self.points += points * self.level
        self.lines += lines
        if lines and self.level_lines:
            level = self.level
            while self.lines >= level * (self.level_lines + self.level_growth * (level - 1) // 2):
                level += 1
            self.level = level
