"""Everything in the box, from easiest to hardest."""

from dataclasses import replace
from string import ascii_uppercase

from core.named_shapes import named
from core.tiling.kinds import form_width, kinds_of

from ...files.box import TOP_FOLDER
from .entries import PENTOMINOES, Entry, Folder, pentominoes, rectangle
from .figures import FIGURES, read_figures
from .findings import Findings
from .solids import solids

# The pieces that each step adds. No piece but an I along the edge makes PUVZ a 5x5.
_LADDERS = (
    "LPV Y N U I Z F W X T",
    "FPU Y T L I V N Z W X",
    "NPU Y V F L T X I Z W",
    "LTY P W F V U I N X Z",
    "PUY N Z I F L W T X V",
    "PUV Z FY I L T W X N",
    "LNV Z U T I P Y W X F",
    "LPV Y F Z W U X T N I",
    "LPV Z Y T W X U N F I",
    "LTY P W Z N F X I V U",
    "FPU L X T V W Z I N Y",
    "PUY N Z T F X I W V L",
    "LNV Z U T F Y X W I P",
    "NPU Y Z V X F T W I L",
)
# In the grand triplication, the two pieces that each shape does without, besides itself.
_LEFT_OUT = "F:LV I:XZ L:PY N:UX P:TU T:LY U:NW V:FT W:FV X:WZ Y:IN Z:IP"
_REBUILT = (
    (3, 2, "3L*2"),
    (3, 3, "2I 3I 4O"),
    (4, 3, "4O 4L*2"),
    (4, 3, "3I 4L 5P"),
    (4, 4, "4I 4O 4L*2"),
    (4, 4, "4T*2 4L 4S"),
    (5, 3, "5L 5P 5V"),
    (5, 4, "5L 5P 5W 5Y"),
)
_FREE_TABLE = (
    "##############",
    "##X######NN###",
    "#XXX###NNN####",
    "##X###########",
    "##########Y###",
    "####ZZ###YY###",
    "#####Z####Y###",
    "#####ZZ###Y###",
    "##############",
)


# Pictures in the letters of `ui.grid.shades`, for those with no outline that tells them apart.
_ART = {
    "children": ".GGGGG.|GGGGGGG|GG.G.GG|GGGGGGG|G.GGG.G|GG...GG|.GGGGG.",
    "copy": "JJJ...SSS|.J..T..S.|.J.TTT.S.|....T....",
    "rebuild": "BB...CC|B.....C|...G...|.GGG...|.......|-------",
    "dominoes": ".---JJ--|-B------|-B--G---|----G---|-EE-----|------A-|--CC--A-|-------.",
    "trominoes": "BB.CC|B...C|..G..|A.GG.|AA...",
    "tl-squares": "FFF.C..|.F..C..|....CC.",
    "dots": "-G----|----G-|--G---|G----G|---G--|-G----",
    "tetrominoes": "BBBB.GG|.....GG|.AA....|AA..FFF|.....F.",
    "ladders": "K...K|KGGGK|K...K|KGGGK|K...K|KGGGK|K...K",
    "triples": "G...CCC...|GG..CCC...|....CCC...|....CCCCCC|....CCCCCC|....CCCCCC",
    "calendar": "JJJJJJJJJJ|TTTTTTTTTT|TTTTTTGTTT|TTTTTTTTTT|TTTT......",
}


def _with_art(entry: Entry | Folder) -> Entry | Folder:
    if isinstance(entry, Folder):
        entry = replace(entry, entries=[_with_art(each) for each in entry.entries])
    return replace(entry, art=_ART.get(entry.id, entry.art))


def _side_by_side(letters: str) -> str:
    kinds = kinds_of(pentominoes(letters), True)
    rows = [""] * 5
    for kind in kinds:
        form = min(kind.forms, key=form_width)
        for y in range(len(rows)):
            marks = (chr(65 + kind.shade) if y << 4 | x in form else "." for x in range(3))
            rows[y] += "".join(marks)[: form_width(form)] + "."
    return "|".join(row[:-1] for row in rows if row.strip("."))


def _children(figures: list[Entry]) -> Folder:
    copies = [
        replace(figure, blurb=f"{len(figure.pieces.split())} pieces to copy", mode="copy")
        for figure in sorted(figures, key=lambda figure: len(figure.pieces))
    ]
    rebuilt = [
        Entry(
            f"rebuild-{n}", f"Rebuild {n}", "Look, then put it back", board, kinds, mode="rebuild"
        )
        for n, (width, height, kinds) in enumerate(_REBUILT, 1)
        for board in [rectangle(width, height)]
    ]
    kinds = "1O* 2I* 3I* 3L* 4I* 4O* 4T* 4L* 4S* 5N* 5X* 5Y* 5Z*"
    games: list[Entry | Folder] = [
        Folder("copy", "Copy", "Lay each piece on its outline", copies),
        Folder("rebuild", "Rebuild", "It falls apart. Put it back!", rebuilt),
        Entry("free", "Free table", "Build whatever you like", _FREE_TABLE, kinds, mode="free"),
    ]
    return Folder("children", "For children", "No clock and no reading", games, "children")


