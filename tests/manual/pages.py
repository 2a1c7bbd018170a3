"""Reads the project's Markdown: code blocks, links and headings."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCED = re.compile(r"^ *(<!-- not run: .+ -->\n+)? *```(\w*)\n((?:.*\n)*?) *```$", re.MULTILINE)


@dataclass(frozen=True)
class Block:
    page: Path
    line: int
    text: str
    introduction: str  # The paragraph before it.

    @property
    def place(self) -> str:
        return f"{self.page.relative_to(ROOT)}:{self.line}"


def pages() -> list[Path]:
    patterns = ("*.md", "docs/**/*.md", "data/*.md", "examples/**/*.md", "tests/**/*.md")
    return sorted(page for pattern in patterns for page in ROOT.glob(pattern))


def blocks(page: Path, language: str) -> list[Block]:
    """Those that follow a line `<!-- not run: WHY -->` are left out."""
    text = page.read_text(encoding="utf-8")
    return [
        Block(
            page,
            line=text.count("\n", 0, found.start(3)) + 1,
            text=textwrap.dedent(found[3]),
            introduction=text[: found.start()].rstrip().rpartition("\n\n")[2],
        )
        for found in FENCED.finditer(text)
        if found[2] == language and not found[1]
    ]


def all_blocks(language: str) -> list[Block]:
    return [block for page in pages() for block in blocks(page, language)]


def prose(page: Path) -> str:
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def relative_links(page: Path) -> list[str]:
    text = re.sub(r"`[^`\n]*`", "code", prose(page))
    links = re.findall(r'(?:\]\(|\b(?:src|href)=")([^)"\s]+)', text)
    return [link for link in links if not re.match(r"[a-z]+:", link)]


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
