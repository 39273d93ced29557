"""Writes the box's files: `python -m sim.generate.box`."""

from ... import ROOT
from .files import box_files

for path, content in box_files().items():
    if not path.exists() or path.read_bytes() != content:
        path.write_bytes(content)
        print("wrote", path.relative_to(ROOT))
