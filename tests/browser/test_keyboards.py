"""Every shortcut, as keyboards other than the American one send it."""

import pytest

pytestmark = pytest.mark.sweep

US = "qwertyuiopasdfghjklzxcvbnm"
# What is printed where the American keyboard has those letters, and on the row of digits without
# and with Shift; then the number pad's decimal sign.
LAYOUTS = {
    "QWERTY": (US, "1234567890", "!@#$%^&*()", "."),
    "AZERTY": ("azertyuiopqsdfghjklwxcvbn,", "&é\"'(-è_çà", "1234567890", "."),
    "QWERTZ": ("qwertzuiopasdfghjklyxcvbnm", "1234567890", '!"§$%&/()=', ","),
    "Czech": ("qwertzuiopasdfghjklyxcvbnm", "+ěščřžýáíé", "1234567890", ","),
    "Dvorak": ("',.pyfgcrlaoeuidhtn;qjkxbm", "1234567890", "!@#$%^&*()", "."),
    "Russian": ("йцукенгшщзфывапролдячсмить", "1234567890", '!"№;%:?*()', ","),
    "Greek": (";ςερτυθιοπασδφγηξκλζχψωβνμ", "1234567890", "!@#$%^&*()", ","),
    "Persian": ("ضصثقفغعهخحشسیبلاتنمظطزرذدپ", "۱۲۳۴۵۶۷۸۹۰", "!٬٫﷼٪×،*)(", "٫"),  # noqa: RUF001
}
SEND = """(options) => document.activeElement.dispatchEvent(
  new KeyboardEvent("keydown", { ...options, bubbles: true, cancelable: true }))"""


class Keyboard:
    def __init__(self, player, name):
        self.player, self.name = player, name
        self.letters, self.plain, self.shifted, self.decimal = LAYOUTS[name]

    def send(self, key, code, **held):
        self.player.page.evaluate(SEND, {"key": key, "code": code, **held})

    def letter(self, letter, **held):
        """The key that has this letter. A keyboard of another script has it printed beside."""
        if "a" in self.letters:
            key, place = letter, US[self.letters.find(letter)].upper()
            code = f"Key{place}" if letter in self.letters else "Slash"
        else:
            key, code = self.letters[US.index(letter)], f"Key{letter.upper()}"
        self.send(key.upper() if held.get("shiftKey") else key, code, **held)

    def digit(self, digit, shift=False):
        row = self.shifted if shift else self.plain
        self.send(row[(digit - 1) % 10], f"Digit{digit}", shiftKey=shift)

    @property
    def digits_need_shift(self):
        return self.shifted.startswith("1")


def keyboards(player):
    player.cell(0).click()
    return [Keyboard(player, name) for name in LAYOUTS]


def test_sudoku_takes_digits_and_notes_from_the_top_row_and_the_pad(visit):
    player = visit("sudoku/daily/")
    cell = player.cell(0)

    def written():
        shown = cell.get_attribute("aria-label").split(", ")[-1].removeprefix("wrong ")
        player.keys("Backspace")
        return shown

    for keyboard in keyboards(player):
        for digit in (1, 4, 9):
            keyboard.digit(digit)
            assert written() == f"{digit}", keyboard.name
            keyboard.digit(digit, shift=True)
            expected = f"{digit}" if keyboard.digits_need_shift else f"notes {digit}"
            assert written() == expected, keyboard.name
        keyboard.digit(4)
        keyboard.digit(0)
        assert written() == "empty", keyboard.name
    # Shift with the pad, on a Mac and on Linux.
    for key in ("4", "ArrowLeft"):
        keyboard.send(key, "Numpad4", shiftKey=True)
        assert written() == "notes 4"


def test_sudoku_has_its_letters(visit):
    player = visit("sudoku/daily/", saved={"settings": {"moreMarks": True}})
    player.keys("h", "Escape")
    game = player.page.locator("#game")
    for keyboard in keyboards(player):
        for letter, layer in {"n": "notes", "c": "corners", "v": "colours"}.items():
            keyboard.letter(letter)
            assert game.get_attribute("data-layer") == layer, keyboard.name
        keyboard.letter("v")
        for letter, held, has_notes in [
            ("a", {}, True),
            ("z", {"ctrlKey": True}, False),
            ("z", {"metaKey": True, "shiftKey": True}, True),
            ("z", {}, False),
            ("y", {"ctrlKey": True}, True),
            ("z", {}, False),
            ("a", {"ctrlKey": True}, False),
        ]:
            keyboard.letter(letter, **held)
            assert bool(player.cell(0).inner_text()) == has_notes, (keyboard.name, letter, held)
        keyboard.letter("h")
        assert player.lit("target"), keyboard.name
        player.keys("Escape")
        player.cell(0).focus()


def test_cat_sudoku_has_its_letters(visit):
    player = visit("cats/free/")
    for keyboard in keyboards(player):
        player.keys("Backspace")
        for letter, state in {"x": "cross", "c": "cat", "z": "cross", "y": "cat"}.items():
            keyboard.letter(letter)
            assert player.states()[0] == state, (keyboard.name, letter)
        for is_paused in (True, False):
            keyboard.letter("p")
            assert player.button("Resume").is_visible() == is_paused, keyboard.name


def test_trap_the_cat_has_its_letters(visit):
    player = visit("trap/", saved={"settings": {"trapTutorial": False}})
    for keyboard in keyboards(player):
        assert player.stat("moves") == 1
        keyboard.letter("z", ctrlKey=True)
        assert player.stat("moves") == 0, keyboard.name
        for pressed in ("true", "false"):
            keyboard.letter("r")
            assert player.button("Routes").get_attribute("aria-pressed") == pressed, keyboard.name
        player.keys("Enter")


@pytest.mark.parametrize("game", ["cats", "sudoku"])
def test_the_editors_take_typing(visit, game):
    player = visit(f"{game}/custom/")
    board = player.page.locator("[data-draft]")
    for keyboard in keyboards(player):
        before = board.get_attribute("data-draft")
        if game == "cats":
            keyboard.letter("c")
            assert board.get_attribute("data-draft")[0] == "C", keyboard.name
        else:
            player.keys("Home")
            keyboard.digit(0)
            keyboard.send(keyboard.decimal, "NumpadDecimal")
            keyboard.digit(7, shift=keyboard.digits_need_shift)
            assert board.get_attribute("data-draft")[:4] == "..7.", keyboard.name
        keyboard.letter("z", ctrlKey=True)
        assert board.get_attribute("data-draft") == before, keyboard.name
