pkg_check_modules(QrEncode REQUIRED IMPORTED_TARGET libqrencode)
if(WIN32)
  set(platform desktop/desktop_windows.cpp desktop/paths_windows.cpp)
else()
  find_package(Qt6 REQUIRED COMPONENTS DBus)
  set(platform desktop/desktop_posix.cpp desktop/paths_posix.cpp)
  set(platform_libraries Qt6::DBus)
endif()

sotto_layer(ui
  SOURCES bridge/book.cpp bridge/diagnostics.cpp bridge/phone.cpp bridge/sentence.cpp
          bridge/session.cpp bridge/settings.cpp bridge/somebody.cpp bridge/zones.cpp
          desktop/announcer.cpp desktop/instance.cpp desktop/language.cpp desktop/plugins.cpp
          desktop/tray.cpp models/call_text.cpp
          models/facts.cpp models/people_model.cpp models/record_model.cpp models/report_facts.cpp
          models/stage_text.cpp pane/call_views.cpp pane/delay_bar.cpp pane/fact_table.cpp
          pane/pane.cpp pane/timeline.cpp pane/trial_view.cpp theme/app_icon.cpp theme/glyphs.cpp
          theme/theme.cpp views/banner.cpp views/button_row.cpp
          views/call_page.cpp views/call_strip.cpp
          views/choice_box.cpp views/form_page.cpp views/gate_pages.cpp views/main_window.cpp
          views/meeting_pages.cpp views/names_page.cpp views/page.cpp views/pages.cpp
          views/parts.cpp views/people_list.cpp views/person_page.cpp views/questions.cpp
          views/reach_cards.cpp views/settings_page.cpp views/shortcuts.cpp views/sidebar.cpp
          views/signs.cpp views/sound_controls.cpp views/switch.cpp views/window_keeper.cpp
          views/encodings.cpp desktop/desktop.h ${platform}
  USES node
  PUBLIC Qt6::Widgets
  PRIVATE sotto_translations PkgConfig::QrEncode ${platform_libraries})
set_target_properties(sotto_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(sotto_ui PUBLIC QT_NO_KEYWORDS)
