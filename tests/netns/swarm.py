"""A private swarm of libtorrent DHT nodes, one at each address given, on port 6881.

Prints "ready" once each knows enough of the others. Run it in a network namespace of its own.
"""

import sys
import time

import libtorrent  # type: ignore[import-not-found]

PORT = 6881
BUCKET = 8


def main() -> None:
    addresses = sys.argv[1:]
    sessions = [
        libtorrent.session(
            {
                "listen_interfaces": f"{address}:{PORT}",
                "dht_bootstrap_nodes": "",
                "enable_lsd": False,
                "enable_upnp": False,
                "enable_natpmp": False,
            }
        )
        for address in addresses
    ]
    while not all(session.is_dht_running() for session in sessions):
        time.sleep(0.05)
    for session, own in zip(sessions, addresses, strict=True):
        for address in addresses:
            if address != own:
                session.add_dht_node((address, PORT))
    while (
        min(len(session.save_state()[b"dht state"].get(b"nodes", [])) for session in sessions)
        < BUCKET
    ):
        time.sleep(0.05)
    print("ready", flush=True)
    while True:
        time.sleep(60)


if __name__ == "__main__":
    main()
