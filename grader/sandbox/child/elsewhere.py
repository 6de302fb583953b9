"""Tells a mistake from a name that this Python lacks and a student's Python may have."""

import re
import sys
from types import ModuleType

# Every module, and the names in the modules that a first course meets, by the version that added
# them. Comparing `dir()` in two versions gives the next line.
ADDED = {
    11: """tomllib builtins.ExceptionGroup builtins.BaseExceptionGroup contextlib.chdir datetime.UTC
        enum.EnumType enum.ReprEnum enum.StrEnum enum.UNIQUE enum.CONTINUOUS enum.global_enum
        enum.member enum.nonmember enum.property enum.verify locale.getencoding math.cbrt math.exp2
        operator.call re.NOFLAG typing.LiteralString typing.Never typing.NotRequired
        typing.Required typing.Self typing.TypeVarTuple typing.Unpack typing.assert_never
        typing.assert_type typing.dataclass_transform typing.reveal_type""",
    12: """int.is_integer itertools.batched math.sumprod random.binomialvariate
        typing.TypeAliasType typing.override""",
    13: """copy.replace math.fma re.PatternError typing.ReadOnly typing.TypeIs
        warnings.deprecated""",
    14: """annotationlib compression float.from_number functools.Placeholder operator.is_none
        operator.is_not_none""",
}
# The same, by the version that removed them. Editors add such imports unasked.
REMOVED = {
    11: "binhex",
    12: "asynchat asyncore distutils imp smtpd locale.format",
    13: """aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap nntplib pipes sndhdr sunau
        telnetlib uu xdrlib locale.resetlocale re.template""",
}
WINDOWS_ONLY = "msvcrt winreg ctypes.windll ctypes.WinDLL os.startfile sys.getwindowsversion"


def from_another_python(error: BaseException) -> str:
    """Return the name that an error misses, and where it exists, if it exists anywhere."""
    name = _missing_name(error)
    here = sys.version_info.minor
    graded_with = f"it was graded with Python 3.{here}"
    for version, names in ADDED.items():
        if name in names.split() and here < version:
            return f"`{name}`, which needs Python 3.{version} or later ({graded_with})"
    for version, names in REMOVED.items():
        if name in names.split() and here >= version:
            return f"`{name}`, which needs Python 3.{version - 1} or earlier ({graded_with})"
    if name in WINDOWS_ONLY.split():
        return f"`{name}`, which only Python on Windows has"
    return ""


def _missing_name(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return str(error.name).partition(".")[0]
    if isinstance(error, ImportError):
        wanted = re.match(r"cannot import name '(\w+)'", str(error))
        return f"{error.name}.{wanted[1]}" if wanted else ""
    if isinstance(error, AttributeError):
        owner = error.obj if isinstance(error.obj, ModuleType | type) else type(error.obj)
        return f"{getattr(owner, '__name__', '')}.{error.name}"
    if isinstance(error, NameError):
        return f"builtins.{error.name}"
    return ""
