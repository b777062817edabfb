#pragma once

#include <QFrame>

namespace sotto::ui {

class Phone;

/// The link by which others call this phone.
class LinkCard : public QFrame {
    Q_OBJECT

public:
    explicit LinkCard(Phone& phone);
};

}  // namespace sotto::ui
