sotto_layer(services/messages
  SOURCES courier.cpp depot.cpp depot_client.cpp direct_delivery.cpp exchange.cpp frame_link.cpp message_edits.cpp messenger.cpp note_edits.cpp
          note_reader.cpp note_writer.cpp relay_delivery.cpp request.cpp
          request_box.cpp sealing.cpp
  PROTOS sotto_messages.proto
  USES policy)
