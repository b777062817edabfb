sotto_layer(call
  SOURCES call.cpp call_events.cpp carried_tunnels.cpp check_words.cpp dialer.cpp group.cpp
          group_signals.cpp group_view.cpp pairing.cpp participant.cpp participant_dialling.cpp phone_computers.cpp phone.cpp phone_groups.cpp
          roster.cpp
  PROTOS sotto_group.proto
  USES media onion presence)
