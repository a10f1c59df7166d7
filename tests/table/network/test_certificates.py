"""Each way in which a certificate fails is told by its own cause."""

import shlex
import shutil
import ssl
import subprocess
from datetime import UTC, datetime

import pytest
import trustme

from aom.core.errors import AomError
from aom.table.network import host as hosts
from tests.docs.pages import blocks
from tests.table.playing import table_for

needs_openssl = pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")


@pytest.fixture(autouse=True)
def as_strict_as_python_3_13(monkeypatch, tmp_path):
    def strict(usual=ssl.create_default_context, **options):
        context = usual(**options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", strict)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def url(kept, tmp_path):
    """Hosts with cert.pem and key.pem."""
    files = {"cert": tmp_path / "cert.pem", "key": tmp_path / "key.pem"}
    return lambda: kept(hosts.host(table_for("greek:remote", "norse"), port=0, **files)).url("p1")


def issue(authority, name, **dates):
    issued = authority.issue_cert(name, **dates)
    issued.cert_chain_pems[0].write_to_path("cert.pem")
    issued.private_key_pem.write_to_path("key.pem")


@pytest.mark.parametrize(
    ("name", "dates", "trusted", "cause"),
    [
        ("attic.example", {}, "right.pem", "for another name: attic.example. Put that in the URL"),
        ("127.0.0.1", {"not_after": datetime(2001, 1, 1, tzinfo=UTC)}, "right.pem", "has expired"),
        ("127.0.0.1", {"not_before": datetime(2999, 1, 1, tzinfo=UTC)}, "right.pem", "valid yet"),
        ("127.0.0.1", {}, "wrong.pem", "is not the one in wrong.pem"),
        ("127.0.0.1", {}, "key.pem", "key.pem is not a certificate"),
        ("127.0.0.1", {}, "lost.pem", "cannot read the certificate lost.pem"),
        ("127.0.0.1", {}, None, "add `--ca FILE`"),
    ],
)
def test_a_failure_names_its_cause(url, join, name, dates, trusted, cause):
    authority = trustme.CA()
    authority.cert_pem.write_to_path("right.pem")
    trustme.CA().cert_pem.write_to_path("wrong.pem")
    issue(authority, name, **dates)
    with pytest.raises(AomError, match=cause) as refusal:
        join(url(), authority=trusted)
    assert ("--ca" in str(refusal.value)) == (trusted is None)


@needs_openssl
def test_the_line_in_the_docs_makes_one_that_is_accepted(url, join):
    (line,) = [block for block in blocks("docs/network.md", "sh") if block.startswith("openssl")]
    subprocess.run(shlex.split(line), check=True, capture_output=True)
    assert join(url(), authority="cert.pem").local_seats == ("p1",)


@needs_openssl
def test_one_that_only_newer_pythons_reject_is_told_so(url, join):
    new = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
    for line in (
        f"{new} -subj /CN=signer -keyout ca.key -out ca.pem",
        f"{new} -subj /CN=aom -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key "
        "-addext subjectAltName=IP:127.0.0.1",
    ):
        if subprocess.run(line.split(), capture_output=True).returncode:
            pytest.skip("needs OpenSSL 3")
    with pytest.raises(AomError, match=r"version of Python requires \(.*key usage.*`openssl` line"):
        join(url(), authority="ca.pem")
