import json
import re
import shutil

import pytest
from pypdf import PdfReader

from pipeline.site import TEMPLATES
from pipeline.site.svg import FONT_FOLDER
from tests.helpers import ROOT, sampled, write_file

COMMITTED = ("--data", ROOT / "data")
UNIQUE, SEVERAL = "AAAA/BACC/BBBC/BDBB", "AAAA/BBBB/CCCC/DDDD"
MARKUP = '#panic("x") *b* $c$ <d> \\ @e'


class Book:
    def __init__(self, path):
        self.reader = PdfReader(path)
        self.pages = [" ".join(page.extract_text().split()) for page in self.reader.pages]
        self.text = " ".join(self.pages)
        page_of = self.reader.get_destination_page_number
        self.bookmarks = {mark.title: page_of(mark) + 1 for mark in self.reader.outline}

    def fonts(self):
        used = (page["/Resources"]["/Font"] for page in self.reader.pages if page.extract_text())
        return [
            fonts[name]["/DescendantFonts"][0]["/FontDescriptor"]
            for fonts in used
            for name in fonts
        ]


@pytest.fixture
def book(purrzle, tmp_path):
    def make(*flags):
        code, _, err = purrzle("booklet", *flags, "--out", "book.pdf")
        assert code == 0, err
        return Book(tmp_path / "book.pdf")

    return make


def test_two_commands_in_an_empty_folder_make_a_book(purrzle, book, tmp_path):
    sizes = ("--size", 6, "--size", 7)
    assert purrzle("boards", "cats", "--count", 12, *sizes, "--out", "b.jsonl").code == 0
    made = book("cats", "--boards", "b.jsonl", "--paper", "6x9", "--cover", "--title", "Queens, 1")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["b.jsonl", "book.pdf"]
    assert made.pages[0].startswith("Queens, 1 Cat Sudoku 12 puzzles")
    assert "Purrzle" not in made.text and made.reader.metadata.title == "Queens, 1"
    starts = {"How to play": 3, "Easy": 4, "Normal": 6, "Hard": 8, "Expert": 10, "Answers": 12}
    assert (made.bookmarks, len(made.pages), made.pages[-1]) == (starts, 14, "")
    assert all(text.endswith(str(number)) for number, text in enumerate(made.pages[1:13], 2))

    def pointers(pattern):
        pages = enumerate(made.pages, 1)
        return {int(n): (at, int(to)) for at, text in pages for n, to in re.findall(pattern, text)}

    puzzles, answers = pointers(r"(\d+) Answer on page (\d+)"), pointers(r"(\d+) page (\d+)")
    assert list(puzzles) == list(range(1, 13))
    assert {number: pair[::-1] for number, pair in answers.items()} == puzzles
    assert {bool({"/FontFile2", "/FontFile3"} & set(font)) for font in made.fonts()} == {True}
    assert not any(page.images for page in made.reader.pages)


@pytest.mark.parametrize(
    ("paper", "points", "pages"),
    sampled([
        ("a5", (420, 595), 7),
        ("a4", (595, 842), 4),
        ("letter", (612, 792), 4),
        ("6x9", (432, 648), 7),
    ]),
)  # fmt: skip
def test_a_sudoku_book_has_its_clues_and_answers_and_a_gutter(
    book, committed, paper, points, pages
):
    made = book("sudoku", "--level", "hard", "--count", 8, "--paper", paper, *COMMITTED)
    assert {tuple(map(round, page.mediabox[2:])) for page in made.reader.pages} == {points}
    assert len(made.pages) == pages
    digits = made.text.replace(" ", "")
    for row in [row for row in committed["sudoku-free"].rows if row["level"] == "hard"][:8]:
        assert 0 < digits.index(row["board"].replace(".", "")) < digits.index(row["solution"])

    def left_edge(page):
        starts = []
        page.extract_text(visitor_text=lambda text, at, *_: text.strip() and starts.append(at[4]))
        return starts[0]

    # The rules begin on a right-hand page, and the puzzles on a left-hand one.
    assert left_edge(made.reader.pages[0]) - left_edge(made.reader.pages[1]) > 10


@pytest.mark.parametrize("symbol", sampled(["queen", "star"]))
def test_the_rules_are_worded_for_the_symbol(book, symbol):
    made = book("--symbol", symbol, "--count", 1, "--cover", *COMMITTED)
    assert f"Place one {symbol} in every row" in made.text
    assert not re.search(r"(?i)\bcats?\b", made.text)


