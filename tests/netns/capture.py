"""Prints "ready", then each IPv4 address the first time that a packet's header has it.

Run it in a network namespace of its own, where it listens on the interface "eth".
"""

import socket
import sys

EVERY_PROTOCOL = 3
IPV4 = 0x0800
UDP_PAYLOAD = 28
DHT_QUERY = b"d1:ad2:id20:"


def main() -> None:
    skips_dht = "--skip-dht-queries" in sys.argv
    tap = socket.socket(socket.AF_PACKET, socket.SOCK_DGRAM, socket.htons(EVERY_PROTOCOL))
    tap.bind(("eth", EVERY_PROTOCOL))
    print("ready", flush=True)
    seen: set[bytes] = set()
    while True:
        packet, (_, protocol, *_) = tap.recvfrom(UDP_PAYLOAD + len(DHT_QUERY))
        if protocol == IPV4 and not (skips_dht and packet[UDP_PAYLOAD:] == DHT_QUERY):
            for address in {packet[12:16], packet[16:20]} - seen:
                seen.add(address)
                print(socket.inet_ntoa(address), flush=True)


if __name__ == "__main__":
    main()