def _trominoes() -> Folder:
    squares = [
        Entry(
            f"trominoes-{side}",
            f"L on {side}x{side}",
            f"{side * side // 3} Ls round any one hole",
            board=rectangle(side, side),
            pieces=f"3L*{side * side // 3}",
            dealer="quarters",
            holes=1,
        )
        for side in (4, 8, 16)
    ]
    return Folder("trominoes", "L-trominoes", "One hole, always solvable", squares, "trominoes")


def _t_and_l_squares() -> Folder:
    squares = []
    for side, letters in ((4, "T"), (4, "L"), (6, "TL"), (8, "L"), (8, "T"), (8, "TL"), (10, "TL")):
        is_mixed = len(letters) > 1
        supply = side * side // 4 - is_mixed  # one short, so that neither fills it alone
        squares.append(
            Entry(
                f"{letters.lower()}-square-{side}",
                f"{side}x{side} {' and '.join(letters)}",
                "Use both kinds" if is_mixed else f"{supply} of {letters}, {{solutions}}",
                rectangle(side, side),
                " ".join(f"4{letter}*{supply}" for letter in letters),
            )
        )
    return Folder("tl-squares", "T and L", "Squares from two shapes", squares, "tl-squares")


def _tetromino_rectangles() -> Folder:
    def two_sets(width: int, height: int, letters: str) -> Entry:
        size, flips = f"{width}x{height}", "J" not in letters
        blurb = ("Two sets" if flips else "No flips") + ", {solutions}"
        pieces = " ".join(f"4{letter}*2" for letter in letters)
        return Entry(f"tetrominoes-{size}", size, blurb, rectangle(width, height), pieces, flips)

    blurb, one_set = "One cell stays empty", "4I 4O 4T 4L 4S"
    entries = [
        Entry("tetrominoes-7x3", "7x3", blurb, rectangle(7, 3), one_set, gaps=1),
        *(two_sets(*size, "IOTLS") for size in ((8, 5), (10, 4))),
        *(two_sets(*size, "IOTLJSZ") for size in ((8, 7), (14, 4))),
    ]
    return Folder("tetrominoes", "Tetrominoes", "Rectangles of fours", entries, "tetrominoes")


def _ladder(letter: str, steps: list[str]) -> Folder:
    id, held = f"ladder-{letter.lower()}", ""
    rungs: list[Entry] = []
    for added in steps:
        held += added
        width = len(held)
        rung = Entry(
            f"{id}-{width}",
            f"Ladder {letter} {width}x5",
            f"{'Add' if rungs else 'Use'} {' '.join(added)}: {{solutions}}",
            rectangle(width, 5),
            pentominoes(held),
        )
        if added == "I":
            kind, move = sorted(held).index("I"), rung.puzzle().move
            edges = [move(kind, 1, 0, 0), move(kind, 1, width - 1, 0)]
            edges += [move(kind, 0, 0, y) for y in (0, 4) if width == 5]
            rung = replace(rung, banned=edges, blurb="Add I, but not as an end")
        rungs.append(rung)
    blurb = "From {}, {} and {}".format(*steps[0]) + f", in {len(steps)} steps"
    return Folder(id, f"Ladder {letter}", blurb, rungs, art=_side_by_side(steps[0]))


def _ladders() -> Folder:
    ladders = [_ladder(ascii_uppercase[n], steps.split()) for n, steps in enumerate(_LADDERS)]
    return Folder("ladders", "Ladders", "One more piece at each step", ladders, "ladders")


def _figures(groups: dict[str, list[Entry]], findings: Findings) -> Folder:
    def difficulty(figure: Entry) -> tuple[int, int]:
        return len(figure.pieces.split()), -(findings.of(figure).distinct or 0)

    blurbs = {
        "digits": "From 0 to 9",
        "letters": "From A to Z",
        "things": "From home and far away",
        "animals": "A zoo of pentominoes",
        "patterns": "Shapes with symmetry",
    }
    folders = [
        Folder(group, group.capitalize(), blurb, sorted(groups[group], key=difficulty))
        for group, blurb in blurbs.items()
    ]
    cover = list(blurbs).index("animals")
    return Folder("figures", "Figures", "Animals, letters and more", folders, "figures", cover)


