"""The metroidvania starter's art and sound: a puffin in a drowned, half-frozen lighthouse."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parents[3] / ".template/starters/metroidvania/files/assets"
