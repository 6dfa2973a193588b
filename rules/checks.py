"""A check is one small function. Its docstring states the rule, for Help and the manual."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Literal, NamedTuple

Severity = Literal["error", "warning", "advice"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "advice")


class Fix(NamedTuple):
    """A one-click cure: a pure function from the design to a better one."""

    label: str
    apply: Callable[[Any], Any]


class Fault(NamedTuple):
    """What a check yields. `severity` overrides the check's own."""

    message: str
    targets: tuple[str, ...] = ()
    fix: Fix | None = None
    severity: Severity | None = None


class Finding(NamedTuple):
    code: str
    severity: Severity
    message: str
    targets: tuple[str, ...] = ()
    section: str = ""
    fix: Fix | None = None
    waived: bool = False
    to_do: bool = False

    def to_data(self) -> dict[str, Any]:
        data = {"code": self.code, "severity": self.severity, "message": self.message}
        return {**data, "targets": list(self.targets), "section": self.section, "waived": self.waived}


Test = Callable[[Any], Iterable[Fault]]


@dataclass(frozen=True, slots=True)
class Check:
    """`to_do` marks a fault that only means that something has yet to be added."""

    code: str
    severity: Severity
    section: str
    to_do: bool
    test: Test

    @property
    def rule(self) -> str:
        return " ".join((self.test.__doc__ or "").split())


def error(code: str, section: str, *, to_do: bool = False) -> Callable[[Test], Check]:
    return lambda test: Check(code, "error", section, to_do, test)


def warning(code: str, section: str, *, to_do: bool = False) -> Callable[[Test], Check]:
    return lambda test: Check(code, "warning", section, to_do, test)


def advice(code: str, section: str, *, to_do: bool = False) -> Callable[[Test], Check]:
    return lambda test: Check(code, "advice", section, to_do, test)


def checks_in(*modules: ModuleType) -> tuple[Check, ...]:
    return tuple(item for module in modules for item in vars(module).values() if isinstance(item, Check))


def run(checks: Iterable[Check], facts: object) -> list[Finding]:
    return [
        Finding(check.code, severity or check.severity, message, targets, check.section, fix, False, check.to_do)
        for check in checks
        for message, targets, fix, severity in check.test(facts)
    ]
