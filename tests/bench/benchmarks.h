#pragma once

#include <span>
#include <string>

/// Each prints its figures and returns the program's exit status.
namespace sotto {

int benchPing();
int benchTail();
int benchChurn();
int benchContacts();
int benchEngine();
int benchLedger();
int benchMessages();
int benchProfile();
int benchLookUps();
int benchReach();
int benchTransfers();
int simulateCall(std::span<const std::string> arguments);

}  // namespace sotto
