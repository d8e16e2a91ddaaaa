"""Decodes the bytes of a user's file."""


def decoded(data: bytes, *encodings: str, errors: str = "strict") -> str:
    """Decodes UTF-8 or one of `encodings`, the last if in doubt. `errors` is as for `decode`."""
    # Imported here, as it would add a fifth to the time that text mode takes to start.
    import chardet

    # chardet knows "euc-jp", but not Python's "euc_jp".
    names = ["ascii", "utf-8", "utf-8-sig", *(name.replace("_", "-") for name in encodings)]
    found = chardet.detect(
        data, include_encodings=names, no_match_encoding=names[-1], max_bytes=len(data) + 1
    )
    # It names no encoding for a short text with a control character, or one such as "BMX".
    return data.decode(found["encoding"] or "utf-8", errors)
