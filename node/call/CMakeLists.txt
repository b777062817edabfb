sotto_layer(call
  SOURCES call.cpp call_journal.cpp delay_ledger.cpp door.cpp gap_tracker.cpp loss_meter.cpp
          media_stream.cpp path_clock.cpp phone.cpp pinger.cpp presence.cpp rate_control.cpp
          reception.cpp signals.cpp stalls.cpp target.cpp voice_packet.cpp voice_plan.cpp
          silence_meter.cpp voice_sender.cpp whereabouts.cpp
  PROTOS call_control.proto
  USES audio veil)
