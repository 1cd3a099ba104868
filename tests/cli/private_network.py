"""Run by test_https.py in a network namespace: asks for a server's name, as a phone does."""

import json
import os
import socket
import subprocess
import sys
from urllib.parse import urlsplit

from tests.support.server import Server, wait_until

# One question, for the IPv4 address of games.local (RFC 1035, section 4.1).
QUESTION = bytes.fromhex("0001 0000 0001 0000 0000 0000") + b"\5games\5local\0\0\1\0\1"
FOUR_BYTES_OF_DATA = b"\0\4"


def ip(line):
    path = os.environ["PATH"] + ":/usr/sbin"
    subprocess.run(["ip", *line.split()], check=True, env={"PATH": path})


def answer_to(address):
    """The address given for the name, if the answer is in this network."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as phone:
        phone.settimeout(0.5)
        phone.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(address))
        phone.sendto(QUESTION, ("224.0.0.251", 5353))
        try:
            reply = phone.recv(1_500)
        except TimeoutError:
            return None
    start = reply.find(FOUR_BYTES_OF_DATA + bytes([192, 168, 77])) + len(FOUR_BYTES_OF_DATA)
    return socket.inet_ntoa(reply[start : start + 4])


def main(data):
    assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == []
    ip("link set lo up")
    ip("link add house type veth peer name router")
    ip("link set house up")
    ip("link set router up")
    ip("address add 192.168.77.2/24 dev house")
    with Server(data, "serve", "--lan", "--name", "games") as server:
        first = wait_until(lambda: answer_to("192.168.77.2"), "an answer")
        ip("address flush dev house")
        ip("address add 192.168.77.3/24 dev house")
        second = wait_until(lambda: {answer_to("192.168.77.3")} - {None, first}, "a new answer")
        trust = urlsplit(server.announced["trust"]).hostname
    print(json.dumps({"trust": trust, "answers": [first, *second]}))


if __name__ == "__main__":
    main(sys.argv[1])
