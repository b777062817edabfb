#pragma once

#include "identity/contacts/profile_snapshot.h"

namespace sotto {

namespace stored {
class Item;
}

// The rows that hold messages and what their delivery needs.
void write(const StoredMessage& message, stored::Item& item);
void write(const Conversation& conversation, stored::Item& item);
void write(const Deposit& deposit, stored::Item& item);

// Each is false if the item is malformed.
bool readMessage(const stored::Item& item, Identity& into);
bool readConversation(const stored::Item& item, Identity& into);
bool readDeposit(const stored::Item& item, ProfileSnapshot& into);

}  // namespace sotto
