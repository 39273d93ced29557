"""Keeps room in the store: best replays have only what nothing else needs."""

from __future__ import annotations

from hal.save_log import HEAD_BYTES, HEADER_BYTES, SAVE_BYTES, SEAL, SEAL_BYTES, nvm, section_end
from ui.kit.settings import BEST_REPLAYS, MOST_GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Store


def make_room(store: Store, spare: int) -> None:
    """Replays make way, the longest first, until so many bytes are free."""
    sizes = {key: section_end(nvm, at) - at - HEAD_BYTES for key, at in store.places.items()}
    sizes.update({key: len(data) for key, data in store.dirty.items()})
    used = sum([HEAD_BYTES + size for key, size in sizes.items() if size and key != SEAL])
    keys = range(BEST_REPLAYS, BEST_REPLAYS + MOST_GAMES)
    for size, key in sorted([(sizes[key], key) for key in keys if sizes.get(key)], reverse=True):
        if HEADER_BYTES + used + SEAL_BYTES + spare > SAVE_BYTES:
            store.put(key, b"")
            store.loss = "a long replay"
            used -= HEAD_BYTES + size
