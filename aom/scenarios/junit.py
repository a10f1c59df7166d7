"""A run's results as JUnit XML, which CI systems read."""

import re
from collections.abc import Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from attrs import frozen

from aom.content.diagnostics.problems import Place

# XML 1.0 cannot carry these at all, not even escaped, and ElementTree writes them regardless.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@frozen
class Result:
    place: Place
    name: str
    seconds: float
    message: str = ""
    """Why it did not pass, in a line. Empty if it did."""
    details: str = ""


def junit_xml(results: Sequence[Result]) -> bytes:
    """A suite for each file. All that `aom test` counts as failed is a `failure` here."""
    root = Element("testsuites", _totals("aom test", results))
    for file, in_file in groupby(results, lambda result: result.place.file):
        cases = list(in_file)
        suite = SubElement(root, "testsuite", _totals(file, cases))
        for result in cases:
            where = {"classname": file, "file": file, "line": str(result.place.line)}
            case = SubElement(suite, "testcase", where, name=result.name)
            case.set("time", f"{result.seconds:.3f}")
            if result.message:
                SubElement(case, "failure", message=result.message).text = result.details
    indent(root)
    text = _NOT_XML.sub("?", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


def _totals(name: str, results: Sequence[Result]) -> dict[str, str]:
    return {
        "name": name,
        "tests": str(len(results)),
        "failures": str(sum(bool(result.message) for result in results)),
        "errors": "0",
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
