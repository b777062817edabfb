sotto_test(contacts SOURCES link_text_test.cpp LINK sotto_contacts)
