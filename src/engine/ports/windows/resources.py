"""Writes the resource script of the Windows program, and the icon that it names.

resources.py ICON.png MANIFEST OUT.rc OUT.ico NAME VERSION TITLE.txt
"""

import re
import struct
import sys
from pathlib import Path

LARGEST_ICON = 256


def icon_from(png_path: str) -> bytes:
    """An .ico file may hold a PNG as it is, after a header and a directory of one entry."""
    png = Path(png_path).read_bytes()
    if not png.startswith(b"\x89PNG") or len(png) < 24:
        sys.exit(f"{png_path}: the icon must be a PNG")
    width, height = struct.unpack(">II", png[16:24])
    if max(width, height) > LARGEST_ICON:
        sys.exit(f"{png_path}: it is {width} by {height}, and Windows takes at most {LARGEST_ICON} pixels a side")
    header = struct.pack("<HHH", 0, 1, 1)
    entry = struct.pack("<BBBBHHII", width % 256, height % 256, 0, 0, 1, 32, len(png), len(header) + 16)
    return header + entry + png


def quoted(text: str) -> str:
    """A wide string with every character escaped, so that no title can be taken for script."""
    units = struct.iter_unpack("<H", text.encode("utf-16-le"))
    return 'L"' + "".join(f"\\x{unit:04x}" for unit, in units) + '"'


def version_numbers(version: str) -> str:
    """Windows wants four numbers of 16 bits. The version's own text goes beside them."""
    numbers = [min(int(number), 0xFFFF) for number in re.findall("[0-9]+", version)] + [0] * 4
    return ",".join(map(str, numbers[:4]))


def main(png: str, manifest: str, script: str, icon: str, name: str, version: str, title_file: str) -> None:
    title = Path(title_file).read_text(encoding="utf-8").rstrip("\n")
    strings = {
        "FileDescription": title,
        "ProductName": title,
        "FileVersion": version,
        "ProductVersion": version,
        "OriginalFilename": f"{name}.exe",
    }
    values = "\n".join(f'      VALUE "{key}", {quoted(text)}' for key, text in strings.items())
    Path(icon).write_bytes(icon_from(png))
    # 24 is RT_MANIFEST. 0x409 and 1200 say that the strings are US English, in UTF-16.
    Path(script).write_text(
        f"""1 ICON "{icon}"
1 24 "{manifest}"
1 VERSIONINFO FILEVERSION {version_numbers(version)} PRODUCTVERSION {version_numbers(version)} FILEOS 4 FILETYPE 1
BEGIN
  BLOCK "StringFileInfo" BEGIN
    BLOCK "040904B0" BEGIN
{values}
    END
  END
  BLOCK "VarFileInfo" BEGIN
    VALUE "Translation", 0x409, 1200
  END
END
""",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
