"""The linked build does what the source does, and its tracebacks lead back to the source."""

import ast
import shutil
import traceback

import pytest

from sim import ROOT
from sim.bench.busy_game import VARIANTS, busy_game, launch_for
from sim.flash import names
from sim.flash.linker import link
from sim.flash.payload import linked, sources
from sim.flash.trace import in_source
from tests.console import cycled
from tests.ui.families import EXAMPLES, FAMILIES, begun, progress, with_games
from tests.ui.fingers import press_to_play

PROGRAMS = ("shell", *FAMILIES)
PAUSE = "tap START, wait 60"


def on(boot, drive):
    return lambda *board, **options: boot(*board, drive=drive, **options)


def is_linked(console):
    return "/lib/linked/" in console.machine.importer.modules["ui.kit.app"].__file__


def saved(console):
    return bytes(console.play(PAUSE).machine.nvm.cells)


@pytest.mark.parametrize("name", VARIANTS)
def test_every_falling_game_is_saved_alike_by_both_builds(boot, precompiled_drive, name):
    steps, _ = busy_game(6, name)
    consoles = [boot(drive=drive, **launch_for(name)) for drive in (ROOT, precompiled_drive)]
    plain, short = (saved(console.play(steps)) for console in consoles)
    assert [is_linked(console) for console in consoles] == [False, True]
    assert plain == short and plain.startswith(b"PKTO")


@pytest.mark.parametrize("family", FAMILIES)
def test_a_game_paused_in_source_continues_in_the_linked_build(boot, precompiled_drive, family):
    console = begun(boot, family)
    expected = progress(console.play(PAUSE).game)
    later = press_to_play(cycled(on(boot, precompiled_drive), console))
    assert is_linked(later) and later.program == family
    assert progress(later.game) == expected


def test_so_does_a_players_own_game_with_its_referee(boot, precompiled_drive):
    console = boot(prepare=with_games(EXAMPLES)).choose("Falling blocks", "Rising", "Play")
    console.play("wait 90" + ", tap UP, wait 9" * 3 + "," + PAUSE)
    game = press_to_play(cycled(on(boot, precompiled_drive), console)).game
    assert progress(game) == progress(console.game) and game.pieces == 3
    assert game.referee.countdown == console.game.referee.countdown


@pytest.fixture(scope="module", params=[0, 1])
def half_edited(request, precompiled_drive, tmp_path_factory):
    """Every other module has its source beside it."""
    drive = shutil.copytree(precompiled_drive, tmp_path_factory.mktemp("edited") / "drive")
    ours = [n for n in sources() if n.startswith(("core", "hal", "lib/ui")) and n.endswith(".py")]
    for name in ours[request.param :: 2]:
        shutil.copy(sources()[name], drive / name)
    return drive


@pytest.mark.parametrize("family", FAMILIES)
def test_source_files_mix_with_the_plain_modules(boot, half_edited, family):
    consoles = [begun(on(boot, drive), family) for drive in (ROOT, half_edited)]
    source, mixed = (saved(console) for console in consoles)
    assert not is_linked(consoles[1]) and mixed == source
    assert consoles[1].pixels == consoles[0].pixels


@pytest.mark.parametrize(
    "files", ["board/micropython/*", "frontends/**/*", "commands/*", "bench/probe_*"]
)
def test_what_the_desktop_reads_of_a_running_drive_keeps_its_name(files):
    def members(texts):
        nodes = (node for text in texts for node in ast.parse(text).body)
        return {
            a for node in nodes if isinstance(node, ast.ClassDef) for a in names.attributes(node)
        }

    ours = (path for name, path in sources().items() if name.startswith(("core", "hal", "lib/ui")))
    shortened = members(path.read_text() for path in ours if path.suffix == ".py")
    shortened -= members(linked().bundles.values())
    readers = [ast.parse(path.read_text()) for path in ROOT.glob(f"sim/{files}.py")]
    assert readers and shortened
    assert not names.reached_from_outside(readers) & shortened


def loaded_with(bundle):
    imports = (n for n in ast.parse(linked().bundles[bundle]).body if isinstance(n, ast.ImportFrom))
    others = {node.module for node in imports} & linked().bundles.keys()
    return {bundle}.union(*map(loaded_with, others))


def test_no_bundle_loads_another_programs_code():
    homes = {name: root for root, _, name in linked().starts}
    for program in PROGRAMS:
        loaded = loaded_with(f"ui.{program}.main")
        packages = {name.rpartition(".")[0] for name in homes if homes[name] in loaded}
        assert [other for other in PROGRAMS if f"ui.{other}" in packages] == [program]


def test_a_traceback_of_the_linked_build_is_decoded(boot, precompiled_drive):
    tracebacks = []
    for drive in (ROOT, precompiled_drive):
        console = boot(drive=drive, game="marathon")
        console.game.well = None
        console.play("wait 9, tap LEFT, wait 9")
        frames = traceback.extract_tb(console.machine.errors.pop().__traceback__)
        names = [frame.filename.removeprefix(f"{ROOT}/") for frame in frames]
        places = zip(names, frames, strict=True)
        tracebacks.append("".join(f'File "{n}", line {f.lineno}, in {f.name}\n' for n, f in places))
    plain, short = tracebacks
    assert 'File "ui.kit.app"' in short and ", in _frame" in plain and ", in _frame" not in short
    assert in_source(short) == plain
    last_place = plain.rpartition("/")[2].partition(", in")[0].replace('"', "")
    assert last_place in console.app.screen.text


def test_other_lines_of_a_traceback_are_left_alone():
    text = 'File "games/mine.py", line 3, in _1\n  File "code.py", line 9, in <module>\nOops'
    assert in_source(text) == text


def link_with(module):
    """Beside empty modules of our names, which link in no time."""
    modules = {
        name.removeprefix("lib/")[:-3].replace("/", "."): (name, '"""Empty."""')
        for name in sources()
        if name.startswith(("core/", "hal/", "lib/ui/")) and name.endswith(".py")
        if "__init__" not in name
    }
    return link(modules | {"ui.kit.odd": ("odd.py", module)}, "", "")


@pytest.mark.parametrize(
    ("module", "cause"),
    [
        ("class A: pass\nclass B: pass\nclass C(A, B): pass", "two parents"),
        ("from core import rng\nprint(rng)", "used as a whole"),
    ],
)
def test_what_cannot_be_linked_is_refused(module, cause):
    with pytest.raises(NameError, match=cause):
        link_with('"""Odd."""\n' + module)
    assert link_with('"""Odd."""\nclass A: pass').bundles
