"""Everything that is drawn, as numpy arrays of pixels. No text, and no window."""
