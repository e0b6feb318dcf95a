"""Names are looked up by a stub, and the only socket is that of the test's own receiver."""

import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import IPv6Address, ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from hypothesis import given, settings
from hypothesis import strategies as st

from nbaudit_api.core.settings import Settings
from nbaudit_api.outbound import destinations
from nbaudit_api.outbound.destinations import checked_address, is_public
from nbaudit_api.outbound.errors import RemoteError
from nbaudit_api.outbound.session import GuardedSession
from tests.gradebook.classroom import Classroom
from tests.lms.loopback import Receiver, Reply, rsa_key
from tests.support.course import ok

NAME = "hooks.test"
PRIVATE = ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "127.0.0.0/8", "100.64.0.0/10"]


@pytest.fixture
def lookups(monkeypatch):
    asked = []
    monkeypatch.setattr(destinations, "resolve", lambda host: asked.append(host) or ["127.0.0.1"])
    return asked


@pytest.fixture
def allowing():
    with GuardedSession(Settings(allowed_networks="127.0.0.1, ::1")) as session:
        yield session


def test_by_default_an_endpoint_that_is_not_public_is_refused(course, receiver, lookups):
    course.site.settings.allowed_networks = Settings.model_fields["allowed_networks"].default
    url = f"http://{NAME}:{receiver.port}/"

    refusal = course.instructor.post(f"{course.path}/webhooks", json={"url": url})

    assert (refusal.status_code, receiver.calls) == (422, [])
    assert "NBAUDIT_ALLOWED_NETWORKS" in refusal.json()["detail"]


def test_the_address_is_checked_again_at_each_attempt(course, receiver, lookups):
    url = f"http://{NAME}:{receiver.port}/"
    ok(course.instructor.post(f"{course.path}/webhooks", json={"url": url}))
    course.site.settings.allowed_networks = []

    Classroom(course).hand_in(course.student, audited=False)
    course.service.run_jobs(audits=False)

    (message,) = ok(course.ta.get(f"{course.path}/webhook-deliveries"))["items"]
    assert "not a public address" in message["attempts"][0]["error"]
    assert receiver.calls == []


def test_the_call_goes_to_the_address_that_was_checked(allowing, receiver, lookups):
    allowing.post(f"http://{NAME}:{receiver.port}/")

    assert (lookups, receiver.calls[0].headers["host"]) == ([NAME], f"{NAME}:{receiver.port}")


def test_the_target_of_a_redirect_is_checked_too(allowing, receiver, lookups):
    def answer(call):
        allowing.get_adapter("http://").settings.allowed_networks = []
        return Reply(302, headers={"Location": f"http://other.test:{receiver.port}/"})

    receiver.answer = answer

    with pytest.raises(RemoteError, match=r"other\.test is not a public address"):
        allowing.get(f"http://{NAME}:{receiver.port}/")
    assert len(receiver.calls) == 1


def test_the_certificate_must_be_that_of_the_name(allowing, lookups, tmp_path):
    allowing.verify = str(write_certificate(tmp_path / "server.pem"))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(allowing.verify)

    with Receiver(tls) as receiver:
        assert allowing.post(f"https://{NAME}:{receiver.port}/").status_code == 204
        with pytest.raises(RemoteError, match="TLS"):
            allowing.post(f"https://other.test:{receiver.port}/")


def test_a_public_host_needs_https(lookups, monkeypatch):
    monkeypatch.setattr(destinations, "is_public", lambda address: True)

    assert checked_address(Settings(), f"https://{NAME}/") == "127.0.0.1"
    with pytest.raises(RemoteError, match="https"):
        checked_address(Settings(), f"http://{NAME}/")


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.one_of(st.ip_addresses(network=network) for network in PRIVATE))
def test_a_private_address_stays_private_inside_an_ipv6_one(address):
    forms = [f"{address}", f"::ffff:{address}", f"::{address}", f"64:ff9b::{address}"]
    six_to_four = IPv6Address(b"\x20\x02" + address.packed + bytes(10))

    assert not any(map(is_public, [*map(ip_address, forms), six_to_four]))


def write_certificate(path):
    key, now = rsa_key("platform"), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={NAME}")
    hour = timedelta(hours=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - hour, now + hour)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(NAME)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(private + certificate.public_bytes(pem))
    return path
