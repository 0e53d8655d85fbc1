import pytest

from pipeline.reading.text import read_text
from pipeline.support.errors import InputError
from tests.reading.board_texts import CATS, TRAP


def read(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    return read_text(tmp_path / "file")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_every_documented_encoding_reads_back_exactly(tmp_path, encoding):
    for text in (CATS, f"é{TRAP}", "." * 5000 + "\né", "Annas Rätsel – “März” € ½", "ねこ\n🟥🟩"):
        content = text.encode(encoding, errors="replace")
        assert read(tmp_path, content) == content.decode(encoding)


def test_another_encoding_spoils_no_board_and_is_warned_of_whatever_detector_is_installed(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("bs4.dammit._chardet_dammit", lambda _: "utf-16le")
    # Its 0x81 is not in Windows-1252.
    content = f"ねこ、パズル \n{CATS}\n".encode("shift_jis")
    assert read(tmp_path, content).split("\n")[1:] == [CATS]
    assert "file is not UTF-8, and was read as Latin-1" in capsys.readouterr().err


@pytest.mark.parametrize("content", [CATS.encode("utf-16-le"), CATS.encode("utf-16")[:-1]])
def test_unmarked_or_cut_utf_16_is_refused(tmp_path, content):
    with pytest.raises(InputError, match=r"file, line 1: .* save it as UTF-8"):
        read(tmp_path, content)


@pytest.mark.parametrize("content", [b"", "".encode("utf-8-sig")])
def test_an_empty_file_is_read_without_a_word(tmp_path, capsys, caplog, content):
    assert (read(tmp_path, content), capsys.readouterr().err, caplog.text) == ("", "", "")
