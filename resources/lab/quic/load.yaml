# The realistic and loaded scenarios of J. Heijligers, "Tor over QUIC", with a call alongside.
name: Circuits on a loaded link
worker: client
topology: [[client, entry], [entry, middle], [middle, exit], [exit, server]]
hops: 3
transport: [udp, quic, tcp]
shaping:
  - links: [[entry, middle], [middle, entry]]
    parameters: {latency_ms: 25, jitter_ms: 0.1, loss_pct: 0.01, bandwidth_kbps: 20000}
measurements:
  - {type: transfer, target: server, kib: 320, count: 5}
  - {type: transfer, target: server, kib: 5120, count: 1}
  - {type: transfer, target: server, kib: 320, count: 5, load: 15}
  - {type: transfer, target: server, kib: 5120, count: 1, load: 15}
