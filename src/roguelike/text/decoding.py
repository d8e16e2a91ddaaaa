"""Decodes the bytes of a text file that a user brings."""


def decoded(data: bytes) -> str:
    """The text, in whichever encoding it was saved. A byte that does not fit becomes U+FFFD."""
    # Imported here, as it would add a fifth to the time that text mode takes to start.
    import chardet

    # The code pages of DOS, old Macs and ISO 8859 would win many short texts that are not theirs.
    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=era, prefer_superset=True, max_bytes=len(data) + 1)
    # It names no encoding for what looks binary, such as a short text with a control character.
    return data.decode(found["encoding"] or "utf-8", "replace")
