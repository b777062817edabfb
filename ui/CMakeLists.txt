sotto_layer(ui
  SOURCES bridge/phone.cpp bridge/sentence.cpp bridge/sound_settings.cpp
          models/delay_model.cpp models/stage_text.cpp
          theme/app_icon.cpp theme/theme.cpp
          views/banner.cpp views/call_page.cpp views/delay_bar.cpp views/delay_card.cpp
          views/delay_table.cpp views/device_box.cpp views/dial_page.cpp views/link_card.cpp
          views/main_window.cpp views/parts.cpp views/sound_card.cpp views/switch.cpp
  USES node
  PUBLIC Qt6::Widgets)
set_target_properties(sotto_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(sotto_ui PUBLIC QT_NO_KEYWORDS)
