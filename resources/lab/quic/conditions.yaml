# The latency, loss and jitter scenarios of J. Heijligers, "Tor over QUIC", with a call alongside.
name: Circuits under latency, loss and jitter
worker: client
topology: [[client, entry], [entry, middle], [middle, exit], [exit, server]]
hops: 3
transport: [udp, quic, tcp]
shaping:
  - links: [[entry, middle], [middle, entry]]
    parameters: {latency_ms: 25, bandwidth_kbps: 20000}
vary:
  - {parameter: latency_ms, values: [10, 25, 50], links: [[entry, middle], [middle, entry]]}
  - {parameter: loss_pct, values: [0.01, 0.1, 1], links: [[entry, middle], [middle, entry]]}
  - {parameter: jitter_ms, values: [10, 25], links: [[entry, middle], [middle, entry]]}
measurements:
  - {type: transfer, target: server, kib: 320, count: 5}
  - {type: transfer, target: server, kib: 5120, count: 1}
