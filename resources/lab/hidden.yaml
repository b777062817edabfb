name: A call behind three hops
worker: caller
topology: [[caller, first], [first, second], [second, third], [third, callee]]
hops: 3
shaping:
  - parameters: {latency_ms: 25}
vary:
  - {parameter: latency_ms, values: [0]}
  - {parameter: loss_pct, values: [0, 1]}
measurements:
  - {type: ping, layer: call, target: callee, count: 500}
  - {type: recording, target: callee, seconds: 60}
