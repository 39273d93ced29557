from io import BytesIO

import pytest

from core.typed_text import Mistake, decoded


class Asked(BytesIO):
    most = 0

    def readline(self, size):
        self.most = max(self.most, size)
        return super().readline(size)


@pytest.mark.parametrize("size", [0, 126, 127, 128, 255, 256, 2046, 2047])
def test_a_line_comes_whole_though_it_is_read_in_small_pieces(size):
    line = "#" * (size % 3) + "■" * (size // 3)
    file = Asked(f"{line}\nx\n{line}.".encode())
    assert list(decoded(file, 9999)) == [line + "\n", "x\n", line + "."]
    assert file.most <= 128


@pytest.mark.parametrize("line", [b"#" * 2048 + b"\n", b"#" * 2049, b"#" * 9000])
def test_a_longer_line_is_refused_at_once(line):
    file = BytesIO(b"x\n" + line)
    with pytest.raises(Mistake) as refusal:
        list(decoded(file, 9999))
    assert refusal.value.args == (2, "longer than the limit of 2,048 bytes")
    assert file.tell() < 2200
