sotto_test(stack SOURCES contacts_test.cpp diagnostics_test.cpp hold_test.cpp long_call_test.cpp
           long_day_test.cpp names_test.cpp signalling_test.cpp tones_test.cpp
                         hints_test.cpp relay_day_test.cpp LINK sotto_sim)
