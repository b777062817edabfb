sotto_test(circuit SOURCES cell_test.cpp hidden_test.cpp split_test.cpp LINK sotto_sim)
