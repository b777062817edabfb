sotto_test(runtime SOURCES priority_test.cpp tcp_limits_test.cpp LINK sotto_runtime)
