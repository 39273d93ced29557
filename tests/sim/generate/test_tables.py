import pytest

from sim import ROOT
from sim.generate.tables import CHARACTERS, FONTS, read_glyphs, tables


@pytest.mark.parametrize("path", tables())
def test_the_shipped_table_is_what_the_command_writes(path):
    assert (ROOT / path).read_bytes() == tables()[path]


@pytest.mark.parametrize("font", FONTS)
def test_every_character_has_a_drawing_of_its_own(font):
    glyphs = read_glyphs(font)
    assert sorted(glyphs) == CHARACTERS[1:]
    assert len({tuple(rows) for rows in glyphs.values()}) == len(glyphs)


def test_labels_and_direct_text_show_the_same_letters(boot, screen_size):
    console = boot(screen_size)
    canvas = console.app.canvas
    labels = canvas.labels()
    for start in range(0, 95, 19):
        text = "".join(CHARACTERS[start : start + 19]) + "é"
        labels.clear()
        canvas.clear()
        canvas.fill(0, 0, canvas.width, 40, 0)
        canvas.write(text, 0, 0, 0xFFFFFF)
        labels.put(0, text, 0, 20, 0xFFFFFF)
        labels.show()
        direct, label = (console.region(0, y, canvas.width, 20) for y in (0, 20))
        assert any(direct)
        assert direct == label
