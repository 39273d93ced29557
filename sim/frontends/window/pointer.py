"""The mouse. It moves the front screen's cursor, and its clicks are the board's buttons."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

Point = tuple[int, int]
_LEFT, _MIDDLE, _RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT


def _item_at(menu: Any, point: Point) -> int | None:
    size = menu.rows * menu.columns
    first = menu.selected // size * size
    for index in range(first, min(first + size, len(menu.items))):
        if hasattr(menu, "spot"):
            box = menu.spot(index)
        else:
            width = menu.box[2] // menu.columns
            left = menu.box[0] + index // menu.rows % menu.columns * width
            box = (left, menu.place(index)[1] - 1, width, menu.step)
        if pygame.Rect(box).collidepoint(point):
            return index
    return None


def _slot_at(tray: Any, point: Point) -> int | None:
    size = tray.columns * tray.rows
    slots = range(tray.page * size, min(tray.page * size + size, tray.slots))
    return next((n for n in slots if pygame.Rect(tray.place(n)).collidepoint(point)), None)


def _hands(screen: Any) -> Any:
    """The controls of a flat puzzle or a game on a grid, while a person may use them."""
    hands = getattr(screen, "hands", None)
    return hands if hasattr(hands, "hand") and not screen.task else None


def _point_with(hands: Any, point: Point) -> bool:
    hand, view = hands.hand, hands.view
    if pygame.Rect(hands.tray.board).collidepoint(point):
        across = max(cell & 15 for cell in hand.form) + 1
        down = (hand.form[-1] >> 4) + 1
        x = round((point[0] - view.left) / view.size - across / 2)
        y = round((point[1] - view.top) / view.size - down / 2)
        if hand.go(x, y) or hands.in_tray:
            hands.in_tray = False
            hands.show()
        return True
    slot = _slot_at(hands.tray, point)
    if slot is not None and hand.kind < 0 and (slot != hands.slot or not hands.in_tray):
        hands.to_tray(slot)
        hands.show()
    return slot is not None


def _point_in_editor(sheet: Any, point: Point) -> bool:
    for x, y in sheet.spots():
        if pygame.Rect(sheet.spot(x, y)).collidepoint(point):
            if (x, y) != (sheet.x, sheet.y):
                sheet.go(x, y)
            return True
    return False


def _point_on_paper(screen: Any, point: Point) -> None:
    hand, view = screen.desk.hand, screen.desk.view
    width = max(cell & 15 for cell in hand.form()) + 1
    before = hand.move()
    x = round((point[0] - view.left) / view.size - width / 2)
    hand.aim(hand.turn, max(0, min(x, hand.well.width - width)))
    if hand.move() != before:
        view.hover(hand)


def point_at(screen: Any, point: Point) -> bool:
    """Move its cursor there. False if a click there should do nothing."""
    if screen.real_time:
        return False
    if hasattr(screen, "items"):
        index = _item_at(screen, point) if hasattr(screen, "box") else None
        if index is not None and index != screen.selected:
            screen.select(index)
        return index is not None
    if hasattr(screen, "spots"):
        return _point_in_editor(screen, point)
    if hands := _hands(screen):
        return _point_with(hands, point)
    if hasattr(screen, "desk") and not screen.task:
        _point_on_paper(screen, point)
    return True


class Pointer:
    """Give it each event, with its place on the LCD. Then `step` once a frame, for the buttons.

    One action is taken at a time, so that each finds the screen as the last one left it.
    """

    def __init__(self) -> None:
        self._waiting: deque[Callable[[Any], object]] = deque()
        self._taps: deque[set[str]] = deque()
        self._grabbed_at = (-1, -1)
        self._is_dragging = self._is_painting = False

    def handle(self, event: pygame.Event, point: Point) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._waiting.append(lambda screen: point_at(screen, point))
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self._waiting.append(partial(self._roll, event.y > 0))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (_LEFT, _MIDDLE, _RIGHT):
            self._waiting.append(partial(self._press, point, event.button))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == _LEFT:
            self._waiting.append(partial(self._release, point))

    def step(self, app: Any) -> set[str]:
        while self._waiting and not self._taps and app and app.is_drawn:
            self._waiting.popleft()(app.screen)
        return (self._taps.popleft() if self._taps else set()) | (
            {"A"} if self._is_painting else set()
        )

    def _tap(self, *buttons: str) -> None:
        for button in buttons:
            self._taps += ({button}, set(), set())

    def _roll(self, is_up: bool, screen: Any) -> None:
        hands = _hands(screen)
        if hands and hands.hand.kind >= 0:
            self._turn(hands, 3 if is_up else 1)
        elif not screen.real_time:
            self._tap("UP" if is_up else "DOWN")

    def _turn(self, hands: Any, times: int) -> None:
        """B would undo where a piece cannot turn, and a wheel must never do that."""
        if not getattr(hands, "is_rigid", bool)():
            self._tap(*"B" * times)

    def _press(self, point: Point, button: int, screen: Any) -> None:
        self._grabbed_at = point
        hands = _hands(screen)
        if screen.takes_pause and point[1] < screen.canvas.line:
            self._tap("START")
        elif button != _LEFT:
            self._tap(*["B" if button == _RIGHT else "SELECT"] * (not screen.real_time))
        elif not point_at(screen, point):
            return
        elif hasattr(screen, "spots"):
            self._is_painting = True
            self._taps += (set(), set())
        elif hasattr(screen, "items") and not callable(screen.items[screen.selected][1]):
            value = screen.canvas.font.measure(screen.value_text(screen.items[screen.selected][1]))
            right = screen.box[0] + screen.box[2] - screen.canvas.letter // 2
            self._tap(
                "LEFT" if right - value * 3 // 2 <= point[0] < right - value // 2 else "RIGHT"
            )
        elif hands and hands.hand.kind >= 0 and (slot := _slot_at(hands.tray, point)) is not None:
            hands.to_tray(slot)
            self._grab()
        elif hands and hands.hand.kind < 0:
            self._grab()
        else:
            self._tap("A")

    def _grab(self) -> None:
        self._is_dragging = True
        self._tap("A")

    def _release(self, point: Point, screen: Any) -> None:
        """After a mere click, the piece stays in hand until the next."""
        hands = _hands(screen)
        has_moved = pygame.Vector2(point).distance_to(self._grabbed_at) > screen.canvas.gap * 2
        if self._is_dragging and has_moved and hands and hands.hand.kind >= 0:
            if pygame.Rect(hands.tray.board).collidepoint(point):
                point_at(screen, point)
                self._tap("A")
            else:
                hands.to_tray(hands.hand.kind)
                hands.show()
        if self._is_painting:
            self._taps.append(set())
        self._is_dragging = self._is_painting = False
