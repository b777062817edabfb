# The 20 conditions of Table 2 in C. Ulrich, "Improving Voice over GNUnet" (TU Berlin, 2017), at four
# layers, over UDP and TCP. Its delay variation of 5 to 25 % is a jitter of 1 to 5 ms.
name: The thesis's 20 conditions
worker: caller
topology: [[caller, callee]]
transport: [udp, tcp]
shaping:
  - links: [[caller, callee], [callee, caller]]
    parameters:
      latency_ms: 20
      bandwidth_kbps: 100000
vary:
  - {parameter: latency_ms, values: [0, 20, 40, 60, 80, 100]}
  - {parameter: jitter_ms, values: [1, 2, 3, 4, 5]}
  - {parameter: loss_pct, values: [1, 2, 3, 4, 5]}
  - {parameter: bandwidth_kbps, values: [200, 180, 160, 140]}
measurements:
  - {type: ping, layer: transport, target: callee, count: 200}
  - {type: ping, layer: link, target: callee, count: 200}
  - {type: ping, layer: tunnel, target: callee, count: 200}
  - {type: ping, layer: call, target: callee, count: 200}
  - {type: recording, target: callee, seconds: 60}
