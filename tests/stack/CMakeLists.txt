sotto_test(stack SOURCES long_call_test.cpp signalling_test.cpp LINK sotto_sim)
