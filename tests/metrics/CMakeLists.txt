sotto_test(metrics SOURCES metrics_test.cpp LINK sotto_metrics)
