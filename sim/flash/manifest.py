"""The record on a drive of which files are ours: a path, and the digests that it may have."""

import hashlib
import json
import re

from ..errors import BadInput

MANIFEST = ".pocketomino.json"
_VERSION = 1
# Only these can ever be ours, whatever a damaged record says.
_OUR_PATHS = re.compile(r"(boot|code)\.py|(core|hal|lib)(/\w[\w.-]*)+")

Claims = dict[str, list[str]]


def can_claim(name: str) -> bool:
    return _OUR_PATHS.fullmatch(name) is not None


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def encode(claims: Claims) -> bytes:
    record = {"version": _VERSION, "files": claims}
    return json.dumps(record, sort_keys=True, separators=(",", ":")).encode()


def of(payload: dict[str, bytes]) -> bytes:
    return encode({name: [digest(content)] for name, content in payload.items()})


def decode(content: bytes | None) -> Claims:
    """A missing or damaged record claims nothing, so files are backed up rather than lost."""
    try:
        record = json.loads(content or b"")
        if record["version"] > _VERSION:
            raise BadInput("this drive was flashed by a newer Pocketomino; upgrade this one")
        files = record["files"].items()
        return {name: list(map(str, sums)) for name, sums in files if can_claim(name)}
    except (ValueError, KeyError, TypeError, AttributeError):
        return {}
