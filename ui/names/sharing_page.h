#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

/// What others can look up through the user, with no word of records. NamesPage has the rest.
class SharingPage : public Page {
    Q_OBJECT

public:
    explicit SharingPage(const Context& context);
    void enter() override;

private:
    void addContacts();
    void addDetails();
    [[nodiscard]] Question askDetail() const;

    std::vector<NameRecord> details_;
};

}  // namespace sotto::ui
