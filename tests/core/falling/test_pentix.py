import random

import pytest

from core import shapes
from tests.core.falling.playing import begin, cells, pictures_of, play


def turns(shape):
    found = [shape]
    for _ in range(3):
        found.append(shapes.turned(found[-1]))
    return frozenset(found)


@pytest.mark.parametrize(("choice", "sizes"), [(0, {5: 18}), (1, {1: 1, 2: 1, 3: 2, 4: 7, 5: 18})])
def test_the_sets_hold_every_one_sided_shape_once(choice, sizes):
    rules = begin("pentix", set=choice).rules
    pictures = list(pictures_of(rules).values())
    assert (
        len({turns(shapes.parse(p)) for p in pictures}) == len(set(rules.letters)) == len(pictures)
    )
    assert {n: sum(p.count("#") == n for p in pictures) for n in sizes} == sizes
    assert (rules.width, sum(sizes.values())) == (12, len(pictures))


@pytest.mark.parametrize("pair", ["Ff", "Ll", "Nn", "Pp", "Yy", "Zz", "II", "TT", "UU", "sr", "jk"])
def test_mirror_images_turn_and_kick_alike(pair):
    chance = random.Random(pair)
    kicked = 0
    for _ in range(12):
        rows = ["".join(chance.choice("#..") for _ in range(11)) + "." for _ in range(10)]
        game = begin("pentix", set=1, queue=pair[0], well="|".join(rows))
        twin = begin("pentix", set=1, queue=pair[1], well="|".join(row[::-1] for row in rows))
        pictures = pictures_of(game.rules)
        assert "|".join(row[::-1] for row in pictures[pair[0]].split("|")) == pictures[pair[1]]
        twin.shift(12 - game.x - game.form.width - twin.x)
        for _ in range(30):
            way = chance.choice((-1, 1))
            for each, sign in ((game, 1), (twin, -1)):
                each.shift(way * sign)
                each.fall(each.landing - each.y, 0)
            way = chance.choice((-1, 1))
            game.rotate(way)
            twin.rotate(-way)
            kicked += game.kick > 0
            assert {(11 - x, y) for x, y in cells(game)} == cells(twin)
    assert kicked > 5


def test_five_rows_at_once_pay_1200():
    game = begin("pentix", queue="I", well="|".join([".#.........."] + ["." + "#" * 11] * 5))
    play(game, "tap A, down LEFT, wait 30, up LEFT, wait 1")
    dropped = 2 * (game.landing - game.y)
    assert (play(game, "tap UP").score.lines, game.score.points - dropped) == (5, 1200)


def test_own_shapes_of_eight_cells_play_to_an_end():
    game = begin("pentix", set=2, shapes="########,#,###|#.#|###")
    assert play(
        game, "tap A, tap UP, wait 8, tap B, tap LEFT, tap UP, wait 8," * 40 + "wait 1"
    ).over
    assert set("".join(game.picture())) == set(".ABC")
