"""A form that one kind of file takes, every kind takes."""

import pytest

from sim.bench.file_forms import ALIKE, KINDS, outcomes
from sim.cli import main
from sim.files.script_file import Script

NOT_UNICODE = dict.fromkeys(("utf-16-be", "utf-32", "cp1251", "cp1252"), "save it as UTF-8")
TWO_READINGS = {
    "drawn with '🟥' and ' '": "one space or two",
    "drawn with 'X' and 'O'": "a cell or a gap",
    "drawn with '🟥' and '🟦'": "a cell or a gap",
    "the title 'K'": "title:",
    "the title 'K' and a blank line": "title:",
}
REFUSED = {
    "puzzle": NOT_UNICODE | TWO_READINGS | {"drawn with 'X' and 'O'": "A gap is a dot"},
    "pieces": NOT_UNICODE
    | TWO_READINGS
    | dict.fromkeys(("the title 'K'", "the title 'K' and a blank line"), "one cell, or a name"),
    "well": NOT_UNICODE | TWO_READINGS | {"drawn with 'X' and 'O'": "leave a gap (.)"},
    "script": NOT_UNICODE | {"a title line": "# for a comment"},
    "handheld": {"a title line": "start a title or a comment with #"},
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_form_is_read_alike_or_its_ambiguity_is_named(tmp_path, kind):
    found = outcomes(KINDS[kind], tmp_path / "file")
    others = {form: outcome for form, outcome in found.items() if outcome != ALIKE}
    assert others.keys() == REFUSED[kind].keys()
    assert all(cause in others[form] for form, cause in REFUSED[kind].items()), others


@pytest.mark.parametrize(
    ("text", "count", "remark"),
    [
        ("pieces: 2I*\n# # # #\n# # # #", "5 tilings", ""),
        (
            "pieces: 2I*\n####\n\n####",
            "1 tiling,",
            ":3: this blank line or comment was taken as an",
        ),
        ("pieces: P U V ; flip it\n" + "#####\n" * 3, "4 tilings", ""),
        ("House\npieces: dominoes\n⬛⬛⬜\n⬛⬛⬜", "House\n2 tilings", ""),
    ],
)
def test_solve_counts_what_was_meant(tmp_path, capsys, text, count, remark):
    (tmp_path / "p.txt").write_text(text, "utf-8")
    assert main(["solve", str(tmp_path / "p.txt"), "--count"]) == 0
    output = capsys.readouterr()
    assert output.out.startswith(count)
    assert remark in output.err and output.err.count("\n") == bool(remark)


def test_a_shots_name_may_hold_anything_and_be_followed_by_a_comment(tmp_path):
    names = ["a ; b #1.png", "=x,y.PNG", "C:\\a b.png"]
    lines = [f"shot {name}" for name in names] + ['shot "z.png" ; note', "shot,z.png,"]
    (tmp_path / "script").write_text("\n".join(lines))
    assert [step.what for step in Script(tmp_path / "script")] == [*names, "z.png", "z.png"]
