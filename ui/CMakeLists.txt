set(SOTTO_HOMEPAGE "" CACHE STRING "The address in invitations, software centres and the .deb")
if(WIN32)
  set(platform desktop/desktop_windows.cpp desktop/paths_windows.cpp)
else()
  find_package(Qt6 REQUIRED COMPONENTS DBus)
  set(platform desktop/desktop_posix.cpp desktop/paths_posix.cpp desktop/talk_key_portal.cpp)
  set(platform_libraries Qt6::DBus)
endif()

sotto_layer(ui
  SOURCES bridge/computers.cpp computers/computers_page.cpp computers/elsewhere_strip.cpp computers/linking_page.cpp
          bridge/diagnostics.cpp bridge/messages.cpp bridge/phone.cpp bridge/phonebook_model.cpp bridge/sentence.cpp
          bridge/session.cpp bridge/settings.cpp bridge/somebody.cpp bridge/zones.cpp
          group/group_offers.cpp group/group_page.cpp group/member_grid.cpp
          call/call_page.cpp call/call_strip.cpp call/call_text.cpp call/signs.cpp
          call/small_call.cpp desktop/announcer.cpp desktop/desktop.h desktop/instance.cpp
          desktop/language.cpp desktop/plugins.cpp desktop/tray.cpp diagnostics/call_views.cpp
          diagnostics/delay_bar.cpp diagnostics/fact_table.cpp diagnostics/facts.cpp
          diagnostics/pane.cpp diagnostics/report_facts.cpp diagnostics/stage_text.cpp
          diagnostics/timeline.cpp diagnostics/trial_view.cpp messages/composer.cpp messages/message_bubble.cpp messages/message_questions.cpp
          names/names_page.cpp
          names/record_model.cpp names/sharing_page.cpp people/add_page.cpp people/history.cpp
          people/me_page.cpp people/meeting_pages.cpp people/people_list.cpp people/people_model.cpp
          people/person_details.cpp
          people/person_page.cpp people/sidebar.cpp settings/advanced_tab.cpp
          settings/connection_check.cpp settings/reach_cards.cpp settings/settings_page.cpp
          settings/sound_controls.cpp theme/app_icon.cpp theme/glyphs.cpp theme/photo.cpp
          theme/theme.cpp widgets/banner.cpp widgets/button_row.cpp widgets/choice_box.cpp
          widgets/parts.cpp widgets/round_button.cpp widgets/switch.cpp window/encodings.cpp
          window/form_page.cpp window/gate_pages.cpp window/main_window.cpp window/page.cpp
          window/pages.cpp window/questions.cpp window/shortcuts.cpp window/window_owner.cpp
          ${platform}
  USES node
  PUBLIC Qt6::Widgets
  PRIVATE sotto_translations ${platform_libraries})
set_target_properties(sotto_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(sotto_ui PUBLIC QT_NO_KEYWORDS PRIVATE SOTTO_HOMEPAGE="${SOTTO_HOMEPAGE}")
