import pytest


@pytest.mark.parametrize("text", ["A footer " * 5, "illicit " * 9, "W" * 40])
def test_clipped_text_is_marked_and_never_wider_than_its_room(boot, screen_size, text):
    font = boot(screen_size).app.canvas.font
    assert font.clipped(text, font.measure(text) - 1) == text
    for room in range(10, 120):
        clipped = font.clipped(text, room)
        assert clipped == text[: len(clipped) - 1] + "~"
        assert font.measure(clipped) - 1 <= room
