sotto_test(runtime SOURCES priority_test.cpp LINK sotto_runtime)
