import pytest

from termqa.corpus import ReadOptions, read_corpus


@pytest.fixture
def write(tmp_path):
    """Writes text as UTF-8, or bytes as they are, and returns the path."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def read(write):
    return lambda name, content, **options: read_corpus([write(name, content)], ReadOptions(**options))


@pytest.fixture
def pairs():
    return lambda corpus: list(zip(corpus.segments["source"], corpus.segments["target"], strict=True))


@pytest.fixture
def tmx():
    """A TMX file with one unit a line from line 3. A unit is XML, or a mapping of language to XML."""

    def unit_xml(unit):
        if isinstance(unit, str):
            return unit
        variants = (f'<tuv xml:lang="{code}"><seg>{text}</seg></tuv>' for code, text in unit.items())
        return f"<tu>{''.join(variants)}</tu>"

    def document(*units, srclang="en", encoding="UTF-8", doctype=""):
        body = "\n".join(map(unit_xml, units))
        return (
            f'<?xml version="1.0" encoding="{encoding}"?>{doctype}\n'
            f'<tmx version="1.4"><header srclang="{srclang}"/><body>\n{body}\n</body></tmx>\n'
        )

    return document
