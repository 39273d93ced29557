import json

import pytest

from sim.cli import main


@pytest.fixture
def sheets(tmp_path, capsys, monkeypatch):
    """Runs `print` in an empty folder. Gives the JSON, or the line that refuses bad input."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, to="out.pdf", status=0):
        assert main(["print", *arguments, "-o", to, "--json"]) == status
        out, err = capsys.readouterr()
        if status == 2:
            assert out == "" and err.count("\n") == 1
            return err
        assert err == ""
        return json.loads(out)

    return run


@pytest.fixture
def puzzle_file(tmp_path_factory):
    def write(pieces, *rows, title="Mine", flips="yes"):
        path = tmp_path_factory.mktemp("puzzles") / "mine.txt"
        lines = [f"title: {title}", f"pieces: {pieces}", f"flips: {flips}", "", *rows]
        path.write_text("\n".join(lines), "utf-8")
        return str(path)

    return write
