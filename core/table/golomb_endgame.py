"""Solves a position of Golomb's game that has few places left. A set of them is four integers."""

from __future__ import annotations

from core.table.golomb_places import SLICE
from core.tiling.bits import BIT_NUMBERS, bit_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.table.golomb_places import Places

CAPACITY = 120
_ALL = 0x3FFFFFFF
_ONES = bit_counts(10)


class Endgame:
    """`team` has a bit for each seat on the mover's side."""

    def __init__(self, places: Places, team: int) -> None:
        self.places = places
        self.team = team
        self.size = 0
        self._is_whole = False
        self.apart = [[0] * CAPACITY for _ in range(4)]  # the places that each one leaves
        self.held = [[0] * 4 for _ in places.game.hands]
        self.replies = self.losses = 0
        self._untried = bytearray(4 * CAPACITY)  # at every depth: a move's replies, then the move

    def load(self, played: int) -> Iterator[None]:
        """Take the places that survive this one; or all, for -1. They must be few to `judge`."""
        places = self.places
        windows, offsets = places.windows, places.offsets
        if places.is_due(650 + places.count * 3 // 2):
            yield
        places.block(places.cells(played) if played >= 0 else ())
        gone = places.kinds[played >> 6] if played >= 0 else -1
        loaded = self._untried  # for now: each place's form, then its start
        size = 0
        for form in range(len(places.kinds)):
            if places.kinds[form] != gone:
                mask = places.masks[form]
                for start in places.starts[form]:
                    if not windows[start] & mask:
                        loaded[size % CAPACITY * 2] = form
                        loaded[size % CAPACITY * 2 + 1] = start
                        size += 1
        self.size = size
        self._is_whole = played < 0
        over = windows  # now the places over each cell, then those of each kind
        for word in range(4 if size <= CAPACITY else 0):
            group = min(30, size - 30 * word)
            if places.is_due(120 + 14 * group + 7 * size if group > 0 else 120):
                yield
            for n in range(76):
                over[n] = 0
            for index in range(group):
                form = loaded[60 * word + 2 * index]
                a = loaded[60 * word + 2 * index + 1]
                over[64 + places.kinds[form]] |= 1 << index
                for n in range(form * 5, form * 5 + 5):
                    over[a + offsets[n]] |= 1 << index
            for seat in range(len(self.held)):
                held = 0
                for kind in range(12):
                    held |= over[64 + kind] * places.game.hands[seat][kind]
                self.held[seat][word] = held
            apart = self.apart[word]
            for index in range(size if group > 0 else 0):
                form = loaded[2 * index]
                a = loaded[2 * index + 1]
                n = form * 5
                apart[index] = ~(
                    over[a]
                    | over[a + offsets[n + 1]]
                    | over[a + offsets[n + 2]]
                    | over[a + offsets[n + 3]]
                    | over[a + offsets[n + 4]]
                    | over[64 + places.kinds[form]]
                )

    def judge(self, played: int, goal: int, tolerance: int) -> Iterator[None]:
        """Count the `replies` to a place, and the `losses` among them up to `tolerance` + 1.

        The mover succeeds if the seat that is stuck in the end has its bit in `goal`.
        """
        places = self.places
        apart_a, apart_b, apart_c, apart_d = self.apart
        untried, ones, seats = self._untried, _ONES, len(self.held)
        frames = places.windows  # for each depth: its places, and where its untried moves begin
        a = b = c = d = _ALL
        if self._is_whole:
            n = list(places.starts[played >> 6]).index(played & 63)
            for form in range(played >> 6):
                n += len(places.starts[form])
            a, b, c, d = apart_a[n], apart_b[n], apart_c[n], apart_d[n]
        seat = (places.game.seat + 1) % seats
        self.replies = self.losses = frame = bottom = 0
        work = places.work + 70
        while True:
            # List the seat's moves with the replies that each leaves, unless one wins at once.
            if len(untried) < bottom + 2 * self.size:
                untried.extend(bytes(2 * CAPACITY))
            top = bottom
            after = (seat + 1) % seats
            can_finish = not (goal >> after ^ self.team >> seat) & 1
            is_won = False
            own = self.held[seat]
            next_a, next_b, next_c, next_d = self.held[after]
            next_a &= a
            next_b &= b
            next_c &= c
            next_d &= d
            base = 0
            moves = a & own[0]
            work += 28
            while not is_won:
                if not moves:
                    base += 30
                    if base == CAPACITY:
                        break
                    moves = b & own[1] if base == 30 else c & own[2] if base == 60 else d & own[3]
                    continue
                low = moves & -moves
                moves ^= low
                n = base + BIT_NUMBERS[low % 37]
                # Unrolled: this is where the time goes.
                x = next_a & apart_a[n]
                count = ones[x & 1023] + ones[x >> 10 & 1023] + ones[x >> 20] if x else 0
                x = next_b & apart_b[n]
                if x:
                    count += ones[x & 1023] + ones[x >> 10 & 1023] + ones[x >> 20]
                x = next_c & apart_c[n]
                if x:
                    count += ones[x & 1023] + ones[x >> 10 & 1023] + ones[x >> 20]
                x = next_d & apart_d[n]
                if x:
                    count += ones[x & 1023] + ones[x >> 10 & 1023] + ones[x >> 20]
                if count:
                    untried[top] = count
                    untried[top + 1] = n
                    top += 2
                elif frame:
                    is_won = can_finish
                else:
                    self.replies += 1
                    self.losses += can_finish
                work += 9
                if work > SLICE:
                    work = 0
                    yield
            if not frame:
                self.replies += top >> 1
                is_won = self.losses > tolerance
            while is_won or top == bottom:
                if not frame:
                    places.work = work
                    return
                below = (seat - 1) % seats
                is_won = is_won != (self.team >> seat ^ self.team >> below) & 1
                seat = below
                frame -= 5
                top = bottom
                bottom = frames[frame + 4]
                work += 5
                if is_won and not frame:
                    self.losses += 1
                    is_won = self.losses > tolerance
                a = frames[frame]
                b = frames[frame + 1]
                c = frames[frame + 2]
                d = frames[frame + 3]
            # Go down the move that leaves fewest replies.
            top -= 2
            best = top
            count = untried[top]
            for n in range(bottom, top, 2):
                if untried[n] < count:
                    best = n
                    count = untried[n]
            n = untried[best + 1]
            untried[best] = untried[top]
            untried[best + 1] = untried[top + 1]
            work += top - bottom + 12 >> 1
            frames[frame] = a
            frames[frame + 1] = b
            frames[frame + 2] = c
            frames[frame + 3] = d
            frames[frame + 4] = bottom
            frame += 5
            bottom = top
            seat = (seat + 1) % seats
            a &= apart_a[n]
            b &= apart_b[n]
            c &= apart_c[n]
            d &= apart_d[n]
