"""No text of a map is cut off, even in the smallest window."""

import pytest

from roguelike.modes.base.request import Request


def story(word):
    """Nearly 4,000 characters, in sentences that all differ."""
    return " ".join(f"The {word} number {number} is here." for number in range(150))[:3999].rstrip()


def read_to_the_end(sitting):
    """The text of all the pages of the card on top."""
    pages = []
    while True:
        assert (sitting.screen, sitting.frame.faults() if not pages else []) == ("StoryCard", [])
        size = max(each.box.h for each in sitting.frame.written[1:])
        pages += [each.text for each in sitting.frame.written[1:] if each.box.h == size]
        is_last = all(spot.name != "More" for spot in sitting.frame.hotspots)
        sitting.press("RETURN")
        if is_last:
            return " ".join(pages)


def test_an_intro_and_each_description_are_read_whole_in_pages(sit, drawn):
    legend = f'@ = start\n"{story("step")}"\n1 = empty\n"{story("wave")}"'
    path = drawn(f"intro: {story('ship')}\n@-1-!-B\n{legend}")
    sitting = sit().open(Request.of("keep", hero="thief", map=path))
    assert [read_to_the_end(sitting) for _ in range(2)] == [story("ship"), story("step")]
    sitting.press("RIGHT")
    assert read_to_the_end(sitting) == story("wave")
    assert sitting.frame.faults() == []
    sitting.press("PAGEDOWN", "PAGEDOWN", "PAGEUP")
    assert "The wave number 0 " in sitting.frame.words
    sitting.press("ESCAPE")
    assert sitting.screen == "DungeonPlay"


@pytest.mark.parametrize("mode", ["keep", "descent"])
def test_an_events_text_and_its_result_can_be_read_whole(sit, drawn, mode):
    event = f'name = "bard"\nabout = "{story("verse")}"\nstays = true'
    way = f'label = "Clap"\nsure.text = "{story("bow")}"'
    text = f"mode: {mode}\n@-1-!-B\n1 = empty: bard\n[[events]]\n{event}\n[[events.ways]]\n{way}"
    sitting = sit().open(Request.of(mode, name="Ada", hero="thief", map=drawn(text)))
    sitting.press("RIGHT")
    assert sitting.frame.faults() == []
    sitting.press("PAGEDOWN")
    assert read_to_the_end(sitting) == story("verse")
    sitting.press("N1")
    assert sitting.frame.faults() == []
    sitting.press("PAGEDOWN")
    assert story("bow") in read_to_the_end(sitting)
