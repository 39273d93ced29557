"""Renders docs/print.png from real sheets: `python -m sim.sheets.picture`. Needs the dev extra."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2  # type: ignore[import-untyped]
from PIL import Image

from .. import ROOT
from ..cli import main as command

_PAGES = (("animals", 0), ("animals", 4), ("paper", 3), ("pi-sum", 2))
_SCALE, _GAP = 0.6, 10


def main() -> None:
    pictures = []
    with TemporaryDirectory() as folder:
        for name, number in _PAGES:
            file = Path(folder, f"{name}.pdf")
            command(["print", name, "-o", str(file)])
            page = pypdfium2.PdfDocument(file.read_bytes())[number]
            picture = page.render(scale=_SCALE * 3).to_pil()
            pictures.append(picture.reduce(3))
    width, height = pictures[0].size
    row = Image.new("RGB", ((width + _GAP) * len(pictures) + _GAP, height + 2 * _GAP), "#dcd8f0")
    for place, picture in enumerate(pictures):
        row.paste(picture, (_GAP + (width + _GAP) * place, _GAP))
    row.quantize(256).save(ROOT / "docs" / "print.png", optimize=True)


if __name__ == "__main__":
    main()
