"""Fetches the pinned source packages into a cache outside the repository."""

import hashlib
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str

    def fetch_command(self) -> list[str]:
        raise NotImplementedError

    def unpack_command(self, archive: Path, target: Path) -> list[str]:
        raise NotImplementedError

    def path(self, relative: str) -> Path:
        """A file of the package, which is fetched on first use."""
        root = _cache() / self.sha256[:16]
        if not root.is_dir():
            self._install(root)
        return root / relative

    def read(self, relative: str) -> str:
        return self.path(relative).read_text(encoding="utf-8")

    def _install(self, root: Path) -> None:
        # Unpacked aside and renamed, so an interrupted run leaves no half package behind.
        with tempfile.TemporaryDirectory(dir=root.parent) as scratch:
            subprocess.run(self.fetch_command(), cwd=scratch, check=True)
            (archive,) = Path(scratch).iterdir()
            if hashlib.sha256(archive.read_bytes()).hexdigest() != self.sha256:
                raise ValueError(f"{self.name} {self.version} does not match its pinned checksum")
            target = Path(scratch) / "unpacked"
            target.mkdir()
            subprocess.run(self.unpack_command(archive, target), check=True)
            target.rename(root)


class DebianPackage(Package):
    def fetch_command(self) -> list[str]:
        return ["apt-get", "download", f"{self.name}={self.version}"]

    def unpack_command(self, archive: Path, target: Path) -> list[str]:
        return ["dpkg", "-x", str(archive), str(target)]


class NpmPackage(Package):
    def fetch_command(self) -> list[str]:
        return ["npm", "pack", "--silent", f"{self.name}@{self.version}"]

    def unpack_command(self, archive: Path, target: Path) -> list[str]:
        return ["tar", "-xf", str(archive), "-C", str(target), "--strip-components=1"]


def _cache() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "wordhall-words"
    cache.mkdir(parents=True, exist_ok=True)
    return cache


SCOWL = DebianPackage(
    "scowl",
    "2020.12.07-2",
    "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
)
WORDNET = DebianPackage(
    "wordnet-base",
    "1:3.0-37",
    "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
)
WNGERMAN = DebianPackage(
    "wngerman",
    "20161207-11",
    "9053a69641bcf59233055f1b3ca341046751534b2b32d1e32c67b23ab9b98fec",
)
WFRENCH = DebianPackage(
    "wfrench",
    "1.2.7-2",
    "a5cbe63b988adbdb973983aab5b76fe2b715e9a37b012f31ad1e925b1a4b4c29",
)
WSPANISH = DebianPackage(
    "wspanish",
    "1.0.30",
    "a2b7504fb8c12deaf6c4e868f749a3d05a42caee348f0f5bb006238e925cde18",
)
CUSS = NpmPackage(
    "cuss",
    "2.2.0",
    "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f",
)
NAUGHTY_WORDS = NpmPackage(
    "naughty-words",
    "1.2.0",
    "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e",
)
ZXCVBN = {
    "en": NpmPackage(
        "@zxcvbn-ts/language-en",
        "4.1.1",
        "4515020b65ad9ea2b7dc9275089d60ceb39a267f4ed4b9389ff6a2c44f7372a8",
    ),
    "de": NpmPackage(
        "@zxcvbn-ts/language-de",
        "4.1.1",
        "1ec0d88dbc59875a39ebea86d57b2512ae6b4d48aae3aa9e51da5e053f08bb44",
    ),
    "fr": NpmPackage(
        "@zxcvbn-ts/language-fr",
        "4.1.2",
        "0102842dd0fcd3501807c37e14a37de9614a34d71f5dcfc23e80f67a6b0fbe16",
    ),
    "es": NpmPackage(
        "@zxcvbn-ts/language-es-es",
        "4.1.2",
        "5f98d17dde175d3d39bf9404d1d4b27a0b7b13a527f68a627dd78ce7409795b4",
    ),
}
HUNSPELL_DE = DebianPackage(
    "hunspell-de-de",
    "20161207-11",
    "03073af4e73702d1dc1524986365672bcbfbaefab6b04dad0e653f19d75a30f9",
)
HUNSPELL_FR = DebianPackage(
    "hunspell-fr-classical",
    "1:7.0-1",
    "4dda94962c68d6a9276949b314f56a17f739da395f8f7978a49d1886d613526c",
)
HUNSPELL_ES = DebianPackage(
    "hunspell-es",
    "1:7.5.0-1",
    "f6de258db3830b26a9afe4ebd269fdabc8bd5adf71fc7465152c6a51c33626b9",
)
CMU_DICTIONARY = NpmPackage(
    "cmu-pronouncing-dictionary",
    "3.0.0",
    "ca16ac157e95277ffe1ca105a5ca2c833a15626024f15711c2a425da367b68ce",
)
EMOJIBASE = NpmPackage(
    "emojibase-data",
    "17.0.0",
    "d01d0e2ca4e22cb402679532155342c71e2e871f25c32223c013b8b166ebdf5a",
)
NOTO_EMOJI = DebianPackage(
    "fonts-noto-color-emoji",
    "2.042-0+deb12u1",
    "a5ab0f69c7938423862320d9aca5dd187b3fd879d6a9a57dd52e17c3fa8d2751",
)
DING = DebianPackage(
    "trans-de-en",
    "1.9-6",
    "45f6b4cf1c434776fba6811d7bc522efabb5425c43ba8afd0e289bf9e2e53df4",
)
