"""What must hold for every registered game, on arbitrary designs and on the stock."""

import json
from importlib import import_module
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import catalog.registry
import designer.registry
import templates.registry
from designer import api
from designer.files import export, json_writer
from designer.files.pdf_attachments import _unpack
from designer.files.stock import all_stock, stock_of
from rules import paths, registry
from rules.parsing import resolve
from rules.report import evaluate
from rules.schema import schema
from tests.sheets import assert_fits, pages_of, pdf_text
from tests.strategies import designs

every_kind = pytest.mark.parametrize("kind", registry.KINDS)
every_stock = pytest.mark.parametrize("design", all_stock(), ids=lambda design: design.name)


@pytest.fixture(scope="module")
def validator():
    jsonschema.Draft202012Validator.check_schema(schema())
    return jsonschema.Draft202012Validator(schema())


def test_the_layers_list_the_same_games():
    assert list(registry.KINDS) == list(templates.registry.TEMPLATES) == list(designer.registry.EDITORS)
    assert (list(catalog.registry.KINDS), list(catalog.registry.GAMES)) == (list(registry.KINDS), list(registry.GAMES))
    for kind in registry.KINDS:
        for layer in (registry.KINDS, templates.registry.TEMPLATES, designer.registry.EDITORS):
            assert layer[kind].split(".")[1] == registry.game(kind).folder
            assert Path(import_module(layer[kind]).__file__).is_file()


@every_kind
def test_each_check_has_its_own_code_a_section_and_a_stated_rule(kind):
    checks = registry.game(kind).checks
    assert len({check.code for check in checks}) == len(checks)
    assert all(check.section and check.rule.endswith(".") for check in checks)


@every_kind
@given(data=st.data())
def test_a_design_survives_json_code_and_text(kind, validator, data):
    design = data.draw(designs(kind))
    for form in ("json", "code", "text"):
        assert api.loads(export.FORMATS[form].write(design)) == design, form
    validator.validate(json.loads(json_writer.dumps(design)))


@every_kind
@settings(max_examples=12)
@given(data=st.data(), paper=st.sampled_from(["a4", "letter"]))
def test_any_draft_prints_within_its_margins_and_comes_back_from_its_sheet(kind, data, paper):
    design = data.draw(designs(kind))
    assert_fits(pages_of(design, paper))
    pdf = export.sheet_pdf([design], paper)
    assert ("NOT LEGAL" in pdf_text(pdf)) == (not evaluate(design).legal)
    assert [api.loads(attached) for attached in _unpack(pdf)] == [design]
    assert api.loads(export.as_svg(design)) == design


@every_kind
@given(data=st.data())
def test_findings_point_into_the_design_and_their_fixes_leave_it_readable(kind, data):
    design = data.draw(designs(kind))
    report = evaluate(design)
    json.dumps(report.to_data(), allow_nan=False)
    assert all(figure.working for figure in report.figures) and all(meter.working for meter in report.meters)
    for finding in {finding.code: finding for finding in (*report.findings, *report.planned_findings)}.values():
        for target in map(paths.from_pointer, finding.targets):
            assert paths.get(design, target[:-1] if isinstance(target[-1], str) else target) is not None
        if finding.fix:
            fixed = finding.fix.apply(design)
            resolve(fixed)
            assert fixed != design, finding


@pytest.mark.parametrize(
    ("folder", "least"), [("slag", 17), ("terajoule", 13), ("tacship", 5), ("pentagon_war", 3), ("junction", 9)]
)
def test_each_game_has_its_stock(folder, least):
    assert len(stock_of(folder)) >= least


@every_stock
def test_stock_is_legal_described_and_prints_on_both_papers(design):
    assert evaluate(design).legal
    assert design.notes
    for paper in ("a4", "letter"):
        assert_fits(pages_of(design, paper))


@every_kind
def test_a_new_design_prints_and_makes_a_picture(kind):
    design = registry.game(kind).new()
    assert_fits(pages_of(design))
    assert api.loads(export.as_png(design)) == design
