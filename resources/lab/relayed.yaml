# A call through a relay, whose second link is poor Wi-Fi.
worker: caller
topology: [[caller, relay], [relay, callee]]
shaping:
  - parameters:
      latency_ms: 15
  - links: [[relay, callee], [callee, relay]]
    parameters:
      jitter_ms: 7.5
      burst_loss_pct: 2
measurements:
  - type: ping
    layer: call
    target: callee
    count: 100
  - type: setup
    target: callee
    count: 3
  - type: recording
    target: callee
    seconds: 20
