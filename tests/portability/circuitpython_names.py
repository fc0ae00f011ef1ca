"""Names that circuitpython-stubs leaves to CPython's definitions.

Each set is what both 9.0.0 and 10.2.1 have on RP2 and SAMD51, read from the tables in
shared-bindings/, py/ and extmod/ under the options of py/circuitpy_mpconfig.h.
"""


def _words(text):
    return frozenset(text.split())


# On every build, and absent from the boards' module lists.
UNLISTED_MODULES = _words("__future__ gc micropython")

MODULES = {
    "__future__": _words("annotations"),
    "array": _words("array"),
    "binascii": _words("a2b_base64 b2a_base64 crc32 hexlify unhexlify"),
    "collections": _words("OrderedDict deque namedtuple"),
    "errno": _words("EACCES EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM EPERM errorcode"),
    "gc": _words("collect disable enable isenabled mem_alloc mem_free"),
    "io": _words("BytesIO StringIO open"),
    "json": _words("dump dumps load loads"),
    "math": _words(
        "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf"
        " isnan ldexp log modf pi pow radians sin sqrt tan trunc"
    ),
    "micropython": _words("const"),
    "os": _words(
        "chdir getcwd getenv listdir mkdir remove rename rmdir sep stat statvfs sync uname unlink"
        " urandom utime"
    ),
    "random": _words("choice getrandbits randint random randrange seed uniform"),
    "struct": _words("calcsize pack pack_into unpack unpack_from"),
    "sys": _words(
        "argv byteorder exit implementation maxsize modules path platform stderr stdin stdout"
        " version version_info"
    ),
    "time": _words("localtime mktime monotonic monotonic_ns sleep struct_time time"),
}

BUILTINS = _words(
    "abs all any bin bool bytearray bytes callable chr classmethod compile complex delattr dict"
    " dir divmod enumerate eval exec filter float frozenset getattr globals hasattr hash help hex"
    " id input int isinstance issubclass iter len list locals map max memoryview min next object"
    " oct open ord pow print property range repr reversed round set setattr slice sorted"
    " staticmethod str sum super tuple type zip Ellipsis ArithmeticError AssertionError"
    " AttributeError BaseException BrokenPipeError ConnectionError EOFError Exception"
    " GeneratorExit ImportError IndentationError IndexError KeyError KeyboardInterrupt LookupError"
    " MemoryError NameError NotImplementedError OSError OverflowError RuntimeError StopIteration"
    " SyntaxError SystemExit TimeoutError TypeError UnicodeError ValueError ZeroDivisionError"
)

_TEXT = _words(
    "center count endswith find format index isalpha isdigit islower isspace isupper join lower"
    " lstrip partition replace rfind rindex rpartition rsplit rstrip split splitlines startswith"
    " strip upper"
)
_BYTES = _TEXT | _words("decode fromhex hex")

# list, tuple, dict and set have all of CPython's methods.
METHODS = {
    "builtins.str": _TEXT | _words("encode"),
    "builtins.bytes": _BYTES,
    "builtins.bytearray": _BYTES | _words("append extend"),
    "builtins.memoryview": _words("cast"),
    "builtins.int": _words("bit_length from_bytes to_bytes"),
    "builtins.float": _words(""),
    "array.array": _words("append extend"),
    "collections.deque": _words("append popleft"),
}