def _holed_squares() -> Folder:
    centre = rectangle(8, 3) + ["###..###"] * 2 + rectangle(8, 3)
    pieces = pentominoes()
    entries = [
        Entry(
            *("four-holes", "Four holes", "Dealt, or choose your own", rectangle(8, 8), pieces),
            dealer="holes.deals",
            holes=4,
        ),
        Entry("8x8", "Centre hole", "12 pieces, {solutions}", centre, pieces, book="8x8.book"),
    ]
    return Folder("holes", "Holed squares", "Pentominoes on a chessboard", entries, "holes", 1)


def _pentomino_rectangles() -> Folder:
    blurb, pieces = "12 pieces, {solutions}", pentominoes()
    entries = [
        Entry(size, size, blurb, rectangle(width, height), pieces, book=f"{size}.book")
        for width, height in ((10, 6), (12, 5), (15, 4), (20, 3))
        for size in [f"{width}x{height}"]
    ]
    entries.insert(3, Entry("two-5x6", "Two 5x6", blurb, ["#####.#####"] * 6, pieces))
    return Folder("rectangles", "Rectangles", "All twelve pentominoes", entries, "rectangles")


def _triplications(findings: Findings) -> tuple[Folder, Folder]:
    def triples(id: str, title: str, left_out: dict[str, str]) -> list[Entry]:
        entries = []
        for letter in PENTOMINOES:
            rows = named("5" + letter).split("|")
            if len(rows) > len(rows[0]):  # screens are wide
                rows = ["".join(column) for column in zip(*rows, strict=True)]
            board = ["".join(mark * 3 for mark in row) for row in rows for _ in range(3)]
            held = [piece for piece in PENTOMINOES if piece not in left_out.get(letter, "")]
            blurb = ("9 pieces" if len(held) == 9 else f"9 of {len(held)}") + ", {solutions}"
            names = id.format(letter.lower()), title.format(letter), blurb
            entries.append(Entry(*names, board, pentominoes("".join(held))))
        return sorted(entries, key=lambda entry: -(findings.of(entry).distinct or 0))

    any_nine = triples("triple-{}-any", "Triple {}, any", {})
    others = triples("triple-{}", "Triple {}", {letter: letter for letter in PENTOMINOES})
    grand = triples("grand-{}", "Grand {}", {word[0]: word for word in _LEFT_OUT.split()})
    ways = [
        Folder("triples-any", "Any nine", "Choose from all twelve", any_nine),
        Folder("triples-others", "Nine others", "Without the piece itself", others),
    ]
    return (
        Folder("triples", "Triplication", "A piece, three times as big", ways, "triples"),
        Folder("grand", "Grand triples", "Every piece used nine times", grand, "grand", 1),
    )


def _one_sided_rectangles() -> Folder:
    pieces = pentominoes() + " 5F' 5L' 5N' 5P' 5Y' 5Z'"
    # `bench solver` repeats the three long counts.
    counts = {(10, 9): 10_440_433, (15, 6): 2_567_183, (18, 5): 686_628, (30, 3): 46}
    entries = [
        Entry(f"{w}x{h}", f"{w}x{h}", f"{count:,} solutions", rectangle(w, h), pieces, flips=False)
        for (w, h), count in counts.items()
    ]
    return Folder("one-sided", "One-sided", "18 pentominoes, no flips", entries, "one-sided")


def box(findings: Findings) -> Folder:
    figures = read_figures(FIGURES.read_text("ascii"))
    dominoes = Entry(
        *("dominoes", "Dominoes", "A chessboard with two holes", rectangle(8, 8), "2I*31"),
        dealer="loop",
        holes=2,
        help="dominoes",
    )
    dots = Entry(
        *("dots", "Dots", "One dot under every piece", rectangle(6, 6), "3I* 3L*"),
        dealer="dots.deals",
        help="dots",
    )
    calendar = Entry(
        *("calendar", "Calendar", "A puzzle for every day", rectangle(10, 5)),
        "####|##.. " + pentominoes("FLNPUVY"),
        dealer="dates",
        help="calendar",
    )
    triples, grand = _triplications(findings)
    families: list[Entry | Folder] = [
        _children(figures["easy"]),
        dominoes,
        _trominoes(),
        _t_and_l_squares(),
        dots,
        _tetromino_rectangles(),
        _ladders(),
        triples,
        _figures(figures, findings),
        calendar,
        solids(findings),
        _holed_squares(),
        _pentomino_rectangles(),
        grand,
        _one_sided_rectangles(),
    ]
    return Folder(TOP_FOLDER, "Puzzles", "", [_with_art(family) for family in families])
