"""The model in other words: translations and skins."""
