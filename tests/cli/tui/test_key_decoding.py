import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from aom.cli.tui.key_decoding import KeyDecoder
from aom.cli.tui.keyboard_layouts import KeyboardLayout


def byte_by_byte(data):
    decoder = KeyDecoder()
    return [message for byte in data for message in decoder.feed(bytes([byte]))]


def test_an_old_mouse_report_is_a_click_however_far_to_the_right():
    down, up, move = byte_by_byte(b"\x1b[M\x22\x90*\x1b[M#\x90*\x1b[MC\xc3\xa9")
    assert [type(each) for each in (down, up)] == [events.MouseDown, events.MouseUp]
    assert (up.button, up.x, up.y) == (3, 111, 9)
    assert isinstance(move, events.MouseMove) and (move.x, move.y) == (162, 136)


def test_a_byte_that_is_not_utf_8_costs_no_other_key():
    assert [each.character for each in byte_by_byte(b"\xe9q" + "é".encode())] == ["q", "é"]


@given(st.lists(st.binary(max_size=4) | st.sampled_from([b"\x1b[", b"9" * 9, b";", b"u", b"M"])))
def test_keys_are_still_read_after_any_bytes(pieces):
    assert byte_by_byte(b"".join(pieces) + b"q" * 40)[-1].key == "q"


@pytest.mark.parametrize(
    ("locale", "typed", "meant"),
    [
        ("en_US.UTF-8", "йргишхі", "qhubi[s"),
        ("en_US.UTF-8", ";ηθ;", ";huq"),
        ("el_GR.UTF-8", ";q", "qq"),
        ("sr_RS.UTF-8", "љху", "qhu"),
        ("", "יוט", "huy"),
        ("", "ضاع", "qhu"),
        ("", "ㅂㅗ", "qh"),
        ("", "ıｑ?", "iq?"),
    ],
)
def test_a_letter_stands_for_the_latin_one_on_its_key(monkeypatch, locale, typed, meant):
    for name in ("LC_ALL", "LC_CTYPE", "LANG"):
        monkeypatch.setenv(name, locale)
    assert "".join(map(KeyboardLayout().latin, typed)) == meant
