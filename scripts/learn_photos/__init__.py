"""Remakes the networks that read photos and scores: `python -m scripts.learn_photos`.

It needs what `scripts.learn_glyphs` needs. docs/how-it-works/screenshots.md has the method.
"""
