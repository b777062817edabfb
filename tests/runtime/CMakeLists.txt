sotto_test(runtime SOURCES marking_test.cpp tcp_limits_test.cpp LINK sotto_runtime)
