"""Has LibreOffice and Gnumeric save one sheet: `python -m tools.export_sheet_samples`.

It holds `tests/samples/sheets/twin.map`, with a cell for each room and for each other line.
"""

import subprocess
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "samples" / "sheets"
GRID = [["@", "empty", "1", "boss key"], ["", "T", ".", "#"], ["", "B"]]
# The separator's and the quote's character codes, the encoding, and whether all text is quoted.
LIBREOFFICE = {
    "comma.csv": "44,34,76,1,,0,false",
    "semicolon-cp1252.csv": "59,34,1,1,,0,true",
    "tab-utf16.tsv": "9,34,65535,1,,0,false",
}


def spreadsheet() -> str:
    title, intro, *lines = (FOLDER / "twin.map").read_text(encoding="utf-8").splitlines()
    rows = [[title.removeprefix("title: ")], [intro], [""], *GRID, *([line] for line in lines[6:])]
    table = "".join(
        f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in rows
    )
    return f'<html><head><meta charset="utf-8"></head><body><table>{table}</table></body></html>'


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        page, book = Path(scratch, "sheet.html"), Path(scratch, "sheet.xlsx")
        page.write_text(spreadsheet(), encoding="utf-8")
        subprocess.run(["ssconvert", page, book], check=True)
        subprocess.run(["ssconvert", book, FOLDER / "gnumeric.csv"], check=True)
        for name, options in LIBREOFFICE.items():
            form = f"csv:Text - txt - csv (StarCalc):{options}"
            subprocess.run(
                ["soffice", "--headless", "--convert-to", form, book], check=True, cwd=scratch
            )
            (FOLDER / f"libreoffice-{name}").write_bytes(book.with_suffix(".csv").read_bytes())


if __name__ == "__main__":
    main()
