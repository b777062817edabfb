"""Sends a transport echo over QUIC with aioquic, and prints what came of it.

Usage: quic_client.py PORT PEER_KEY_IN_HEX. It talks to 127.0.0.1 alone.
"""

import hashlib
import socket
import ssl
import sys
import time

from aioquic.quic import events  # type: ignore[import-not-found]
from aioquic.quic.configuration import QuicConfiguration  # type: ignore[import-not-found]
from aioquic.quic.connection import QuicConnection  # type: ignore[import-not-found]

ECHO_REQUEST = b"\x09"
ECHO_REPLY = b"\x0a"
PATIENCE = 20


def echo(kind: bytes, peer: bytes) -> bytes:
    key = hashlib.blake2b(b"Sotto echo" + peer, digest_size=32).digest()
    body = kind + b"ping" + bytes(60)
    return body + hashlib.blake2b(body, digest_size=32, key=key).digest()[:16]


def main() -> int:
    server = ("127.0.0.1", int(sys.argv[1]))
    peer = bytes.fromhex(sys.argv[2])
    # The certificate says nothing: a link's own handshake proves the peer.
    settings = QuicConfiguration(
        alpn_protocols=["sotto/1"], max_datagram_frame_size=1472, verify_mode=ssl.CERT_NONE
    )
    quic = QuicConnection(configuration=settings, session_ticket_handler=lambda _: print("ticket"))
    quic.connect(server, time.monotonic())
    port = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    port.settimeout(0.05)
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        for packet, _ in quic.datagrams_to_send(time.monotonic()):
            port.sendto(packet, server)
        try:
            quic.receive_datagram(port.recv(2048), server, time.monotonic())
        except TimeoutError:
            if (timer := quic.get_timer()) is not None and timer <= time.monotonic():
                quic.handle_timer(time.monotonic())
        while event := quic.next_event():
            if isinstance(event, events.HandshakeCompleted):
                print("handshake", event.alpn_protocol)
                quic.send_datagram_frame(echo(ECHO_REQUEST, peer))
            elif isinstance(event, events.DatagramFrameReceived):
                print("echo" if event.data == echo(ECHO_REPLY, peer) else event.data.hex())
                return 0
            elif isinstance(event, events.ConnectionTerminated):
                print("closed", event.error_code, event.reason_phrase)
                return 1
    return 1


if __name__ == "__main__":
    sys.exit(main())
