"""The mouse in the window."""

import pygame
import pytest

from core.tiling.moves import kind_of, x_of, y_of
from sim.frontends.window.front_end import Window
from tests.ui.fingers import opened
from tests.ui.sitting import seated


class Mouse:
    def __init__(self, console):
        self.console = console
        self.window = Window(console.machine, real_time=False)
        pygame.event.clear()

    def send(self, kind, point=(0, 0), frames=20, **details):
        lcd = self.window.view._lcds[0].place
        scale = lcd.width // self.console.machine.panel.width
        place = (lcd.x + int(point[0] * scale), lcd.y + int(point[1] * scale))
        pygame.event.post(pygame.Event(kind, pos=place, **details))
        for _ in range(frames):
            self.window(0)
            self.console.wait()
        return self.console

    def click(self, point, button=pygame.BUTTON_LEFT):
        self.send(pygame.MOUSEBUTTONDOWN, point, 0, button=button)
        return self.send(pygame.MOUSEBUTTONUP, point, button=button)

    def drag(self, *points):
        self.send(pygame.MOUSEBUTTONDOWN, points[0], 0, button=pygame.BUTTON_LEFT)
        for point in points[1:]:
            self.send(pygame.MOUSEMOTION, point, 0)
        return self.send(pygame.MOUSEBUTTONUP, points[-1], button=pygame.BUTTON_LEFT)


@pytest.fixture(autouse=True)
def closed_afterwards():
    yield
    pygame.quit()


def middle(box):
    return pygame.Rect(box).center


def over(hands, move):
    """Where the pointer holds that piece in that place."""
    form, view = hands.puzzle.form(move), hands.view
    x = x_of(move) + (max(cell & 15 for cell in form) + 1) / 2
    y = y_of(move) + ((form[-1] >> 4) + 1) / 2
    return view.left + x * view.size, view.top + y * view.size


@pytest.mark.parametrize("is_flashed", [False, True])
def test_it_works_the_menus(boot, precompiled_drive, is_flashed):
    console = boot("picosystem", **{"drive": precompiled_drive} if is_flashed else {})
    mouse = Mouse(console)
    mouse.click(middle(console.app.screen.spot(1)))
    menu = mouse.click(middle(console.app.screen.spot(0))).app.screen
    right, y = menu.box[0] + menu.box[2], menu.place(1)[1] + 2
    level = console.app.settings
    for x, wanted in ((right - 8, 2), (right - 8, 3), (right - 26, 2)):
        assert mouse.click((x, y)) and level[30] == wanted
    assert (mouse.click((1, 100)).app.screen, level[30]) == (menu, 2)
    assert mouse.send(pygame.MOUSEWHEEL, y=-1).app.screen.selected == 2
    assert mouse.click((9, 99), pygame.BUTTON_RIGHT).app.screen is not menu


@pytest.mark.parametrize("is_flashed", [False, True])
def test_a_puzzle_is_solved_with_clicks_and_the_wheel(boot, precompiled_drive, is_flashed):
    console = opened(
        boot, "giraffe", "picosystem", **{"drive": precompiled_drive} if is_flashed else {}
    )
    mouse, hands = Mouse(console), console.app.screen.hands
    position = hands.position
    for move in hands.puzzle.solution:
        mouse.click(middle(hands.tray.place(kind_of(move))))
        for turn in range(8):
            if hands.hand.form != hands.puzzle.form(move) and turn == 3:
                mouse.click(over(hands, move), pygame.BUTTON_MIDDLE)
            elif hands.hand.form != hands.puzzle.form(move):
                mouse.send(pygame.MOUSEWHEEL, y=-1)
        mouse.click(over(hands, move))
    assert position.is_solved()


def test_a_piece_is_dragged_on_to_the_board_across_it_and_back(boot):
    console = opened(boot, "10x6")
    mouse, hands = Mouse(console), console.app.screen.hands
    slot = middle(hands.tray.place(1))
    first, second = (hands.puzzle.move(1, 0, x, y) for x, y in ((0, 0), (4, 3)))
    assert mouse.drag(slot, over(hands, first)).game.placed == [first]
    assert mouse.drag(over(hands, first), over(hands, second)).game.placed == [second]
    assert (mouse.drag(over(hands, second), slot).game.placed, hands.hand.kind) == ([], -1)
    assert mouse.click((80, 3)).screen == "Pause"


def test_a_click_lays_a_domino_and_the_wheel_never_undoes_it(boot):
    console = seated(boot, "domineering")
    mouse, hands = Mouse(console), console.app.screen.hands
    move = hands.puzzle.move(0, 0, 5, 6)
    mouse.click(over(hands, move))
    assert mouse.send(pygame.MOUSEWHEEL, y=-1).game.moves == [move]


def test_it_drops_paper_blocks(boot):
    console = boot(game="paper", queue="OO").play("wait 30")
    view = console.app.screen.desk.view
    Mouse(console).click((view.left + view.size * 5, 60))
    assert console.game.moves == [console.game.well.move(1, 0, 4)]


def test_it_draws_in_the_editor_and_chooses_pieces(boot):
    console = boot(program="editor").play("wait 9")
    mouse, sheet = Mouse(console), console.app.screen
    mouse.drag(*(middle(sheet.spot(x, 2)) for x in range(1, 6)))
    mouse.click(middle(sheet.spot(3, 2)))
    mouse.click(middle(sheet.spot(13, 0)))
    assert (sheet.made.rows[2], sheet.made.counts[1]) == (0b110110, 1)
