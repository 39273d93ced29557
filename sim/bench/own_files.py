"""What a player might have put on the drive: pieces, puzzles, and the example games."""

from pathlib import Path

from .. import ROOT

_TEXTS = {
    "pieces.txt": "#\n\n##\n\n###\n.#.\n\n#.#\n###\n",
    "puzzles/house.txt": "title: House\npieces: 2I* 3L*\n\n.##.\n####\n####\n",
    "puzzles/strip.txt": "pieces: 5L 5P 5V\n\n#####\n#####\n#####\n",
    "puzzles/sixes.txt": "pieces: hexominoes\nmust: ###|###\n\naaaaaa\n" + "######\n" * 5,
    "puzzles/tower.txt": "must: X\n\naaaaa\n#####\n" + "---\n#####\n#####\n" * 3,
    "puzzles/typo.txt": "pieces: 5Q\n\n#####\n",
    "puzzles/wide.txt": "pieces: pentominoes\n\n" + "##########\n" * 6,
}
OWN_GAMES = sorted(ROOT.glob("docs/games/*.py"))


def own_files() -> dict[str, bytes]:
    """By their paths on the drive."""
    games = {f"games/{path.name}": path.read_bytes() for path in OWN_GAMES}
    return games | {name: text.encode() for name, text in _TEXTS.items()}


def write_files(drive: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(content)
