sotto_test(media SOURCES rate_control_test.cpp stages_test.cpp voice_packet_test.cpp LINK sotto_sim)
