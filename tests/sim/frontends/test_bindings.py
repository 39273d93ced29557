"""The file of keys, and F2, which rewrites it."""

import pygame
import pytest

from sim.errors import BadInput
from sim.frontends.window.bindings import ACTIONS, read_bindings, usual
from sim.frontends.window.front_end import Window
from tests.sim.frontends.test_window import down, up


@pytest.fixture
def keys(tmp_path):
    pygame.display.init()
    yield tmp_path / "keys.txt"
    pygame.quit()


@pytest.mark.parametrize(
    "text",
    [
        "left: j\ndrop: x, left ctrl, pad y\n",
        "\ufeff; mine\r\nLeft = J\r\n\r\nDROP:\tX,Left_Ctrl,Pad Y",
        "left,j,,\ndrop,x,left ctrl,pad y\n,,,\n",
    ],
)
def test_keys_replace_an_actions_keys_and_leave_their_old_action(keys, text):
    keys.write_text(text, "utf-8", newline="")
    changed = {action: now for action, now in read_bindings(keys).items() if now != usual()[action]}
    assert changed == {
        "left": ["j", "pad left"],
        "drop": ["x", "left ctrl", "pad y"],
        "a": ["a", "pad a"],
        "half-turn": ["s"],
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("jump: j", ":1: write ACTION: KEY"),
        ("left: j\nright: j", ":2: j is already for left"),
        ("left: pad 9", "is called 'pad 9'"),
        ("left: escape", "the window's own key"),
        ("left: ,", "write none, comma"),
    ],
)
def test_a_mistake_is_named(keys, text, cause):
    keys.write_text(text)
    with pytest.raises(BadInput, match=cause):
        read_bindings(keys)


def test_f2_pauses_asks_for_each_key_and_keeps_them(boot, keys):
    console = boot(game="marathon", queue="O", filter=0)
    window = Window(console.machine, False, keys)

    def tap(*codes):
        for code in codes:
            pygame.event.post(down(code))
            pygame.event.post(up(code))
            for _ in range(4):
                window(0)
                console.wait()
        return console

    assert tap(pygame.K_F2, pygame.K_j, pygame.K_ESCAPE).screen == "Pause"
    pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_Y))
    tap(pygame.K_F2)
    assert [read_bindings(keys)[action] for action in (*ACTIONS[:3], "half-turn")] == [
        ["j", "pad left"],
        ["right", "pad right"],
        ["pad y", "down"],
        ["s"],
    ]
    assert tap(pygame.K_RETURN, pygame.K_j, pygame.K_j, pygame.K_LEFT).game.x == 2
