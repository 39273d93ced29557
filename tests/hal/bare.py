"""A simulated board with only `hal` on it: no app, no screens."""

from sim import ROOT
from sim.board.lookup import find_board
from sim.board.machine import Machine

FRAME_MS = (17, 17, 16)


class Bare:
    def __init__(self, board="pybadge"):
        self.machine = Machine(find_board(board), {})
        self.handheld = self.machine.importer.load("hal.handheld").open_handheld()
        self.speaker = self.handheld.speaker
        self.frames = 0

    def play_tune(self, name, volume=3):
        self.speaker.set_volumes(4, volume)
        self.speaker.load_tune(str(ROOT / "lib/ui/data" / f"{name}.tune"))
        self.speaker.start()
        self.speaker.music(True)
        return self

    def record(self, frames):
        samples = []
        for _ in range(frames):
            ms = FRAME_MS[self.frames % 3]
            self.frames += 1
            self.speaker.update()
            samples += self.machine.loudspeaker.listen(ms)
            self.machine.advance(ms)
        return samples

    @property
    def held_notes(self):
        voices = self.machine.loudspeaker.source.voices
        return {note for note, voice in voices.items() if voice.stage != "release"}
