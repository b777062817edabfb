# The fairness scenario of J. Heijligers, "Tor over QUIC", with eight circuits on one link.
name: Eight circuits on one link
worker: client
topology: [[client, entry], [entry, middle], [middle, exit], [exit, server]]
hops: 3
transport: [udp, quic, tcp]
shaping:
  - links: [[entry, middle], [middle, entry]]
    parameters: {latency_ms: 25, jitter_ms: 0.1, bandwidth_kbps: 20000}
vary:
  - {parameter: loss_pct, values: [0.01, 1], links: [[entry, middle], [middle, entry]]}
measurements:
  - {type: transfer, target: server, kib: 1024, parallel: 8, count: 1}
