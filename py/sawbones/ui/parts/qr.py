"""A link as a QR code."""

from functools import lru_cache

from htpy import Node, img, p


@lru_cache(maxsize=4)
def qr_code(link: str, said: str) -> Node:
    import segno

    try:
        # A fixed mask: trying all eight takes seconds on a phone, and the data is already noise.
        code = segno.make_qr(link, error="L", mask=2)
    except segno.DataOverflowError:
        return p(".note.warn")["This is too long for a QR code. Send the link instead."]
    return img(".qr", src=code.svg_data_uri(light="#fff", omitsize=True), alt=said)
