"""The synthesiser, sound effects and scores behind assets/sounds and assets/music."""
