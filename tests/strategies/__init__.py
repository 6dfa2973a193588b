"""Arbitrary designs for property tests. Each game's module offers `DESIGNS`, by game id."""

from importlib import import_module

from rules import registry


def designs(kind):
    return import_module(f"tests.strategies.{registry.game(kind).folder}").DESIGNS[kind]
