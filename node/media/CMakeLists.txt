sotto_layer(media
  SOURCES delay_stats.cpp gap_tracker.cpp loss_meter.cpp media_stream.cpp path_clock.cpp
          rate_control.cpp reception.cpp silence_meter.cpp stalls.cpp uplink.cpp voice_packet.cpp
          voice_plan.cpp voice_sender.cpp
          voice_stream.cpp
  USES audio tunnel)
