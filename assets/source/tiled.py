"""Writes the XML that Tiled's tilesets and maps share."""

from collections.abc import Container
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

Value = str | int | float | bool
_PROPERTY_TYPES = {str: "string", int: "int", float: "float", bool: "bool"}


def element(tag: str, **attributes: Value) -> Element:
    return Element(tag, {key: str(value) for key, value in attributes.items()})


def child(parent: Element, tag: str, **attributes: Value) -> Element:
    parent.append(element(tag, **attributes))
    return parent[-1]


def add_properties(parent: Element, values: dict[str, Value], links: Container[str] = ()) -> None:
    """Add custom properties. `path`, `opener` and `links` hold the id of another object."""
    if values:
        group = child(parent, "properties")
        for name, value in sorted(values.items()):
            kind = "object" if name in ("path", "opener") or name in links else _PROPERTY_TYPES[type(value)]
            if name in ("light", "ambient"):
                kind = "color"
            text = str(value).lower() if kind == "bool" else value
            child(group, "property", name=name, type=kind, value=text)


def save(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    path.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
