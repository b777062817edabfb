sotto_test(runtime REAL_TIME SOURCES marking_test.cpp tcp_limits_test.cpp LINK sotto_runtime)
