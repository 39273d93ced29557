"""The licences that go on a drive. Precompiling drops the notices that the sources carry."""

import re
from importlib.metadata import distribution

from .. import ROOT, VERSION
from ..board.libraries import LIBRARIES, library_files

_COPYRIGHT = re.compile(r"SPDX-FileCopyrightText: (.*)")


def notices() -> dict[str, bytes]:
    """By their paths on the drive."""
    texts = {
        "lib/ui/LICENSE.txt": f"Pocketomino {VERSION}\n\n{(ROOT / 'LICENSE').read_text('utf-8')}"
    }
    for package, (project, _) in LIBRARIES.items():
        folder = f"lib/{package}/"
        sources = (path for name, path in library_files().items() if name.startswith(folder))
        holders = {who for path in sources for who in _COPYRIGHT.findall(path.read_text("utf-8"))}
        installed = distribution(project)
        (licence,) = (file for file in installed.files or () if file.name == "LICENSE")
        heading = [
            f"{project} {installed.version}",
            *(f"Copyright (c) {h}" for h in sorted(holders)),
        ]
        texts[folder + "LICENSE.txt"] = "\n".join([*heading, "", licence.read_text("utf-8")])
    return {name: text.encode() for name, text in texts.items()}
