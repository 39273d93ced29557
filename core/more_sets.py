"""The sets of pieces that have no names of their own. Only a file that asks for one loads them."""

SOMA = "3L 4L 4T 4S ##|#./#.|.. ##|#./.#|.. ##|#./..|#."
_SYMMETRIC_HEXOMINOES = (
    "###### #####|..#.. ####|#..# ####|.##. ###|### ###|##.|#.. ##.|###|.#. ##.|.##|##. "
    "#...|####|#... .#..|####|.#.."
)
_HANDED_HEXOMINOES = (
    "#####|#.... #####|.#... ####.|...## ####|##.. ####|#.#. ####|#...|#... ####|.#..|.#.. "
    "###..|..### ###.|#.## ###.|.### ###.|..##|..#. ###.|..##|...# ###.|..#.|..## ###|##.|.#. "
    "###|#.#|#.. ###|.#.|##. ##..|.###|.#.. ##..|.###|..#. ##..|.###|...# ##..|.##.|..## "
    "##.|###|..# #...|####|.#.. #...|####|..#. #...|####|...# .#..|####|..#."
)


def hexominoes(one_sided: bool) -> list[str]:
    handed = _HANDED_HEXOMINOES.split()
    mirrored = ["|".join(reversed(picture.split("|"))) for picture in handed * one_sided]
    return _SYMMETRIC_HEXOMINOES.split() + handed + mirrored
