"""The music, rendered with no loudspeaker and measured; and when the page may play it."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

RATE = 16_000
RENDER = """async ([game, rate, takes]) => {
    const { Hall } = await import("/static/js/music/hall.js");
    const { Performance } = await import("/static/js/music/performance.js");
    const { tunes, airs } = await (await fetch(`/web/games/${game}/look`)).json();
    const rms = (sound) => Math.sqrt(sound.reduce((sum, it) => sum + it * it, 0) / sound.length);

    function strength(sound, pitch) {
        const turn = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / rate;
        let [real, imaginary] = [0, 0];
        sound.forEach((it, at) => {
            real += it * Math.cos(turn * at);
            imaginary += it * Math.sin(turn * at);
        });
        return Math.hypot(real, imaginary);
    }

    async function measure({ cue, air, seconds, volume = 10, score, manner }) {
        const context = new OfflineAudioContext(2, seconds * rate, rate);
        const played = [{ ...tunes[cue], ...score }, { ...airs[air], ...manner }];
        new Performance(new Hall(context, volume), ...played).playUntil(seconds);
        const rendered = await context.startRendering();
        const [left, right] = [0, 1].map((ear) => rendered.getChannelData(ear));
        const early = left.subarray(0.2 * rate, 0.4 * rate);
        const strengths = Array.from({ length: 48 }, (_, it) => strength(early, 48 + it));
        const tenths = Array.from({ length: seconds * 10 }, (_, it) => (it * rate) / 10);
        return {
            peak: [...left, ...right].reduce((most, it) => Math.max(most, Math.abs(it)), 0),
            level: rms(left),
            edge: rms(left.subarray(1).map((it, at) => it - left[at])) / rms(left),
            pitch: 48 + strengths.indexOf(Math.max(...strengths)),
            contour: tenths.map((from) => rms(left.subarray(from, from + rate / 10))),
        };
    }
    return Promise.all(takes.map(measure));
}"""
SPY = """window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor(options) { super(options); contexts.push(this); }
    };"""


def render(tab, *takes, seconds=1):
    usual = {"cue": "title", "air": "morning", "seconds": seconds}
    return tab.page.evaluate(RENDER, ["womon", RATE, [usual | take for take in takes]])


def solo(voice="flute", **manner):
    """An A of half a second, once in each two seconds."""
    bars = [{"melody": [[0, 2, 69]], "chords": [[0, 4, 7]]}]
    score = {"step": 0.25, "steps": 8, "voice": voice, "bars": bars, "patterns": {}}
    return {"score": score, "manner": {"echo": 0} | manner}


def unlikeness(one, other):
    pairs = list(zip(one["contour"], other["contour"], strict=True))
    return sum(abs(a - b) for a, b in pairs) / sum(a + b for a, b in pairs)


def test_cues_voices_and_airs_sound_different_and_nothing_clips(tab, server, scale):
    tab.open("/")
    look = server.stranger().get("/web/games/womon/look")
    cues = scale(["title", "combat", "urgent", "day-end"], list(look["tunes"]))
    takes = [{"cue": cue, "air": "noon"} for cue in cues]
    takes += [{"air": air} for air in look["airs"] if air != "noon"]
    pieces = render(tab, *takes, seconds=scale(2, 12))
    assert all(piece["level"] > 0.03 and piece["peak"] < 0.95 for piece in pieces)
    assert min(unlikeness(*pair) for pair in combinations(pieces, 2)) > 0.04

    voices = render(tab, *map(solo, ("flute", "reed", "fiddle", "horn", "harp", "bell")))
    assert {voice["pitch"] for voice in voices} == {69}
    for one, other in combinations(voices, 2):
        assert unlikeness(one, other) > 0.1 or one["edge"] != pytest.approx(other["edge"], rel=0.03)

    changes = [{}, {"transpose": -4}, {"brightness": 0}, {"echo": 100}, {"pace": 200}]
    takes = [*(solo("fiddle", **change) for change in changes), solo("fiddle") | {"volume": 3}]
    plain, lower, duller, echoing, faster, quieter = render(tab, *takes, seconds=1.5)
    assert lower["pitch"] == 65
    assert duller["edge"] < 0.85 * plain["edge"]
    assert plain["contour"][10] < 0.001 < echoing["contour"][10]
    assert plain["contour"][12] < 0.001 < faster["contour"][12], "it has come round again"
    assert 0 < quieter["level"] < plain["level"] / 3


def test_the_page_holds_a_sound_device_only_while_its_music_is_on(tab):
    def devices(*states):
        tab.page.wait_for_function(
            "(states) => contexts.map((it) => it.state).join() === states", arg=",".join(states)
        )

    tab.page.add_init_script(SPY)
    tab.play("womon")
    speaker = tab.page.get_by_role("button", name="Music: ")
    tab.page.keyboard.press("Shift")
    expect(speaker).to_have_text("the road uphill")
    expect(speaker).to_have_attribute("aria-pressed", "false")
    devices()
    speaker.click()
    expect(speaker).to_have_attribute("aria-pressed", "true")
    devices("running")
    tab.type("settings")
    expect(speaker).to_have_text("a music box")
    devices("running")
    speaker.click()
    devices("closed")

    speaker.click()
    devices("closed", "running")
    tab.page.evaluate("dispatchEvent(new Event('pagehide'))")
    devices("closed", "closed")
