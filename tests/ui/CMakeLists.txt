find_package(Qt6 REQUIRED COMPONENTS Test)
sotto_test(ui SOURCES desk.cpp look_test.cpp window_test.cpp LINK sotto_ui Qt6::Test)
target_compile_definitions(ui_test PRIVATE
  SOTTO_SPEECH="${PROJECT_SOURCE_DIR}/resources/demo-speech.wav")
