"""A chain of certificates with its key: read from anyone's files, and written for granian."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
)

from webapp.engine.records.errors import Refusal
from webapp.store.files import private_folder, replacing


@dataclass(frozen=True)
class Bundle:
    chain: tuple[x509.Certificate, ...]
    key: PrivateKeyTypes

    @property
    def expires(self) -> datetime:
        return self.chain[0].not_valid_after_utc

    @property
    def name(self) -> str | None:
        """The first name that it is for, wildcards aside."""
        for extension in self.chain[0].extensions:
            if isinstance(extension.value, x509.SubjectAlternativeName):
                names = extension.value.get_values_for_type(x509.DNSName)
                return next((name for name in names if "*" not in name), None)
        return None

    @property
    def pem(self) -> bytes:
        # Granian reads only PKCS#8, which is not what every issuer hands out.
        key = self.key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        return b"".join(link.public_bytes(Encoding.PEM) for link in self.chain) + key


def read_bundle(certificate: Path, key: Path) -> Bundle:
    try:
        chain_pem, key_pem = certificate.read_bytes(), key.read_bytes()
    except OSError as error:
        raise Refusal(f"Cannot read {error.filename}: {error.strerror}.") from error
    try:
        chain = x509.load_pem_x509_certificates(chain_pem)
    except ValueError as error:
        raise Refusal(f"{certificate} holds no certificate in PEM form.") from error
    try:
        secret = load_pem_private_key(key_pem, password=None)
    except TypeError as error:
        raise Refusal(f"{key} needs a password. Give a key that has none.") from error
    except (ValueError, UnsupportedAlgorithm) as error:
        raise Refusal(f"{key} holds no private key in PEM form.") from error
    if secret.public_key() != chain[0].public_key():
        raise Refusal(f"{key} is not the key of the first certificate in {certificate}.")
    return Bundle(tuple(chain), secret)


def write_bundle(bundle: Bundle, path: Path) -> bool:
    """Returns whether the file changed."""
    if path.exists() and path.read_bytes() == bundle.pem:
        return False
    private_folder(path.parent)
    with replacing(path) as file:
        file.write(bundle.pem)
    return True
