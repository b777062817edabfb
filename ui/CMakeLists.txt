pkg_check_modules(QrEncode REQUIRED IMPORTED_TARGET libqrencode)
if(WIN32)
  set(platform desktop/desktop_windows.cpp)
else()
  find_package(Qt6 REQUIRED COMPONENTS DBus)
  set(platform desktop/desktop_posix.cpp)
  set(platform_libraries Qt6::DBus)
endif()

sotto_layer(ui
  SOURCES bridge/book.cpp bridge/phone.cpp bridge/sentence.cpp bridge/session.cpp
          bridge/settings.cpp bridge/somebody.cpp bridge/zones.cpp
          desktop/announcer.cpp desktop/desktop.h desktop/instance.cpp desktop/tray.cpp ${platform}
          models/call_text.cpp models/delay_model.cpp models/people_model.cpp
          models/record_model.cpp models/stage_text.cpp
          theme/app_icon.cpp theme/glyphs.cpp theme/theme.cpp
          views/banner.cpp views/call_page.cpp views/call_strip.cpp views/choice_box.cpp
          views/delay_bar.cpp
          views/delay_card.cpp views/delay_table.cpp views/form_page.cpp views/gate_pages.cpp
          views/main_window.cpp views/meeting_pages.cpp views/names_page.cpp views/page.cpp
          views/pages.cpp views/parts.cpp views/people_list.cpp views/person_page.cpp
          views/questions.cpp views/settings_page.cpp views/shortcuts.cpp views/sidebar.cpp
          views/signs.cpp views/sound_controls.cpp views/switch.cpp
  USES node
  PUBLIC Qt6::Widgets
  PRIVATE PkgConfig::QrEncode ${platform_libraries})
set_target_properties(sotto_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(sotto_ui PUBLIC QT_NO_KEYWORDS)
