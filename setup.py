"""What pyproject.toml cannot say."""

from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import setup

# Everything installs under one name, so that code.py, core and hal shadow nothing.
FILES = (path for top in ("core", "hal", "lib", "sim") for path in Path(top).rglob("*.*"))
FOLDERS = sorted({".".join(path.parent.parts) for path in FILES if "__pycache__" not in path.parts})

# In a folder that is kept, such as build/, files of earlier versions would be installed again.
with TemporaryDirectory() as fresh:
    setup(
        package_dir={"pocketomino": "."},
        packages=["pocketomino", *(f"pocketomino.{folder}" for folder in FOLDERS)],
        package_data={"pocketomino": ["LICENSE"]}
        | {f"pocketomino.{folder}": ["*.*"] for folder in FOLDERS},
        options={"build": {"build_base": fresh}},
    )
