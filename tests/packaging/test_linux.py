import pytest
from release.linux import too_new

# In the layout of `objdump -p`. What a library defines is no demand on the system.
HEADERS = """
Version definitions:
2 0x00 0x0b792650 GCC_14.0.0

Version References:
  required from libc.so.6:
    0x09691a75 0x00 03 GLIBC_2.2.5
    0x069691b6 0x00 02 {}
"""


@pytest.mark.parametrize("version", ["GLIBC_2.4", "GLIBC_2.35", "GLIBCXX_3.4.30", "ZLIB_1.2.9"])
def test_what_ubuntu_22_04_has_or_the_release_bundles_passes(version):
    assert list(too_new(HEADERS.format(version))) == []


@pytest.mark.parametrize(
    "version", ["GLIBC_2.36", "GLIBC_2.100", "GLIBC_ABI_DT_RELR", "GLIBCXX_3.4.32", "GCC_13.0.0"]
)
def test_a_newer_symbol_version_is_named(version):
    assert list(too_new(HEADERS.format(version))) == [version]
