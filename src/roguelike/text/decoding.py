"""Decodes the bytes of a text file that a user brings."""


def decoded(data: bytes) -> str:
    """The text, in whichever encoding it was saved. A byte that does not fit becomes U+FFFD."""
    # Imported here, as it would add a fifth to the time that text mode takes to start.
    import chardet

    # Without the era, a short Western file is often taken for a DOS or a mainframe code page.
    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        max_bytes=len(data) + 1,
    )
    # It names no encoding for what looks binary, such as a short text with a control character.
    return data.decode(found["encoding"] or "utf-8", "replace")