@pytest.mark.parametrize(
    ("source", "section", "label"),
    sampled([
        (["--from", "2026-10-01"], "Daily, 1–7 Oct 2026", "#8 · Wed 7 Oct"),
        (["--journey"], "The Journey", "Level 4"),
        (["--pack", "club"], "Easy", "by Ann"),
    ], 3),
)  # fmt: skip
def test_every_source_can_be_a_pdf(purrzle, built, book, tmp_path, source, section, label):
    write_file(tmp_path / "b.txt", UNIQUE)
    if "--pack" in source:
        assert purrzle("import", "cats", "b.txt", "--pack", "club", "--author", "Ann").code == 0
    made = book(*source)
    assert [re.sub("\u2009", "", name) for name in made.bookmarks][1:] == [section, "Answers"]
    assert label in made.text


def test_a_book_is_in_the_sites_first_language_and_its_words_stay_text(book, tmp_path):
    write_file(tmp_path / "data/config.toml", "site.languages = ['de', 'en']\nsite.title = 'Tom'")
    write_file(tmp_path / "b.json", json.dumps([{"board": UNIQUE, "author": MARKUP}]))
    made = book("--boards", "b.json", "--cover", "--title", MARKUP)
    assert made.pages[0] == f"{MARKUP} Katzen-Sudoku 1 Rätsel Leicht Tom"
    assert f"von {MARKUP}" in made.text and "Lösung auf Seite 5" in made.text


@pytest.mark.parametrize("has_font_of_boxes", [False, True])
def test_a_title_that_no_font_can_set_is_named(purrzle, tmp_path, has_font_of_boxes):
    write_file(tmp_path / "b.txt", UNIQUE)
    if has_font_of_boxes:
        (fonts := tmp_path / "data/site/book").mkdir(parents=True)
        shutil.copy(next(FONT_FOLDER.glob("LastResort*")), fonts)
    title = "Cats \U00050000"
    code, _, err = purrzle("booklet", "--boards", "b.txt", "--title", title, "--out", "a.pdf")
    assert (code, repr(title) in err, (tmp_path / "a.pdf").exists()) == (2, True, False)


def test_boards_from_a_file_are_proved_whatever_it_claims(purrzle, book, tmp_path):
    write_file(tmp_path / "b.csv", f"board,level\n{UNIQUE},expert\n{UNIQUE},hard\n{SEVERAL},easy\n")
    code, _, err = purrzle("booklet", "--boards", "b.csv", "--out", "a.pdf")
    assert (code, "line 4 (several solutions)" in err) == (2, True)
    assert not (tmp_path / "a.pdf").exists()
    write_file(tmp_path / "b.csv", f"board,level\n{UNIQUE},expert\n{UNIQUE},hard\n")
    assert "line 3 (repeats the board at line 2)" in purrzle("booklet", "--boards", "b.csv").err
    assert list(book("--boards", "b.csv").bookmarks) == ["How to play", "Easy", "Answers"]


def test_a_file_of_another_game_is_refused_with_the_way_to_name_it(purrzle, tmp_path):
    write_file(tmp_path / "b.txt", "12.4341.2.43432.")
    code, _, err = purrzle("booklet", "--boards", "b.txt")
    assert (code, "read as Cat Sudoku" in err) == (2, True)
    assert purrzle("booklet", "sudoku", "--boards", "b.txt").code == 0


def test_a_file_past_the_limit_is_refused_before_any_proof(purrzle, tmp_path):
    write_file(tmp_path / "b.txt", f"{SEVERAL}\n" * 2001)
    assert "more than 2,000 boards" in purrzle("booklet", "--boards", "b.txt").err


def test_an_operator_can_replace_the_template(purrzle, book, tmp_path):
    write_file(tmp_path / "b.txt", UNIQUE)
    ours = (TEMPLATES / "book/book.typ").read_text()
    theirs = write_file(tmp_path / "data/site/book/book.typ", f'{ours}\n#include "end.typ"')
    write_file(theirs.with_name("end.typ"), "More from us")
    assert "More from us" in book("--boards", "b.txt").pages[-1]
    theirs.write_text("Fine\n#nonsense")
    code, _, err = purrzle("booklet", "--boards", "b.txt", "--out", "a.pdf")
    assert (code, err) == (2, "data/site/book/book.typ, line 2: unknown variable: nonsense.\n")
