"""A certificate authority that can vouch for one name only.

A phone that trusts a root trusts whoever holds its key, for every site, and Android appears to
ignore limits written in a root. So the root signs one intermediate, which is limited to this
server's name, and the root's key is never written anywhere.
"""

import re
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from ipaddress import ip_network
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from webapp.engine.records.errors import Refusal
from webapp.network.certificates import Bundle, read_bundle, write_bundle
from webapp.store.files import private_folder

AUTHORITY_LIFE = timedelta(days=20 * 365)
SERVER_LIFE = timedelta(days=365)  # Apple refuses more than 825 days.
RENEW_WITH = timedelta(days=90)
_SLOW_CLOCKS = timedelta(days=2)
_LABEL = re.compile(r"[a-z0-9]([a-z0-9-]{0,38}[a-z0-9])?")

Key = ec.EllipticCurvePrivateKey


@dataclass(frozen=True)
class Authority:
    root: x509.Certificate
    intermediate: x509.Certificate
    key: Key  # The intermediate's.

    @property
    def name(self) -> str:
        limits = self.intermediate.extensions.get_extension_for_class(x509.NameConstraints)
        return str((limits.value.permitted_subtrees or [])[0].value)

    @property
    def fingerprint(self) -> str:
        return self.root.fingerprint(hashes.SHA256()).hex(" ").upper()

    @property
    def root_der(self) -> bytes:
        return self.root.public_bytes(serialization.Encoding.DER)

    def issue(self, name: str, now: datetime) -> Bundle:
        key = _new_key()
        certificate = (
            _draft(name, key, self.intermediate.subject, self.key, now, SERVER_LIFE)
            .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
            .add_extension(_usage(signs_certificates=False), critical=True)
            .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
            .sign(self.key, hashes.SHA256())
        )
        return Bundle((certificate, self.intermediate), key)


def authority_in(folder: Path, label: str | None, now: datetime) -> Authority:
    """The folder's authority, made on first use for `label`.local or for a name of its own."""
    wanted = label and f"{label.lower().removesuffix('.local')}.local"
    if wanted and not _LABEL.fullmatch(wanted.removesuffix(".local")):
        raise Refusal("A name is up to 40 letters, digits and hyphens, such as: games")
    path = folder / "authority.pem"
    if not path.exists():
        made = _found(wanted or f"kastone-{secrets.token_hex(2)}.local", now)
        private_folder(folder)
        write_bundle(Bundle((made.intermediate, made.root), made.key), path)

    bundle = read_bundle(path, path)
    if len(bundle.chain) == 1 or not isinstance(bundle.key, Key):
        raise Refusal(f"{path} is not an authority that Kastone made.")
    authority = Authority(bundle.chain[1], bundle.chain[0], bundle.key)
    if wanted and wanted != authority.name:
        raise Refusal(
            f"This server is called {authority.name}. To rename it, move {folder} away; "
            "every phone must then trust it afresh."
        )
    return authority


def renew(authority: Authority, path: Path, now: datetime) -> bool:
    """See that `path` holds a certificate with plenty of life left. Returns whether it changed."""
    try:
        held = read_bundle(path, path)
        fresh = held.chain[0].not_valid_before_utc <= now < held.expires - RENEW_WITH
        if fresh and authority.intermediate in held.chain:
            return False
    except Refusal:
        pass  # Missing or damaged, and easily made again.
    write_bundle(authority.issue(authority.name, now), path)
    return True


def _found(name: str, now: datetime) -> Authority:
    root_key, key = _new_key(), _new_key()
    no_addresses = [x509.IPAddress(ip_network(every)) for every in ("0.0.0.0/0", "::/0")]

    def certify(title: str, holder: Key, issuer: x509.Name | None, depth: int) -> x509.Certificate:
        return (
            _draft(title, holder, issuer, root_key, now, AUTHORITY_LIFE)
            .add_extension(x509.BasicConstraints(ca=True, path_length=depth), critical=True)
            .add_extension(_usage(signs_certificates=True), critical=True)
            .add_extension(x509.NameConstraints([x509.DNSName(name)], no_addresses), critical=True)
            .sign(root_key, hashes.SHA256())
        )

    root = certify(root_title(name), root_key, None, 1)
    return Authority(root, certify(f"Signer for {name}", key, root.subject, 0), key)


def root_title(name: str) -> str:
    """What a phone's settings call the root."""
    return f"Kastone at {name}"


def _draft(
    title: str, key: Key, issuer: x509.Name | None, signer: Key, now: datetime, life: timedelta
) -> x509.CertificateBuilder:
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, title)])
    signed_by = x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key())
    draft = (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(issuer or subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _SLOW_CLOCKS)
        .not_valid_after(now + life)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        .add_extension(signed_by, critical=False)
    )
    servers_only = x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH])
    return draft.add_extension(servers_only, critical=False) if issuer else draft


def _usage(*, signs_certificates: bool) -> x509.KeyUsage:
    return x509.KeyUsage(
        digital_signature=True,
        key_cert_sign=signs_certificates,
        crl_sign=signs_certificates,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )


def _new_key() -> Key:
    return ec.generate_private_key(ec.SECP256R1())
