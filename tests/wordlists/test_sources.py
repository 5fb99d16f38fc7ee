import hashlib
import tarfile
from dataclasses import replace
from pathlib import Path

import pytest

from scripts.wordlists.sources import CUSS, SCOWL, SourceError


def test_debian_files_must_match_their_checksum(tmp_path: Path) -> None:
    (tmp_path / "english-words.10").write_bytes(b"word\n")
    pinned = replace(SCOWL, sha256=hashlib.sha256(b"word\n").hexdigest())
    assert pinned.read(tmp_path) == {"english-words.10": "word\n"}
    with pytest.raises(SourceError, match="not the pinned version"):
        SCOWL.read(tmp_path)


def test_a_tarball_must_match_its_checksum(tmp_path: Path) -> None:
    (tmp_path / "index.js").write_text("words")
    tarball = tmp_path / f"cuss-{CUSS.version}.tgz"
    with tarfile.open(tarball, "w:gz") as archive:
        archive.add(tmp_path / "index.js", "package/index.js")
    pinned = replace(CUSS, sha256=hashlib.sha256(tarball.read_bytes()).hexdigest())
    assert pinned.read(tmp_path) == "words"
    with pytest.raises(SourceError, match="not the pinned version"):
        CUSS.read(tmp_path)


def test_without_npm_the_error_gives_the_command(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SourceError, match=f"npm pack cuss@{CUSS.version}"):
        CUSS.read(tmp_path)
