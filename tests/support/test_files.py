import pytest

from pipeline.support import files
from pipeline.support.files import recover_folder, whole_file, whole_folder
from tests.helpers import contents


def test_a_file_is_written_whole_or_not_at_all(tmp_path):
    (tmp_path / "file").write_text("old")
    with pytest.raises(KeyboardInterrupt), whole_file(tmp_path / "file") as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert contents(tmp_path) == {"file": b"old"}


@pytest.mark.parametrize("can_exchange", [True, False])
def test_a_folder_is_replaced_whole_or_not_at_all(tmp_path, monkeypatch, can_exchange):
    if not can_exchange:
        monkeypatch.setattr(files, "_exchange", lambda *_: False)
    with whole_folder(tmp_path / "site") as draft:
        (draft / "old").touch()
    with pytest.raises(OSError), whole_folder(tmp_path / "site") as draft:
        (draft / "half").touch()
        raise OSError
    assert contents(tmp_path) == {"site/old": b""}
    with whole_folder(tmp_path / "site") as draft:
        (draft / "new").touch()
    assert contents(tmp_path) == {"site/new": b""}


def test_a_folder_caught_between_two_renames_comes_back(tmp_path):
    (tmp_path / ".site.purrzle-previous").mkdir()
    (tmp_path / ".site.purrzle-previous/old").touch()
    recover_folder(tmp_path / "site")
    assert contents(tmp_path) == {"site/old": b""}
