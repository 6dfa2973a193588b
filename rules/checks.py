"""A check is one small function. Its docstring states the rule, for Help and the manual."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

from rules.generics import D, F

Severity = Literal["error", "warning", "advice"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "advice")


class Fix(NamedTuple, Generic[D]):
    """A one-click cure: a pure function from the design to a better one."""

    label: str
    apply: Callable[[D], D]


class Fault(NamedTuple, Generic[D]):
    """What a check yields. `severity` overrides the check's own."""

    message: str
    targets: tuple[str, ...] = ()
    fix: Fix[D] | None = None
    severity: Severity | None = None


class Finding(NamedTuple, Generic[D]):
    code: str
    severity: Severity
    message: str
    targets: tuple[str, ...] = ()
    section: str = ""
    fix: Fix[D] | None = None
    waived: bool = False
    to_do: bool = False

    def to_data(self) -> dict[str, Any]:
        data = {"code": self.code, "severity": self.severity, "message": self.message}
        return {**data, "targets": list(self.targets), "section": self.section, "waived": self.waived}


@dataclass(frozen=True, slots=True)
class Check(Generic[D, F]):
    """`to_do` marks a fault that only means that something has yet to be added."""

    code: str
    severity: Severity
    section: str
    to_do: bool
    test: Callable[[F], Iterable[Fault[D]]]

    @property
    def rule(self) -> str:
        return " ".join((self.test.__doc__ or "").split())


Decorator = Callable[[Callable[[F], Iterable[Fault[D]]]], None]


class Checks(Generic[D, F]):
    """A module's checks, gathered by decorating them. Each must take the facts `F`, and mend the design `D`."""

    def __init__(self) -> None:
        self._checks: list[Check[D, F]] = []

    def __iter__(self) -> Iterator[Check[D, F]]:
        return iter(self._checks)

    def error(self, code: str, section: str, *, to_do: bool = False) -> Decorator[F, D]:
        return lambda test: self._checks.append(Check(code, "error", section, to_do, test))

    def warning(self, code: str, section: str, *, to_do: bool = False) -> Decorator[F, D]:
        return lambda test: self._checks.append(Check(code, "warning", section, to_do, test))

    def advice(self, code: str, section: str, *, to_do: bool = False) -> Decorator[F, D]:
        return lambda test: self._checks.append(Check(code, "advice", section, to_do, test))


def run(checks: Iterable[Check[D, F]], facts: F) -> list[Finding[D]]:
    return [
        Finding(check.code, severity or check.severity, message, targets, check.section, fix, False, check.to_do)
        for check in checks
        for message, targets, fix, severity in check.test(facts)
    ]
