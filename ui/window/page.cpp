#include "ui/window/page.h"

#include <QScrollArea>

#include "ui/widgets/switch.h"

namespace sotto::ui {
namespace {

/// A column of at most `widest`, in the middle of `parent`.
QVBoxLayout* addColumn(QBoxLayout* parent, int widest, const QMargins& margins) {
    auto* holder = new QWidget;
    holder->setMaximumWidth(widest);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(margins);
    row->addStretch();
    row->addWidget(holder, 1);
    row->addStretch();
    parent->addLayout(row);
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(kGap);
    return column;
}

}  // namespace

Page::Page(const Context& context, const char* name, Place place, int widest)
    : Context(context), place_(place) {
    setObjectName(name);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);

    layout->addLayout(header_);
    auto* scroll = new QScrollArea;
    layout->addWidget(scroll, 1);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(new QWidget);
    scroll->viewport()->setAutoFillBackground(false);
    scroll->widget()->setAutoFillBackground(false);
    auto* content = new QVBoxLayout(scroll->widget());
    content->setContentsMargins({});
    if (place == Place::Middle) content->addStretch(4);
    column_ = addColumn(content, widest, {16, 16, 16, 16});
    content->addStretch(5);
    footer_ = addColumn(layout, widest, {16, 0, 16, 0});
}

void Page::enter() {
    (first_->isVisibleTo(this) ? first_ : this)->setFocus();
}

QLabel* Page::addTitle(const QString& title, const QString& hint) {
    setAccessibleName(title);
    setAccessibleDescription(hint);
    const auto add = [&](QLabel* label) {
        column_->addWidget(place_ == Place::Middle ? centred(label) : label);
        return label;
    };
    QLabel* heading = add(makeHeading("title", title, 1.6));
    if (!hint.isEmpty()) say(add(makeLabel("hint", {}, "quiet")), hint);
    return heading;
}

QWidget* makeSetting(SettingsStore& settings, const char* name, const QString& text,
                     const QString& explanation, const std::function<bool&(Settings&)>& field) {
    auto* control = new Switch(name, text, explanation);
    const auto follow = [&settings, control, field] {
        Settings now = settings.get();
        control->setChecked(field(now));
    };
    follow();
    QObject::connect(&settings, &SettingsStore::changed, control, follow);
    QObject::connect(control, &Switch::clicked, &settings, [&settings, field](bool on) {
        settings.change([&](Settings& now) { field(now) = on; });
    });
    return control;
}

}  // namespace sotto::ui
