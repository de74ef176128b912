"""Sizes past which input is refused. docs/formats.md lists them."""

MEGABYTE = 2**20
GIGABYTE = 2**30

UNPACKED_BYTES = 8 * GIGABYTE
"""Of one zip or .gz file, with everything inside it."""

PACKING_RATIO = 400
"""Translation files pack to a fifth or a fiftieth of their size, and a run of one byte to a thousandth."""

PACKING_RATIO_FROM_BYTES = 16 * MEGABYTE
"""Small files are harmless however well they pack."""

ZIP_DEPTH = 3
FILES = 50_000

UNSTREAMED_BYTES = 512 * MEGABYTE
"""Of a PO or MO file, or of the strings of a workbook, which their libraries load whole."""

SEGMENT_CHARACTERS = 100_000
LINE_CHARACTERS = 2_000_000
INLINE_DEPTH = 100

XML_UNIT_BYTES = 8 * MEGABYTE
XML_BYTES_WITHOUT_UNIT = 256 * MEGABYTE
"""Trados embeds the whole source document in the header of an XLIFF file."""
