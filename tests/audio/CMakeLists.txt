sotto_test(audio SOURCES codec_test.cpp delay_estimator_test.cpp devices_test.cpp playout_test.cpp tones_test.cpp
           engine_test.cpp processing_test.cpp LINK sotto_sim)
