#pragma once

#include <QListView>

#include "ui/people/people_model.h"

namespace sotto::ui {

/// Rows with an avatar, a name, a line of detail and the marks that no name can imitate.
class PeopleList : public QListView {
    Q_OBJECT

public:
    explicit PeopleList(PeopleModel* model);
};

}  // namespace sotto::ui
