"""Soft synthesised sounds, and vibration, in time with the cards."""

from collections.abc import Sequence
from contextlib import suppress

from game.app.shell.scheduler import SetbackError
from game.engine.game import Game
from game.engine.hands import Kind
from game.web.browser import audio, calls
from game.web.browser.interfaces import AudioContext
from game.web.table.choreography import BEAT_SECONDS, FLIGHT, clearings, runs

# In hertz: rising for sevens, falling for busts.
_TUNES = {
    Kind.SEVEN: (523, 784),
    Kind.QUICK_SEVEN: (523, 659, 784, 1047, 1319, 1568),
    Kind.BUST: (196, 147),
    Kind.DEALT_BUST: (220, 165),
}
# In semitones. Each Seven of a run starts a step further up the scale.
_RISE = (0, 2, 4, 5, 7, 9, 11, 12)
_BUZZES = {Kind.SEVEN: [15], Kind.QUICK_SEVEN: [15, 50, 15, 50, 30], Kind.BUST: [45], Kind.DEALT_BUST: [45]}
_TAP = 280
_NOTE_SECONDS = 0.07
_AFTER_PAINT_MILLISECONDS = 25


class Sound:
    def __init__(self) -> None:
        self._context: AudioContext | None = None
        self._games: Sequence[Game] = ()
        self._timer = calls.Timer(self._play)

    def play(self, games: Sequence[Game]) -> None:
        """Sound the last game's events, just after the frame that draws them."""
        self._games = games
        self._timer.start(_AFTER_PAINT_MILLISECONDS)

    def _play(self) -> None:
        try:
            self._sound()
        except Exception as error:
            raise SetbackError from error

    def _sound(self) -> None:
        if not audio.has_been_used():
            return
        scored = clearings(self._games[-1])
        if scored:
            audio.vibrate(_BUZZES[max((c.event for c in scored), key=lambda event: abs(event.points)).kind])
        context = self._context = self._context or audio.audio_context()
        if not context:
            return
        if context.state != "running":
            calls.in_background(_wake(context))
        _note(context, _TAP, FLIGHT * BEAT_SECONDS / 2, 0.06)
        for clearing, run in zip(scored, runs(self._games), strict=True):
            rise = 2 ** (_RISE[min(max(run - 1, 0), len(_RISE) - 1)] / 12)
            for place, pitch in enumerate(_TUNES[clearing.event.kind]):
                _note(context, pitch * rise, clearing.scores * BEAT_SECONDS + place * _NOTE_SECONDS, 0.3)


async def _wake(context: AudioContext) -> None:
    # With no way to make sound, the game is simply silent.
    with suppress(OSError), calls.refusals():
        await context.resume()


def _note(context: AudioContext, pitch: float, delay: float, length: float) -> None:
    start = context.currentTime + delay
    voice, volume = context.createOscillator(), context.createGain()
    voice.type = "triangle"
    voice.frequency.setValueAtTime(pitch, start)
    volume.gain.setValueAtTime(0.001, start)
    volume.gain.exponentialRampToValueAtTime(0.09, start + 0.008)
    volume.gain.exponentialRampToValueAtTime(0.001, start + length)
    voice.connect(volume).connect(context.destination)
    voice.start(start)
    voice.stop(start + length)
