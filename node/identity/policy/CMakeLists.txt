sotto_layer(identity/policy
  SOURCES call_policy.cpp computer_lists.cpp local_endpoints.cpp target.cpp
  USES reach signals)
