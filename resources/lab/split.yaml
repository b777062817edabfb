# Run it with split set to 1, 2 and 3, and compare.
name: A call split over three relays
worker: caller
topology: [[caller, a], [a, callee], [caller, b], [b, callee], [caller, c], [c, callee]]
split: 3
shaping:
  - parameters: {latency_ms: 10, jitter_ms: 2}
vary:
  - {parameter: loss_pct, values: [0, 1, 3]}
measurements:
  - {type: call, target: callee, seconds: 60}
